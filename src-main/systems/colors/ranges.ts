// T1.2: the nearest of many companies, without measuring to those that cannot be.
import { distance, radians, relativeTo } from '@shared/geometry/point';
import { gapBetween, type Box, type Polygon } from '@shared/geometry/polygon';
import { nth } from '@shared/lists';
import { depthOf, footprintOf, frontageOf } from '@shared/systems/colors/shapes';
import type { Company } from '@shared/systems/colors/units';

/** No part of it is farther than this from where it stands. */
export const extentOf = (company: Company): number =>
  company.indoors
    ? Math.max(...company.indoors.outline.map((corner) => distance(corner, company.at)))
    : frontageOf(company) / 2 + depthOf(company);

/** Never more than the gap between them. It is quick, and close only when they are far apart. */
export const roughlyBetween = (a: Company, b: Company): number => distance(a.at, b.at) - extentOf(a) - extentOf(b);

/** False only if it is sure to be clear of the box. */
export function mayMeet(company: Company, { left, top, right, bottom }: Box): boolean {
  const { at } = company;
  return Math.max(left - at[0], at[0] - right, top - at[1], at[1] - bottom) <= extentOf(company);
}

/** T1.3: an arc's edges are splayed by 30°. */
const SPLAY = Math.tan(radians(30));

/** False only if no part of the target can be in its arc. */
export function mayBearOn(firer: Company, target: Company): boolean {
  if (firer.indoors) return true;
  const [ahead, right] = relativeTo(firer, target.at);
  const extent = extentOf(target) + 1;
  return ahead >= -extent && Math.abs(right) - extent <= frontageOf(firer) / 2 + (ahead + extent) * SPLAY;
}

/** The room between two shapes, seen along one direction. */
function roomAlong(a: Polygon, b: Polygon, x: number, y: number): number {
  let fromA = Infinity;
  let toA = -Infinity;
  for (const corner of a) {
    const along = corner[0] * x + corner[1] * y;
    if (along < fromA) fromA = along;
    if (along > toA) toA = along;
  }
  let fromB = Infinity;
  let toB = -Infinity;
  for (const corner of b) {
    const along = corner[0] * x + corner[1] * y;
    if (along < fromB) fromB = along;
    if (along > toB) toB = along;
  }
  return Math.max(0, fromB - toA, fromA - toB);
}

/** Never more than the gap between them, and the same for two lines that stand square to each other. */
function atLeastBetween(footprint: Polygon, other: Polygon): number {
  const x = nth(footprint, 1)[0] - nth(footprint, 0)[0];
  const y = nth(footprint, 1)[1] - nth(footprint, 0)[1];
  const squared = roomAlong(footprint, other, x, y) ** 2 + roomAlong(footprint, other, -y, x) ** 2;
  return Math.sqrt(squared / (x * x + y * y || 1));
}

/** Gaps that differ by less than this are the same gap, worked out two ways. */
const HAIR = 1e-9;

function nearerThan(most: number, footprint: Polygon, others: readonly Polygon[]): number {
  const bounds = others.map((other) => atLeastBetween(footprint, other));
  for (let range = most; ;) {
    const bound = Math.min(...bounds);
    if (bound >= range - HAIR) return range;
    const next = bounds.indexOf(bound);
    bounds[next] = Infinity;
    range = Math.min(range, gapBetween(footprint, nth(others, next)).inches);
  }
}

/** Between the nearest two. Infinity if either has none. */
export function rangeBetween(own: readonly Company[], others: readonly Company[]): number {
  const theirs = others.map((other) => ({ other, extent: extentOf(other), footprint: null as Polygon | null }));
  let range = Infinity;
  for (const company of own) {
    const [x, y] = company.at;
    // Each stands on its own footprint, so the range is no more than from there to there.
    let squared = range ** 2;
    for (const { other } of theirs) squared = Math.min(squared, (other.at[0] - x) ** 2 + (other.at[1] - y) ** 2);
    const reach = Math.sqrt(squared) + extentOf(company) + HAIR;
    const near: Polygon[] = [];
    for (const each of theirs) {
      const { at } = each.other;
      if ((at[0] - x) ** 2 + (at[1] - y) ** 2 <= (reach + each.extent) ** 2)
        near.push((each.footprint ??= footprintOf(each.other)));
    }
    if (near.length > 0) range = nearerThan(range, footprintOf(company), near);
  }
  return range;
}
