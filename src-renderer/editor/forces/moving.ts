// Carrying and turning entries, and finding them room.
import { isOnTable } from '@shared/geometry/ground';
import { clamp, roundPoint, roundPose, step, swing, type Point } from '@shared/geometry/point';
import { overlap, rectangle, type Polygon } from '@shared/geometry/polygon';
import type { Scenario } from '@shared/scenario/scenario';
import { arsenalOf } from '../../systems/arsenals';
import type { Arsenal, Block, Entry } from './arsenal';
import { footprintOf, orderOf, unitsOf } from './order';

/** Inches between units that are put down together. */
export const ELBOW_ROOM = 1;

/** A command and its units, each once. */
export const wholeOf = (arsenal: Arsenal, command: Entry): Entry[] => [
  ...new Set([command, ...unitsOf(arsenal, command)]),
];

export function shift(entries: readonly Entry[], [x, y]: Point): void {
  for (const entry of entries) entry.at &&= roundPoint([entry.at[0] + x, entry.at[1] + y]);
}

/** As `shift`, but as far only as leaves their points on the table, or no farther off it. */
export function carry(draft: Scenario, entries: readonly Entry[], by: Point): void {
  const points = entries.flatMap(({ at }) => (at ? [at] : []));
  function along(axis: 0 | 1, length: number): number {
    const places = points.map((point) => point[axis]);
    return clamp(by[axis], Math.min(0, -Math.min(...places)), Math.max(0, length - Math.max(...places)));
  }
  shift(entries, [along(0, draft.table.width), along(1, draft.table.height)]);
  for (const entry of entries) arsenalOf(draft).moved?.(entry, draft.table);
}

export function wheel(entries: readonly Entry[], pivot: Point, degrees: number): void {
  for (const entry of entries) {
    const { at, facing } = roundPose(swing({ at: entry.at ?? pivot, facing: entry.facing ?? 0 }, pivot, degrees));
    if (entry.at) entry.at = at;
    if (entry.facing !== undefined) entry.facing = facing;
  }
}

export const middleOf = ({ pose, depth }: Block): Point => step(pose.at, pose.facing, -depth / 2);

/** Places to the left and right of a block, and then behind and before it, the nearest first. */
const NEIGHBOURS = [0, -1, 1, -2, 2, -3, 3].flatMap((rank) => [0, -1, 1, -2, 2].map((file): Point => [rank, file]));

/** How far a block must be carried to stand on the table and clear of everyone. */
export function wayToRoom(draft: Scenario, { pose, frontage, depth }: Block): Point {
  const others = orderOf(draft).flatMap(({ units }) => units.filter(({ shown }) => shown).map(({ stand }) => stand));
  const footprints = others.map(footprintOf);
  const isFree = (outline: Polygon): boolean =>
    isOnTable(draft.table, outline) && !footprints.some((other) => overlap(other, outline));
  const ways = NEIGHBOURS.map(([rank, file]) =>
    step([0, 0], pose.facing, rank * (depth + ELBOW_ROOM), file * (frontage + ELBOW_ROOM)),
  );
  const way = ways.find(([x, y]) =>
    isFree(rectangle({ at: [pose.at[0] + x, pose.at[1] + y], facing: pose.facing }, frontage, depth)),
  );
  return way ?? [ELBOW_ROOM, ELBOW_ROOM];
}
