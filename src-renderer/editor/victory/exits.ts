// T4.2: an exit is a stretch of one edge.
import { EDGES, lengthOfEdge, lineOfEdge, type Edge } from '@shared/geometry/edges';
import { between, clamp, distance, roundTo, type Point } from '@shared/geometry/point';
import { nearestOnLine } from '@shared/geometry/polygon';
import { least } from '@shared/lists';
import type { ObjectiveOf } from '@shared/scenario/scenario';
import type { Table } from '@shared/scenario/terrain';

type Stretch = Pick<ObjectiveOf<'exit'>, 'edge' | 'span'>;

const NARROWEST = 2;

const nearestEdge = (table: Table, point: Point): Edge =>
  least(EDGES, (edge) => distance(point, nearestOnLine(...lineOfEdge(table, edge), point))) ?? 'north';

const along = (edge: Edge, [x, y]: Point): number => (edge === 'north' || edge === 'south' ? x : y);

/** So many inches about a middle, slid as far as it must be to lie on the edge. */
function stretchAbout(table: Table, edge: Edge, middle: number, inches: number): Required<Stretch> {
  const length = lengthOfEdge(table, edge);
  const width = clamp(inches, NARROWEST, length);
  const from = clamp(middle - width / 2, 0, length - width);
  return { edge, span: [roundTo(from, 2), Math.min(length, roundTo(from + width, 2))] };
}

export function stretchBetween(
  table: Table,
  a: Point,
  b: Point,
  edge = nearestEdge(table, between(a, b, 0.5)),
): Required<Stretch> {
  const onEdge = (point: Point): number => clamp(along(edge, point), 0, lengthOfEdge(table, edge));
  return stretchAbout(table, edge, (onEdge(a) + onEdge(b)) / 2, Math.abs(onEdge(a) - onEdge(b)));
}

/** It slides along its edge, and goes to another once that is nearer. */
export function stretchMoved(table: Table, { edge, span }: Stretch, by: Point): Stretch {
  const [x, y] = between(...lineOfEdge(table, edge, span), 0.5);
  const middle: Point = [x + by[0], y + by[1]];
  const to = nearestEdge(table, middle);
  return span ? stretchAbout(table, to, along(to, middle), span[1] - span[0]) : { edge: to };
}
