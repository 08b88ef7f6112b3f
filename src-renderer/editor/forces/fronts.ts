// Which way a side faces, and whether its home edge is at its back.
import { EDGES, OUTWARD, type Edge } from '@shared/geometry/edges';
import { bearing, compass, turnBetween, type Point } from '@shared/geometry/point';
import { centreOf } from '@shared/geometry/polygon';
import { least } from '@shared/lists';
import { enemyOf, SIDES, type Side } from '@shared/protocol/side';
import type { Scenario } from '@shared/scenario/scenario';
import type { Table } from '@shared/scenario/terrain';
import { orderOf } from './order';

/** Degrees. An enemy this near to straight ahead is in front, so troops all along an edge face one way. */
const AHEAD = 60;

/** Of the table. A force that rings its enemy, or holds the middle, is about as near to one edge as another. */
const CLEARLY = 0.15;

export const facingFrom = (edge: Edge): number => compass(OUTWARD[edge] + 180);

/** Of the troops that begin on the table. */
function middleOf(draft: Scenario, side: Side): Point | null {
  const places = orderOf(draft)
    .filter((command) => command.side === side && !command.entry.arrives)
    .flatMap(({ units }) => units.filter(({ shown }) => shown).map(({ stand }) => stand.pose.at));
  return places.length > 0 ? centreOf(places) : null;
}

/** The edge at the back of troops who stand at a point and face the enemy. With no enemy it is their own. */
export function edgeBehind(draft: Scenario, side: Side, at: Point): Edge {
  const [{ homeEdge }, enemy] = [draft.sides[side], middleOf(draft, enemyOf(side))];
  if (!enemy) return homeEdge;
  const off = (edge: Edge): number => Math.abs(turnBetween(facingFrom(edge), bearing(at, enemy)));
  return off(homeEdge) <= AHEAD ? homeEdge : (least(EDGES, off) ?? homeEdge);
}

/** How much of the table lies between a point and an edge. */
const shareFrom = ({ width, height }: Table, [x, y]: Point, edge: Edge): number =>
  ({ north: y / height, east: 1 - x / width, south: 1 - y / height, west: x / width })[edge];

/** The sides that have another edge at their back than their own, and stand clearly nearer to it. */
export const sidesAstray = (draft: Scenario): { side: Side; edge: Edge }[] =>
  SIDES.flatMap((side) => {
    const middle = middleOf(draft, side);
    if (!middle) return [];
    const edge = edgeBehind(draft, side, middle);
    const nearer = shareFrom(draft.table, middle, draft.sides[side].homeEdge) - shareFrom(draft.table, middle, edge);
    return nearer > CLEARLY ? [{ side, edge }] : [];
  });
