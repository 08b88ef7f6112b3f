// Finding the way along a road.
import { least, neighbours, nth } from '../lists';
import type { Ground } from './ground';
import { bearing, distance, step, turnBetween, type Point, type Pose } from './point';
import { nearestOnLine } from './polygon';

/** The nearest point of a road's centre line, and the leg that it is on. */
export function placeOn(course: readonly Point[], point: Point): { leg: number; at: Point; off: number } | undefined {
  const places = neighbours(course).map(([a, b], leg) => {
    const at = nearestOnLine(a, b, point);
    return { leg, at, off: distance(at, point) };
  });
  return least(places, ({ off }) => off);
}

/** A unit that faces farther than this from a road's direction is crossing it. */
const ALONG = 50;

/** The road's bends are taken no closer together than this. */
const STRIDE = 2;

/** At least the next `inches` of the road that a unit is on, and straight on from its end. Empty if it is on none. */
export function roadAhead({ roads }: Ground, { at, facing }: Pose, inches: number): Point[] {
  const ways = roads.flatMap(({ course, width }) => {
    const place = placeOn(course, at);
    if (!place || place.off > width / 2) return [];
    const turn = Math.abs(turnBetween(facing, bearing(nth(course, place.leg), nth(course, place.leg + 1))));
    const bends = turn < 90 ? course.slice(place.leg + 1) : course.slice(0, place.leg + 1).reverse();
    const off = Math.min(turn, 180 - turn);
    return off <= ALONG && distance(at, nth(bends, -1)) > 0.01 ? [{ bends, off }] : [];
  });
  const way = [at];
  let gone = 0;
  for (const bend of least(ways, ({ off }) => off)?.bends ?? []) {
    const leg = distance(nth(way, -1), bend);
    if (gone >= inches || leg < STRIDE) continue;
    way.push(bend);
    gone += leg;
  }
  if (way.length > 1 && gone < inches) way.push(step(nth(way, -1), bearing(nth(way, -2), nth(way, -1)), inches - gone));
  return way.slice(1);
}
