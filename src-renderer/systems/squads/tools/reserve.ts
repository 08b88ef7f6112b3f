// S2.2: handing out reserve ML. The tool's gesture is the draft.
import { clamp } from '@shared/geometry/point';
import { sum } from '@shared/lists';
import type { Action, ActionOf, Gesture } from '@shared/systems/squads/actions';
import type { Squad } from '@shared/systems/squads/units';
import { after, doing } from '../../../play/desk';
import type { Desk, Tool } from './tool';

export type Gifts = ActionOf<'hand-out'>['gifts'];

export const PORTION = 5;

export const giftsIn = (gesture: Gesture | null): Gifts =>
  gesture?.type === 'action' && gesture.action.type === 'hand-out' ? gesture.action.gifts : [];

export const giftTo = (gifts: Gifts, { id }: Squad): number => gifts.find(({ squad }) => squad === id)?.ml ?? 0;

export const totalOf = (gifts: Gifts): number => sum(gifts.map(({ ml }) => ml));

/** Gives a squad more or less, within its starting ML and what is in reserve. */
export function adjust(desk: Desk, gifts: Gifts, squad: Squad, more: number): void {
  const others = gifts.filter((gift) => gift.squad !== squad.id);
  const most = Math.min(squad.startingMl - squad.ml, desk.view.reserve[desk.seat] - totalOf(others));
  const ml = clamp(giftTo(gifts, squad) + more, 0, most);
  desk.select([squad.id]);
  desk.take(reserveTool(ml > 0 ? [...others, { squad: squad.id, ml }] : others));
}

export function reserveTool(gifts: Gifts): Tool {
  const total = totalOf(gifts);
  const gesture = total > 0 ? doing<Action>({ type: 'hand-out', gifts }) : null;
  return {
    name: 'idle',
    subject: 'reserve',
    gesture,
    prompt: gesture
      ? `Press H to hand out ${total} ML from your reserve, or E to keep it. The arrow keys change the shares.`
      : 'No squad is in great need. Press E to keep your reserve, or → to give some ML.',
    choices: (now) =>
      gesture
        ? [{ label: `Hand out ${total} ML`, shortcut: 'H', primary: true, onPress: () => now.commit(gesture) }]
        : [],
    point(now, { type, stand }) {
      if (type === 'up' && stand !== null) now.select([stand]);
    },
    key(now, { key, shift }) {
      const [squad = now.orderable[0]] = now.selection;
      const next = after(key === 'ArrowUp' ? now.orderable.toReversed() : now.orderable, squad);
      const portion = shift ? 1 : PORTION;
      if (key === 'h' && gesture) now.commit(gesture);
      else if (next && ['ArrowUp', 'ArrowDown', 'n'].includes(key)) now.select([next.id]);
      else if (squad && key === 'ArrowRight') adjust(now, gifts, squad, portion);
      else if (squad && key === 'ArrowLeft') adjust(now, gifts, squad, -portion);
      else return false;
      return true;
    },
  };
}
