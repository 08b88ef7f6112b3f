// C3.4: columns.
import type { Ground } from '@shared/geometry/ground';
import { distance, relativeTo, turnBetween } from '@shared/geometry/point';
import { neighbours, nth } from '@shared/lists';
import type { Cell } from '@shared/systems/colors/orders';
import { depthOf, frontageOf } from '@shared/systems/colors/shapes';
import { isInColumn, type Company } from '@shared/systems/colors/units';
import { fromTheHead } from '../battalions';
import { lengthOf } from '../layout';
import { goAlong, roadFor } from './drill';
import type { March } from './march';

/** Both are in column, going the same way, and `leader` is in the other's path. */
export function isBehind(follower: Company, leader: Company): boolean {
  if (follower.id === leader.id || follower.side !== leader.side || !isInColumn(follower) || !isInColumn(leader))
    return false;
  const [ahead, right] = relativeTo(follower, leader.at);
  const inPath = Math.abs(right) < (frontageOf(follower) + frontageOf(leader)) / 2 - 0.5 && ahead > depthOf(leader);
  return inPath && Math.abs(turnBetween(follower.facing, leader.facing)) < 45;
}

/** How much farther behind its leader it is than it need be. */
export const slackOf = (follower: Company, leader: Company): number =>
  distance(follower.at, leader.at) - depthOf(leader) - lengthOf(leader);

/** A column of companies bends: its head obeys these orders, and the rest follow it. To any other it answers as a block. */
export const isLed = (companies: readonly Company[], cell: Cell): boolean =>
  companies.length > 1 &&
  companies.every(({ formation }) => formation === 'companies' || formation === 'route') &&
  cell.every(({ type }) => type === 'forward' || type === 'double-quick' || type === 'wheel');

export const inColumnOrder = (marches: readonly March[]): March[] => {
  const order = fromTheHead(marches.map(({ mover }) => mover));
  return marches.toSorted((a, b) => order.indexOf(a.mover) - order.indexOf(b.mover));
};

/** The first of `marches` has made its move. */
export function followHead(ground: Ground, marches: readonly March[]): void {
  const { silent, hurried } = nth(marches, 0);
  for (const [leader, march] of neighbours(marches)) {
    Object.assign(march, { silent, hurried });
    const road = roadFor(ground, march.mover);
    const onRoad = road.length > 0 && roadFor(ground, leader.company).length > 0;
    const path = onRoad ? road : [leader.company.at, leader.mover.at];
    goAlong(ground, march, path, hurried ? 'charge' : 'ordinary', 1, slackOf(march.mover, leader.mover));
  }
}
