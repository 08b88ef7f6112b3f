// The warning for a side whose fugitives would run the wrong way, and its mend.
import type { Edge } from '@shared/geometry/edges';
import type { Side } from '@shared/protocol/side';
import type { Scenario } from '@shared/scenario/scenario';
import type { Copy } from '../chapter';
import type { Mendable } from '../draft';
import { facingFrom, sidesAstray } from '../forces/fronts';
import { orderOf } from '../forces/order';
import { piecesOf } from '../forces/pieces';
import { sideName } from './names';

/** Commands that still face as the old edge set them are turned to suit the new. */
function rehome(draft: Scenario, copy: Copy, side: Side, edge: Edge): void {
  const [was, now] = [facingFrom(draft.sides[side].homeEdge), facingFrom(edge)];
  const unturned = orderOf(draft)
    .filter((command) => command.side === side && command.units.every(({ stand }) => stand.pose.facing === was))
    .map(({ field }) => field);
  for (const piece of piecesOf(draft)) if (unturned.includes(piece.field)) piece.turn?.(copy, now - was);
  copy.sides[side].homeEdge = edge;
}

export const homeEdgeWarnings = (draft: Scenario): Mendable[] =>
  sidesAstray(draft).map(({ side, edge }) => ({
    field: `sides.${side}.homeEdge`,
    warning: true,
    message: `${sideName(draft, side)}: the troops stand to the ${edge}, but will flee to their home edge, the ${draft.sides[side].homeEdge}.`,
    mend: { label: `Make the ${edge} their home edge`, change: (now, copy) => rehome(now, copy, side, edge) },
  }));
