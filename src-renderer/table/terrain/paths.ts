import { courseOf } from '@shared/geometry/feature-shapes';
import { between, distance, type Point } from '@shared/geometry/point';
import { nth } from '@shared/lists';
import { stride, type Station } from '../paint/brush';

/** Cutting no more than this off a corner keeps the painted edge within a quarter inch of the measured one. */
const LONGEST_CUT = 0.45;

const cutTowards = (corner: Point, next: Point): Point =>
  between(corner, next, Math.min(0.25, LONGEST_CUT / distance(corner, next)));

/** Takes the last facets off a rounded outline. */
export const softened = (outline: readonly Point[]): Point[] =>
  outline.flatMap((corner, i) => [
    cutTowards(corner, nth(outline, i - 1)),
    cutTowards(corner, nth(outline, (i + 1) % outline.length)),
  ]);

export function softCourse(way: { path: readonly Point[] }): Point[] {
  const course = courseOf(way);
  return [nth(course, 0), ...softened(course).slice(2, -2), nth(course, -1)];
}

/** The outline of a brush stroke that wanders beside a path and swells and thins as it goes. */
export function swelling(
  stations: readonly Station[],
  offset: (index: number) => number,
  width: (index: number) => number,
): Point[] {
  const side = (sign: number): Point[] =>
    stations.map(({ at, angle }, i) => stride(at, angle, 0, offset(i) + (sign * width(i)) / 2));
  return [...side(-1), ...side(1).reverse()];
}

/** Stations with their angles averaged, so that lines drawn beside them bend without kinks. */
export const faired = (stations: readonly Station[]): Station[] =>
  stations.map(({ at, angle }, i) => {
    const from = stations[i - 4]?.at ?? at;
    const to = stations[i + 4]?.at ?? at;
    return { at, angle: from === to ? angle : Math.atan2(to[1] - from[1], to[0] - from[0]) };
  });
