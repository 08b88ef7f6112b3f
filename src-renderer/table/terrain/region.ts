import { distance, type Point } from '@shared/geometry/point';
import { boxesMeet, boxOf, contains, nearestOnLine, type Box } from '@shared/geometry/polygon';
import { neighbours, nth } from '@shared/lists';

/** No painter looks farther than this from an edge, so distances stop here. */
export const FAR = 2.5;

/** An outline, or else a centre line and the width on each side of it. */
export interface Shape {
  points: readonly Point[];
  halfWidth?: number;
}

type Edge = readonly [Point, Point];

/** The few edges of one shape that matter within one square. */
interface Piece {
  edges: Edge[];
  halfWidth: number | undefined;
  /** Whether the square's anchor is inside the outline. */
  inside: boolean;
}

interface Square {
  anchor: Point;
  pieces: Piece[];
}

function distanceTo({ edges, halfWidth, inside }: Piece, anchor: Point, x: number, y: number): number {
  const toX = anchor[0] - x;
  const toY = anchor[1] - y;
  let nearest = Infinity;
  let within = inside;
  for (const edge of edges) {
    const ax = edge[0][0] - x;
    const ay = edge[0][1] - y;
    const dx = edge[1][0] - edge[0][0];
    const dy = edge[1][1] - edge[0][1];
    const share = Math.min(1, Math.max(0, -(ax * dx + ay * dy) / (dx * dx + dy * dy || 1)));
    nearest = Math.min(nearest, (ax + dx * share) ** 2 + (ay + dy * share) ** 2);
    const straddles = toX * ay - toY * ax > 0 !== toX * (ay + dy) - toY * (ax + dx) > 0;
    if (straddles && dy * ax - dx * ay > 0 !== dx * (toY - ay) - dy * (toX - ax) > 0) within = !within;
  }
  if (halfWidth !== undefined) return Math.sqrt(nearest) - halfWidth;
  return within ? -Math.sqrt(nearest) : Math.sqrt(nearest);
}

/** All the ground of one kind, indexed so that its edge can be measured from millions of points. */
export class Region {
  private readonly shapes: (Shape & { box: Box; edges: Edge[] })[];
  private readonly box: Box;
  private readonly side: number;
  private readonly columns: number;
  private readonly squares: (Square | undefined)[];

  constructor(shapes: readonly Shape[]) {
    this.shapes = shapes.map(({ points, halfWidth }) => ({
      points,
      halfWidth,
      box: boxOf(points, (halfWidth ?? 0) + FAR),
      edges: neighbours(halfWidth === undefined ? [...points, nth(points, 0)] : points),
    }));
    this.box = boxOf(
      this.shapes.flatMap(({ box }): Point[] => [
        [box.left, box.top],
        [box.right, box.bottom],
      ]),
    );
    const width = Math.max(0, this.box.right - this.box.left);
    const height = Math.max(0, this.box.bottom - this.box.top);
    this.side = Math.max(1, width / 160, height / 160);
    this.columns = Math.floor(width / this.side) + 1;
    this.squares = new Array<Square | undefined>(this.columns * (Math.floor(height / this.side) + 1)).fill(undefined);
  }

  /** Inches from the edge: negative inside. */
  at(x: number, y: number): number {
    const { box, side } = this;
    if (x < box.left || x > box.right || y < box.top || y > box.bottom) return FAR;
    const column = Math.floor((x - box.left) / side);
    const row = Math.floor((y - box.top) / side);
    const square = (this.squares[row * this.columns + column] ??= this.index(column, row));
    let nearest = FAR;
    for (const piece of square.pieces) nearest = Math.min(nearest, distanceTo(piece, square.anchor, x, y));
    return Math.max(-FAR, nearest);
  }

  isNear(box: Box): boolean {
    return this.shapes.some((shape) => boxesMeet(shape.box, box));
  }

  private index(column: number, row: number): Square {
    // Just off centre, so that it never falls on an edge given in round numbers.
    const anchor: Point = [this.box.left + (column + 0.50137) * this.side, this.box.top + (row + 0.49729) * this.side];
    const radius = this.side * 0.72;
    const box = boxOf([anchor], radius);
    const pieces: Piece[] = [];
    for (const { points, halfWidth, edges, box: reach } of this.shapes) {
      if (!boxesMeet(reach, box)) continue;
      const gaps = edges.map((edge) => distance(anchor, nearestOnLine(edge[0], edge[1], anchor)));
      const least = Math.min(...gaps);
      const inside = halfWidth === undefined && contains(points, anchor);
      if (least - radius - (halfWidth ?? 0) <= FAR) {
        pieces.push({ halfWidth, inside, edges: edges.filter((_, i) => nth(gaps, i) <= least + radius * 2) });
      } else if (inside) {
        return { anchor, pieces: [{ halfWidth, inside, edges: [] }] };
      }
    }
    return { anchor, pieces };
  }
}
