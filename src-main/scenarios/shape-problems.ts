// Paths and outlines that fit the schema, and yet cannot be measured or painted.
import { distance, type Point } from '@shared/geometry/point';
import { edgesOf, meeting, type Polygon } from '@shared/geometry/polygon';
import { neighbours, nth, sum } from '@shared/lists';
import { SIDES } from '@shared/protocol/side';
import type { Problem, Setup } from '@shared/scenario/scenario';
import type { Feature } from '@shared/scenario/terrain';

const SAME_PLACE = 0.01;
const ROUNDING = 1e-3;
const LEAST_AREA = 0.1;
const SHORTEST_CROSSING = 0.5;

function pathProblems(field: string, path: readonly Point[]): Problem[] {
  const repeat = neighbours(path).findIndex(([a, b]) => distance(a, b) < SAME_PLACE);
  return repeat < 0 ? [] : [{ field: `${field}[${repeat + 1}]`, message: 'repeats the point before it' }];
}

/** The largest table has 160 million pairs of edges, so bare numbers rule out each that lies to one side of the other. */
function crossesItself(outline: Polygon): boolean {
  const ring = [...outline, nth(outline, 0)];
  const [xs, ys] = [Float64Array.from(ring, ([x]) => x), Float64Array.from(ring, ([, y]) => y)];
  for (let i = 0; i < outline.length - 2; i++) {
    const [a, b] = [nth(ring, i), nth(ring, i + 1)];
    const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
    const line = dx * a[1] - dy * a[0];
    const sideOf = (n: number): number => dx * (ys[n] ?? 0) - dy * (xs[n] ?? 0) - line;
    for (let j = i + 2; j < outline.length - (i === 0 ? 1 : 0); j++) {
      if (sideOf(j) * sideOf(j + 1) < ROUNDING && meeting(a, b, nth(ring, j), nth(ring, j + 1)) !== null) return true;
    }
  }
  return false;
}

function outlineProblems(field: string, outline: Polygon): Problem[] {
  const repeats = pathProblems(field, outline);
  if (repeats.length > 0) return repeats;
  const last = outline.length - 1;
  if (distance(nth(outline, 0), nth(outline, last)) < SAME_PLACE) {
    return [{ field: `${field}[${last}]`, message: 'repeats the first point; an outline closes by itself' }];
  }
  if (crossesItself(outline)) return [{ field, message: 'crosses itself; give its points in order round the edge' }];
  const edges = edgesOf(outline);
  const area = Math.abs(sum(edges.map(([a, b]) => a[0] * b[1] - b[0] * a[1]))) / 2;
  return area < LEAST_AREA ? [{ field, message: 'encloses no ground' }] : [];
}

function featureProblems(feature: Feature, index: number): Problem[] {
  const field = `table.terrain[${index}]`;
  if ('outline' in feature) return outlineProblems(`${field}.outline`, feature.outline);
  if ('path' in feature) return pathProblems(`${field}.path`, feature.path);
  return 'from' in feature && distance(feature.from, feature.to) < SHORTEST_CROSSING
    ? [{ field: `${field}.to`, message: `must be at least ${SHORTEST_CROSSING}″ from "from"` }]
    : [];
}

export const shapeProblems = ({ table, sides }: Setup): Problem[] => [
  ...table.terrain.flatMap(featureProblems),
  ...SIDES.flatMap((side) =>
    sides[side].zones.flatMap((zone, z) => outlineProblems(`sides.${side}.zones[${z}]`, zone)),
  ),
];
