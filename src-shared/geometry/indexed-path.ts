import { neighbours, nth, sum, upTo } from '../lists';
import type { Point } from './point';
import {
  boxesMeet,
  boxOf,
  contains,
  cornerOf,
  lineMeets,
  lineNearsBox,
  meeting,
  type Box,
  type Polygon,
} from './polygon';

const EDGES_PER_RUN = 6;

interface Run {
  box: Box;
  edges: [Point, Point][];
}

/** A long outline or line, boxed a few edges at a time so that most questions skip most of it. */
export interface IndexedPath {
  points: readonly Point[];
  box: Box;
  runs: Run[];
  /** For each of its box's strips, from the top, the edges that reach into it: x and y of one end, then of the other. */
  strips: number[][];
}

const stripAt = ({ top, bottom }: Box, strips: number, y: number): number =>
  Math.min(strips - 1, Math.floor(((y - top) / (bottom - top || 1)) * strips));

const MOST_STRIPS = 64;

function stripsOf(points: readonly Point[], box: Box): number[][] {
  // A zigzag has fewer, or every one of its edges would be copied into every strip.
  const travel = sum(neighbours(points).map(([a, b]) => Math.abs(a[1] - b[1]))) / (box.bottom - box.top || 1);
  const count = Math.min(MOST_STRIPS, points.length, Math.ceil((3 * points.length) / travel));
  const strips = upTo(count).map((): number[] => []);
  for (const [a, b] of neighbours(points)) {
    const last = stripAt(box, strips.length, Math.max(a[1], b[1]));
    for (let strip = stripAt(box, strips.length, Math.min(a[1], b[1])); strip <= last; strip++) {
      strips[strip]?.push(a[0], a[1], b[0], b[1]);
    }
  }
  return strips;
}

function runsOf(points: readonly Point[]): Run[] {
  const runs: Run[] = [];
  for (let first = 0; first < points.length - 1; first += EDGES_PER_RUN) {
    const run = points.slice(first, first + EDGES_PER_RUN + 1);
    runs.push({ box: boxOf(run), edges: neighbours(run) });
  }
  return runs;
}

/** The index is several times the size of the path, and on a great table most paths are never asked about. */
class IndexedOnDemand implements IndexedPath {
  readonly box: Box;
  private madeRuns: Run[] | null = null;
  private madeStrips: number[][] | null = null;

  constructor(readonly points: readonly Point[]) {
    this.box = boxOf(points);
  }

  get runs(): Run[] {
    return (this.madeRuns ??= runsOf(this.points));
  }

  get strips(): number[][] {
    return (this.madeStrips ??= stripsOf(this.points, this.box));
  }
}

export const indexLine = (points: readonly Point[]): IndexedPath => new IndexedOnDemand(points);

export const indexOutline = (outline: Polygon): IndexedPath => indexLine([...outline, nth(outline, 0)]);

export function encloses(path: IndexedPath, point: Point): boolean {
  const { box } = path;
  const x = point[0];
  const y = point[1];
  if (x < box.left || x > box.right || y < box.top || y > box.bottom) return false;
  const { strips } = path;
  const edges = strips[stripAt(box, strips.length, y)] ?? [];
  let inside = false;
  for (let i = 0; i < edges.length; i += 4) {
    const fromY = edges[i + 1] ?? 0;
    const toY = edges[i + 3] ?? 0;
    if (fromY > y === toY > y) continue;
    const fromX = edges[i] ?? 0;
    if (x < fromX + ((y - fromY) / (toY - fromY)) * ((edges[i + 2] ?? 0) - fromX)) inside = !inside;
  }
  return inside;
}

/** The edges that may lie in a box. */
export function edgesNear(path: IndexedPath, box: Box): [Point, Point][] {
  const edges: [Point, Point][] = [];
  if (boxesMeet(path.box, box)) for (const run of path.runs) if (boxesMeet(run.box, box)) edges.push(...run.edges);
  return edges;
}

/** How far along a–b (0 to 1) it crosses the path, each time it does. */
export function crossings(path: IndexedPath, a: Point, b: Point): number[] {
  const shares: number[] = [];
  if (!lineNearsBox(path.box, a, b)) return shares;
  for (const run of path.runs) {
    if (!lineNearsBox(run.box, a, b)) continue;
    for (const edge of run.edges) {
      const share = meeting(a, b, edge[0], edge[1]);
      if (share !== null) shares.push(share);
    }
  }
  return shares;
}

/** Whether any part of a shape lies in an outline. */
export function covers(outline: IndexedPath, shape: Polygon, box = boxOf(shape)): boolean {
  if (!boxesMeet(outline.box, box)) return false;
  return (
    encloses(outline, cornerOf(shape, 0)) ||
    contains(shape, cornerOf(outline.points, 0)) ||
    outline.runs.some((run) => boxesMeet(run.box, box) && run.edges.some((edge) => lineMeets(shape, edge[0], edge[1])))
  );
}
