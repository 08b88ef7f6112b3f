import { neighbours, nth } from '../lists';
import { between, clamp, distance, radians, type Point, type Pose } from './point';

/** Corners in order; the last joins the first. */
export type Polygon = readonly Point[];

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The shortest line between two shapes. */
export interface Gap {
  from: Point;
  to: Point;
  inches: number;
}

/** Only polygons pass through this, unlike `nth`, so the compiler can make it a plain load in the hottest loops. */
export function cornerOf(polygon: Polygon, index: number): Point {
  const corner = polygon[index];
  if (!corner) throw new RangeError('A shape has too few corners');
  return corner;
}

/** Corners run front left, front right, rear right, rear left. */
export function rectangle({ at, facing }: Pose, frontage: number, depth: number): Polygon {
  const x = at[0];
  const y = at[1];
  const cos = Math.cos(radians(facing));
  const sin = Math.sin(radians(facing));
  const half = frontage / 2;
  return [
    [x + sin * half, y - cos * half],
    [x - sin * half, y + cos * half],
    [x - sin * half - cos * depth, y + cos * half - sin * depth],
    [x + sin * half - cos * depth, y - cos * half - sin * depth],
  ];
}

/** The mean of the corners. */
export function centreOf(polygon: Polygon): Point {
  let x = 0;
  let y = 0;
  for (const point of polygon) {
    x += point[0];
    y += point[1];
  }
  return [x / polygon.length, y / polygon.length];
}

export function boxOf(points: readonly Point[], margin = 0): Box {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (let i = 0; i < points.length; i++) {
    const point = cornerOf(points, i);
    const x = point[0];
    const y = point[1];
    if (x < left) left = x;
    if (x > right) right = x;
    if (y < top) top = y;
    if (y > bottom) bottom = y;
  }
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

/** False only if the line a–b is sure to miss the box. */
export function lineNearsBox({ left, top, right, bottom }: Box, a: Point, b: Point): boolean {
  if ((a[0] < left && b[0] < left) || (a[0] > right && b[0] > right)) return false;
  if ((a[1] < top && b[1] < top) || (a[1] > bottom && b[1] > bottom)) return false;
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  const off = dx * ((top + bottom) / 2 - a[1]) - dy * ((left + right) / 2 - a[0]);
  return Math.abs(off) <= (Math.abs(dx) * (bottom - top) + Math.abs(dy) * (right - left)) / 2 + 1e-6;
}

export const boxesMeet = (a: Box, b: Box): boolean =>
  a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;

/** Whether two shapes' boxes come within a margin of each other, without making the boxes. */
function areNear(a: Polygon, b: Polygon, margin: number): boolean {
  for (let axis = 0; axis < 2; axis++) {
    let low = Infinity;
    let high = -Infinity;
    for (let i = 0; i < a.length; i++) {
      const inches = cornerOf(a, i)[axis] ?? 0;
      if (inches < low) low = inches;
      if (inches > high) high = inches;
    }
    let reachesLow = false;
    let reachesHigh = false;
    for (let i = 0; i < b.length; i++) {
      const inches = cornerOf(b, i)[axis] ?? 0;
      reachesLow ||= inches >= low - margin;
      reachesHigh ||= inches <= high + margin;
    }
    if (!reachesLow || !reachesHigh) return false;
  }
  return true;
}

/** Whether an edge crosses the ray that runs east from a point. */
const crossesRay = (a: Point, b: Point, point: Point): boolean =>
  a[1] > point[1] !== b[1] > point[1] && point[0] < a[0] + ((point[1] - a[1]) / (b[1] - a[1])) * (b[0] - a[0]);

export function contains(polygon: Polygon, point: Point): boolean {
  let inside = false;
  let previous = cornerOf(polygon, polygon.length - 1);
  for (let i = 0; i < polygon.length; i++) {
    const corner = cornerOf(polygon, i);
    if (crossesRay(previous, corner, point)) inside = !inside;
    previous = corner;
  }
  return inside;
}

/** How far along a–b (0 to 1) it meets c–d, or null if it does not. */
export function meeting(a: Point, b: Point, c: Point, d: Point): number | null {
  const abx = b[0] - a[0];
  const aby = b[1] - a[1];
  const cdx = d[0] - c[0];
  const cdy = d[1] - c[1];
  const cross = abx * cdy - aby * cdx;
  // Two stretches of one slanting line are seldom exactly parallel in floating point, and would seem to cross anywhere.
  if (Math.abs(cross) < 1e-10) return null;
  const along = ((c[0] - a[0]) * cdy - (c[1] - a[1]) * cdx) / cross;
  if (along < 0 || along > 1) return null;
  const across = ((c[0] - a[0]) * aby - (c[1] - a[1]) * abx) / cross;
  return across < 0 || across > 1 ? null : along;
}

/** Whether the line a–b touches a polygon, or lies inside it. */
export function lineMeets(polygon: Polygon, a: Point, b: Point): boolean {
  let previous = cornerOf(polygon, polygon.length - 1);
  for (let i = 0; i < polygon.length; i++) {
    const corner = cornerOf(polygon, i);
    if (meeting(a, b, previous, corner) !== null) return true;
    previous = corner;
  }
  return contains(polygon, a);
}

export function nearestOnLine(a: Point, b: Point, point: Point): Point {
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  const along = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy || 1);
  return between(a, b, clamp(along, 0, 1));
}

export function polygonsMeet(a: Polygon, b: Polygon): boolean {
  let previous = cornerOf(a, a.length - 1);
  for (let i = 0; i < a.length; i++) {
    const corner = cornerOf(a, i);
    if (lineMeets(b, previous, corner)) return true;
    previous = corner;
  }
  return contains(a, cornerOf(b, 0));
}

/** The engine's hottest loop, so it works in bare numbers. The pair that it finds is left in `nearest`. */
function cornersToEdges(corners: Polygon, edges: Polygon): number {
  let least = Infinity;
  let start = cornerOf(edges, edges.length - 1);
  for (let edge = 0; edge < edges.length; edge++) {
    const end = cornerOf(edges, edge);
    const startX = start[0];
    const startY = start[1];
    const dx = end[0] - startX;
    const dy = end[1] - startY;
    const lengthSquared = dx * dx + dy * dy || 1;
    for (let corner = 0; corner < corners.length; corner++) {
      const point = cornerOf(corners, corner);
      const x = point[0] - startX;
      const y = point[1] - startY;
      const dot = x * dx + y * dy;
      const along = dot <= 0 ? 0 : dot >= lengthSquared ? 1 : dot / lengthSquared;
      const offX = x - dx * along;
      const offY = y - dy * along;
      const squared = offX * offX + offY * offY;
      if (squared >= least) continue;
      least = squared;
      nearest.corner = corner;
      nearest.edge = edge;
    }
    start = end;
  }
  return Math.sqrt(least);
}

const nearest = { corner: 0, edge: 0 };

const edgePoint = (edges: Polygon, edge: number, corner: Point): Point =>
  nearestOnLine(cornerOf(edges, (edge || edges.length) - 1), cornerOf(edges, edge), corner);

const areJoined = (a: Polygon, b: Polygon): boolean => areNear(a, b, 0) && polygonsMeet(a, b);

/** T1.2: between the nearest points of two shapes. One point or two will serve as a shape. */
export function gapBetween(a: Polygon, b: Polygon): Gap {
  const there = cornersToEdges(a, b);
  const { corner, edge } = nearest;
  const back = cornersToEdges(b, a);
  const inches = areJoined(a, b) ? 0 : Math.min(there, back);
  if (there <= back) return { from: cornerOf(a, corner), to: edgePoint(b, edge, cornerOf(a, corner)), inches };
  const to = cornerOf(b, nearest.corner);
  return { from: edgePoint(a, nearest.edge, to), to, inches };
}

/** The length of `gapBetween` alone, which is quicker. */
export const inchesApart = (a: Polygon, b: Polygon): number =>
  areJoined(a, b) ? 0 : Math.min(cornersToEdges(a, b), cornersToEdges(b, a));

/** The most that rounding two stored positions, and their facings, can add to the gap between them. */
const TOLERANCE = 0.002;

/** T1.2: a limit includes its own value. */
export const isWithin = (inches: number, limit: number): boolean => inches <= limit + TOLERANCE;

export const areWithin = (a: Polygon, b: Polygon, limit: number): boolean =>
  areNear(a, b, limit + TOLERANCE) && isWithin(inchesApart(a, b), limit);

const SHAVING = 0.002;

function shaved(rectangular: Polygon): Polygon {
  const { length } = rectangular;
  const corners: Point[] = [];
  for (let i = 0; i < length; i++) {
    const corner = cornerOf(rectangular, i);
    const before = cornerOf(rectangular, (i || length) - 1);
    const after = cornerOf(rectangular, (i + 1) % length);
    const back = between(corner, before, SHAVING / distance(corner, before));
    const on = between(corner, after, SHAVING / distance(corner, after));
    corners.push([back[0] + on[0] - corner[0], back[1] + on[1] - corner[1]]);
  }
  return corners;
}

/** T1.5: bases may touch, but not overlap. A shape of two points is an edge, and is taken as it is. */
export const overlap = (a: Polygon, b: Polygon): boolean =>
  areNear(a, b, 0) && polygonsMeet(a.length > 2 ? shaved(a) : a, b.length > 2 ? shaved(b) : b);

/** Each corner with the next, and the last with the first. */
export const edgesOf = (polygon: Polygon): [Point, Point][] => neighbours([...polygon, nth(polygon, 0)]);
