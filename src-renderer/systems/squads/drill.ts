// How Squads' orders are given.
import { least } from '@shared/lists';
import { entryOf } from '@shared/scenario/ids';
import { isWild } from '@shared/systems/squads/tables';
import { footprintOf, isOnField, type Squad } from '@shared/systems/squads/units';
import type { Drill } from '../../play/desk';
import { aheadTool } from '../../play/tools/move';
import { GROUND } from './names';
import { ordersOf } from './orders';
import { idleTool } from './tools/idle';
import { moverOf } from './tools/move';
import { reserveTool } from './tools/reserve';
import { canFire, canMove, isFresh, optionsOf, type Desk, type SquadsTypes } from './tools/tool';

/** Where he has a choice of squads, it is the one with the best shot. Otherwise they act in their order. */
function wanted(desk: Desk): Squad | undefined {
  const { view, decision, orderable, selection, options } = desk;
  if (decision === 'deploy') return undefined;
  if (decision === 'reserve') return orderable.find(({ id }) => id === options.suggested[0]?.squad);
  // S3.1: one that has had an order stays in hand, to fire after its move, or to be sent the order again.
  const ordered = selection.find(({ id }) => entryOf(view.bound?.reactions ?? undefined, id));
  if (ordered) return ordered;
  if (decision === 'react' || isWild(view.bound?.card?.number ?? 0)) {
    const shooters = orderable.filter((squad) => canFire(desk, squad));
    return least(shooters, (squad) => -(optionsOf(desk, squad)?.targets[0]?.meanMl ?? 0));
  }
  const hasMore = (squad: Squad): boolean => canFire(desk, squad) || isFresh(desk, squad);
  const hasFired = ({ id }: Squad): boolean => entryOf(view.bound?.card?.deeds, id)?.fired === true;
  const midway = selection.find((squad) => hasMore(squad) && (hasFired(squad) || !isFresh(desk, squad)));
  return midway ?? orderable.find((squad) => hasMore(squad) && !hasFired(squad));
}

export const DRILL: Drill<SquadsTypes> = {
  ground: GROUND,
  piecesOf: ({ squads }) => squads.filter(isOnField),
  outlineOf: footprintOf,
  orderable: ({ squads, bound }, options, { side, kind }) =>
    squads.filter((squad) => {
      if (squad.side !== side || !isOnField(squad)) return false;
      if (kind === 'reserve') return squad.ml < squad.startingMl;
      return kind === 'orders' ? entryOf(bound?.card?.deeds, squad.id) !== undefined : canMove({ options }, squad);
    }),
  isReady: (desk, squad) => desk.decision === 'reserve' || canFire(desk, squad) || canMove(desk, squad),
  wanted,
  toolOf: (desk, held, pointer) =>
    held ?? (desk.decision === 'reserve' ? reserveTool(desk.options.suggested) : idleTool(desk, pointer)),
  ordersOf,
  aheadTool: (desk, squad, inches) => aheadTool(desk, moverOf(desk, squad), inches),
};
