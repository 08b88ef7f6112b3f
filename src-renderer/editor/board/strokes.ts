// From where the pointer went to the points that a scenario keeps.
import { clamp, distance, roundTo, type Point } from '@shared/geometry/point';
import { meeting, nearestOnLine, type Polygon } from '@shared/geometry/polygon';
import { least, nth, upTo } from '@shared/lists';
import type { Size } from '../../table/camera';
import { areaOf } from './picking';

/** Terrain may run this far off the table. */
const OVERHANG = 50;
const MOST_POINTS = 48;
/** Points are at least this many tolerances apart. */
const SPACING = 4;

export const snapped = ([x, y]: Point, whole = false): Point => [roundTo(x, whole ? 0 : 1), roundTo(y, whole ? 0 : 1)];

export const shifted = ([x, y]: Point, [dx, dy]: Point): Point => [roundTo(x + dx, 3), roundTo(y + dy, 3)];

export const offset = (from: Point, to: Point): Point => [to[0] - from[0], to[1] - from[1]];

export const nearTable = ([x, y]: Point, { width, height }: Size, margin = OVERHANG): Point => [
  clamp(x, -margin, width + margin),
  clamp(y, -margin, height + margin),
];

/** Ramer, Douglas and Peucker's method. */
function thinned(stroke: readonly Point[], tolerance: number): Point[] {
  if (stroke.length < 3) return [...stroke];
  const [first, last] = [nth(stroke, 0), nth(stroke, -1)];
  const stray = (n: number): number => distance(nth(stroke, n), nearestOnLine(first, last, nth(stroke, n)));
  const farthest = least(upTo(stroke.length), (n) => -stray(n)) ?? 0;
  if (stray(farthest) <= tolerance) return [first, last];
  return [...thinned(stroke.slice(0, farthest + 1), tolerance), ...thinned(stroke.slice(farthest), tolerance).slice(1)];
}

/** Both ends are kept. */
function spaced(points: readonly Point[], gap: number): Point[] {
  const last = nth(points, -1);
  const kept = [nth(points, 0)];
  for (const point of points.slice(1, -1)) if (distance(point, nth(kept, -1)) >= gap) kept.push(point);
  while (kept.length > 1 && distance(nth(kept, -1), last) < gap) kept.pop();
  return distance(nth(kept, -1), last) > 0 ? [...kept, last] : kept;
}

/** A hand that closes a loop overshoots its start. Wherever the outline crosses itself, the larger part is kept. */
function untangled(outline: Polygon): Point[] {
  const { length } = outline;
  for (let i = 0; i < length; i++)
    for (let j = i + 2; j < (i === 0 ? length - 1 : length); j++) {
      if (meeting(nth(outline, i), nth(outline, i + 1), nth(outline, j), nth(outline, (j + 1) % length)) === null)
        continue;
      const [inner, outer] = [outline.slice(i + 1, j + 1), [...outline.slice(0, i + 1), ...outline.slice(j + 1)]];
      return untangled(areaOf(inner) > areaOf(outer) ? inner : outer);
    }
  return [...outline];
}

/** A freehand stroke as a few well-spaced points, which stray from it by about `tolerance` inches. */
export function simplified(stroke: readonly Point[], tolerance: number, closed: boolean): Point[] {
  const gap = tolerance * SPACING;
  const rounded = thinned(stroke, tolerance).map((point) => snapped(point));
  const points = spaced(rounded, gap);
  if (points.length > MOST_POINTS) return simplified(stroke, tolerance * 1.3, closed);
  if (!closed) return points;
  while (points.length > 1 && distance(nth(points, 0), nth(points, -1)) < gap) points.pop();
  return untangled(points);
}
