// T2: a unit is in cover when half its footprint is in a feature, or it is within 1" behind a line that the fire crosses.
import { nth } from '../lists';
import type { LinearFeature } from './feature-shapes';
import { areasAt, areasNear, isCleared, type AreaKind, type Ground } from './ground';
import { crossings, edgesNear } from './indexed-path';
import { between, type Point } from './point';
import { areWithin, boxOf, centreOf, type Polygon } from './polygon';

const SAMPLES = [0.125, 0.375, 0.625, 0.875];

export function isHalfIn(ground: Ground, footprint: Polygon, kinds: readonly AreaKind[]): boolean {
  const near = areasNear(ground, boxOf(footprint));
  if (!near.some((area) => kinds.includes(area.kind))) return false;
  let inside = 0;
  for (const across of SAMPLES) {
    const front = between(nth(footprint, 0), nth(footprint, 1), across);
    const rear = between(nth(footprint, 3), nth(footprint, 2), across);
    for (const back of SAMPLES) {
      const areas = areasAt(near, between(front, rear, back));
      if (!isCleared(areas) && areas.some((area) => kinds.includes(area.kind))) inside++;
    }
  }
  return inside * 2 >= SAMPLES.length ** 2;
}

export function linesBeside(ground: Ground, footprint: Polygon): Ground['lines'] {
  const box = boxOf(footprint, 1.01);
  return ground.lines.filter(({ path }) => edgesNear(path, box).some((edge) => areWithin(footprint, edge, 1)));
}

/** Fire that crosses a wall farther off than this is raking along it, or has come over the far side of an enclosure. */
const SHELTER = 3;

/** The lines that shelter a footprint against fire from a point. */
export function linesSheltering(ground: Ground, footprint: Polygon, from: Point): LinearFeature['kind'][] {
  const centre = centreOf(footprint);
  return linesBeside(ground, footprint)
    .filter(({ path }) =>
      crossings(path, from, centre).some((share) => areWithin(footprint, [between(from, centre, share)], SHELTER)),
    )
    .map(({ kind }) => kind);
}
