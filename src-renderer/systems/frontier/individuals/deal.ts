// F5.7, F5.8: a volley's dice lie beside those who drew them, until something else is done.
import type { LogEntry } from '@shared/protocol/battle';
import type { FrontierEvent } from '@shared/systems/frontier/events';
import { middleOf, sizeOf } from '@shared/systems/frontier/formations';
import type { Hand } from '@shared/systems/frontier/reckonings';
import type { FrontierView } from '@shared/systems/frontier/view';
import type { Overlay } from '../../../table/scene';

const SWEEPING: readonly string[] = ['dealt', 'turn', 'card', 'moved', 'glimpsed', 'shot', 'melee', 'evaded'];

function handsOf(log: readonly LogEntry[]): Hand[] {
  const last = log.findLastIndex(({ event }) => SWEEPING.includes(event.type));
  const [deal, ...since] = last < 0 ? [] : log.slice(last).map(({ event }) => event as FrontierEvent);
  if (deal?.type !== 'dealt') return [];
  return since.some((event) => event.type === 'volley' && event.unit.id !== deal.unit.id) ? [] : deal.hands;
}

export function dealOverlays(view: FrontierView, log: readonly LogEntry[]): Overlay[] {
  const hands = view.victims?.hands ?? handsOf(log);
  const all = hands.flatMap(({ dice }) => dice);
  return hands.flatMap(({ man, dice }) =>
    view.units
      .filter(({ id }) => id === man)
      .map((unit): Overlay => {
        const [x, y] = middleOf(unit);
        return {
          kind: 'dice',
          at: [x, y + sizeOf(unit).depth * 0.65],
          dice: dice.map((value) => ({ value, matched: all.indexOf(value) !== all.lastIndexOf(value) })),
        };
      }),
  );
}
