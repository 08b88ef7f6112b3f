// A map in the making. Until it is turned at the end, the attack runs from west to east.
import { courseOf } from '@shared/geometry/feature-shapes';
import { between, distance, step, type Point } from '@shared/geometry/point';
import { neighbours, upTo } from '@shared/lists';
import type { Feature, Scenery } from '@shared/scenario/terrain';
import type { Luck } from './luck';

/** Ground that is spoken for, as a disc. */
export interface Claim {
  at: Point;
  radius: number;
  by: 'water' | 'road' | 'site' | 'hill' | 'wilds' | 'troops';
}

export interface Plot {
  luck: Luck;
  width: number;
  height: number;
  /** How far east the attacker's zone ends, and the objectives lie. */
  startLine: number;
  siteLine: number;
  terrain: Feature[];
  scenery: Scenery[];
  claims: Claim[];
}

/** How far past the table's edge roads and water run. */
export const OVERRUN = 3;

/** Points along a road or stream, no more than `pace` apart. */
export const pacesAlong = (path: readonly Point[], pace: number): Point[] =>
  neighbours(courseOf({ path })).flatMap(([a, b]) => {
    const count = Math.ceil(distance(a, b) / pace);
    return upTo(count).map((i) => between(a, b, i / count));
  });

export function claimCourse(plot: Plot, path: readonly Point[], radius: number, by: Claim['by']): void {
  plot.claims.push(...pacesAlong(path, 1.5).map((at) => ({ at, radius, by })));
}

export const isFree = (claims: readonly Claim[], point: Point, margin: number): boolean =>
  claims.every(({ at, radius }) => distance(at, point) > radius + margin);

const RAYS = 16;
const STRIDE = 0.4;

/** An irregular outline that grows outward from a point, and stops short of any claim in its way. */
export function naturalOutline({ luck }: Plot, centre: Point, size: number, claims: readonly Claim[]): Point[] {
  const near = claims.filter(({ at, radius }) => distance(at, centre) < size * 2 + radius);
  const grain = luck.between(0, 360);
  const stretch = luck.between(0.1, 0.3);
  return upTo(RAYS).map((ray) => {
    const angle = (ray * 360) / RAYS;
    const [x, y] = step(centre, angle, 0.9);
    const [lengthwise] = step([0, 0], 2 * (angle - grain), 1);
    const wanted = size * (1 + stretch * lengthwise + 0.28 * luck.noise(x, y));
    let reach = 1;
    while (reach < wanted && isFree(near, step(centre, angle, reach + STRIDE), 0)) reach += STRIDE;
    return step(centre, angle, Math.min(reach, wanted));
  });
}
