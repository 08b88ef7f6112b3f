// F5.7 and F7.3: the choice of victim, and whether to evade.
import type { Action, Gesture } from '@shared/systems/frontier/actions';
import { footprintOf } from '@shared/systems/frontier/formations';
import type { FrontierView } from '@shared/systems/frontier/view';
import { doing } from '../../../play/desk';
import { askingTool } from '../../../play/tools/confirm';
import type { Overlay } from '../../../table/scene';
import { unitName } from '../names';
import type { FrontierTypes, Tool } from '../tools/tool';
import { hitsText } from './words';

const bracketing = ({ units }: FrontierView, ids: readonly string[]): Overlay[] =>
  units.filter(({ id }) => ids.includes(id)).map((unit) => ({ kind: 'brackets', outline: footprintOf(unit) }));

export const evasionTool = (view: FrontierView, { unit, from }: NonNullable<FrontierView['evasion']>): Tool => ({
  ...askingTool<FrontierTypes>(`${unitName(view, from)} is upon ${unitName(view, unit)}. Does he evade, or stand?`, [
    { label: 'Evade', gesture: doing<Action>({ type: 'evade' }) },
    { label: 'Stand', gesture: doing<Action>({ type: 'end' }) },
  ]),
  overlays: bracketing(view, [from]),
});

export function victimTool(view: FrontierView, { face, holders }: NonNullable<FrontierView['victims']>): Tool {
  const choosing = (victim: string): Gesture => doing<Action>({ type: 'choose-victim', victim });
  const answers = holders.map((holder) => {
    const hits = view.units.find(({ id }) => id === holder)?.man?.hits;
    return { label: unitName(view, holder) + (hits ? ` (${hitsText(hits)})` : ''), gesture: choosing(holder) };
  });
  return {
    ...askingTool<FrontierTypes>(
      `The matching ${face}s kill one of those who drew them. Click the one who falls.`,
      answers,
    ),
    overlays: bracketing(view, holders),
    cursor: 'crosshair',
    point(now, { type, stand }) {
      if (type === 'up' && stand !== null && holders.includes(stand)) now.commit(choosing(stand));
    },
  };
}
