// A map in the making. Until it is turned at the end, the attack runs from west to east.
import { courseOf } from '@shared/geometry/feature-shapes';
import { bearing, between, distance, step, type Point, type Pose } from '@shared/geometry/point';
import { least, neighbours, nth, upTo } from '@shared/lists';
import type { Feature, Scenery } from '@shared/scenario/terrain';
import type { Claim, Claims } from './claims';
import type { Country, SiteKind } from './country';
import type { Frame } from './frame';
import type { Luck } from './luck';

/** A road or a watercourse. */
export interface Way {
  width: number;
  /** Its centre line, about every half inch, facing the way it runs. */
  course: Pose[];
}

export interface Water extends Way {
  kind: 'stream' | 'river';
  name: string;
}

export interface Site {
  kind: SiteKind;
  name: string;
  at: Point;
  /** Of the area to be held, where that is not the usual. */
  radius?: number;
  /** It gives hard cover. */
  walled: boolean;
  /** Where the defenders would stand. */
  posts: Pose[];
}

export interface Plot extends Frame {
  luck: Luck;
  country: Country;
  terrain: Feature[];
  scenery: Scenery[];
  claims: Claims;
  water: Water | null;
  roads: Way[];
  /** The chief one first. */
  sites: Site[];
}

/** How far past the table's edge roads and water run. */
export const OVERRUN = 4;

/** Points along a line, no more than `pace` apart. */
export const pacesAlong = (line: readonly Point[], pace: number): Pose[] =>
  neighbours(line).flatMap(([a, b]) => {
    const count = Math.ceil(distance(a, b) / pace);
    return upTo(count).map((i) => ({ at: between(a, b, i / count), facing: bearing(a, b) }));
  });

export const wayOf = (path: readonly Point[], width: number): Way => ({
  width,
  course: pacesAlong(courseOf({ path }), 0.5),
});

export const nearestOn = (course: readonly Pose[], point: Point): Pose =>
  least(course, ({ at }) => distance(at, point)) ?? nth(course, 0);

export function claimLine({ claims }: Plot, claim: Claim, line: readonly Point[], radius: number): void {
  for (const { at } of pacesAlong(line, Math.max(0.5, radius / 3))) claims.disc(claim, at, radius);
}

export const isOnPlot = ({ width, height }: Frame, [x, y]: Point, margin = 0): boolean =>
  x >= margin && y >= margin && x <= width - margin && y <= height - margin;

export interface Shape {
  /** Half its length, and half its breadth. */
  size: readonly [number, number];
  /** The direction of its length. */
  grain: number;
  /** How deeply its edge is bayed: 1 for a hill. */
  ragged?: number;
}

const STRIDE = 0.4;
/** An outline draws in towards a neighbour that was stopped short, so that it has no spikes. */
const STEEPEST = 0.16;

/** An irregular outline that grows outward from a point, and stops `margin` short of any of the claims. */
export function naturalOutline(
  plot: Plot,
  centre: Point,
  { size, grain, ragged = 1 }: Shape,
  avoid: readonly Claim[],
  margin = 0.6,
): Point[] {
  const count = Math.round(16 + size[0] * 0.9 * Math.sqrt(ragged));
  const rays = upTo(count).map((ray) => {
    const [x, y] = step([0, 0], (ray * 360) / count, 1);
    const swell = 0.2 * plot.luck.noise(centre[0] + x * 0.9, centre[1] + y * 0.9);
    const ripple = 0.07 * ragged * plot.luck.noise(centre[1] + x * 2.4, centre[0] + y * 2.4);
    const tip = step(centre, grain, x * size[0] * (1 + swell + ripple), y * size[1] * (1 + swell + ripple));
    const stride = STRIDE / distance(centre, tip);
    let share = 0.2;
    while (share < 1 && plot.claims.isFree(avoid, between(centre, tip, share + stride), margin)) share += stride;
    return { tip, share: Math.min(1, share) };
  });
  const corners = rays.map(({ tip }, i) => {
    const near = [-2, -1, 0, 1, 2].map((off) => nth(rays, (i + off) % count).share + Math.abs(off) * STEEPEST);
    return between(centre, tip, Math.min(...near));
  });
  // The ends of a long shape would otherwise come to a point.
  return corners.map((corner, i) =>
    between(corner, between(nth(corners, i - 1), nth(corners, (i + 1) % count), 0.5), 0.3),
  );
}

/** One flank or the other, by chance, as a sign. */
export const flankOf = ({ luck }: Plot): number => luck.pick([-1, 1]);
