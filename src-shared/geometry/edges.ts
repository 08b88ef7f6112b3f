import type { Point } from './point';
import { boxOf, type Polygon } from './polygon';

export const EDGES = ['north', 'east', 'south', 'west'] as const;
export type Edge = (typeof EDGES)[number];

interface Size {
  width: number;
  height: number;
}

/** The facing that leads off the table by each edge. */
export const OUTWARD: Record<Edge, number> = { north: 270, east: 0, south: 90, west: 180 };

/** The point on an edge that is `inches` from its north or west end. */
export function pointOnEdge({ width, height }: Size, edge: Edge, inches: number): Point {
  if (edge === 'north' || edge === 'south') return [inches, edge === 'north' ? 0 : height];
  return [edge === 'west' ? 0 : width, inches];
}

export const lengthOfEdge = ({ width, height }: Size, edge: Edge): number =>
  edge === 'north' || edge === 'south' ? width : height;

/** An edge's two ends, or those of a part of it. */
export function lineOfEdge(size: Size, edge: Edge, span?: readonly [number, number]): [Point, Point] {
  const [from, to] = span ?? [0, lengthOfEdge(size, edge)];
  return [pointOnEdge(size, edge, from), pointOnEdge(size, edge, to)];
}

/** The least shift that brings a shape wholly onto the table. */
export function shiftOntoTable({ width, height }: Size, shape: Polygon): Point {
  const box = boxOf(shape);
  return [
    Math.max(0, -box.left) - Math.max(0, box.right - width),
    Math.max(0, -box.top) - Math.max(0, box.bottom - height),
  ];
}
