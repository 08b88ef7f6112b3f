import type { Point } from '@shared/geometry/point';
import { boxesMeet, boxOf, contains, type Box } from '@shared/geometry/polygon';
import { neighbours, nth } from '@shared/lists';

/** No painter looks farther than this from an edge, so distances stop here. */
export const FAR = 2.5;

/** An outline, or else a centre line and the width on each side of it. */
export interface Shape {
  points: readonly Point[];
  halfWidth?: number;
}

/** Plain numbers, which are several times faster to measure than pairs of points. */
interface Edge {
  x: number;
  y: number;
  dx: number;
  dy: number;
  lengthSquared: number;
}

/** The few edges of one shape that matter within one square. */
interface Piece {
  edges: Edge[];
  /** The edges of an outline that pass through the square. */
  borders: Edge[];
  halfWidth: number;
  /** Whether the square's anchor is inside the outline. */
  inside: boolean;
}

interface Square {
  anchorX: number;
  anchorY: number;
  pieces: Piece[];
}

function edgeOf([from, to]: [Point, Point]): Edge {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  return { x: from[0], y: from[1], dx, dy, lengthSquared: dx * dx + dy * dy || 1 };
}

function squaredGap(edge: Edge, x: number, y: number): number {
  const fromX = x - edge.x;
  const fromY = y - edge.y;
  const along = (fromX * edge.dx + fromY * edge.dy) / edge.lengthSquared;
  const share = along < 0 ? 0 : along > 1 ? 1 : along;
  const gapX = fromX - edge.dx * share;
  const gapY = fromY - edge.dy * share;
  return gapX * gapX + gapY * gapY;
}

/** Whether an edge runs between a point and the anchor. */
function parts(edge: Edge, { anchorX, anchorY }: Square, x: number, y: number): boolean {
  const toX = anchorX - x;
  const toY = anchorY - y;
  const startX = edge.x - x;
  const startY = edge.y - y;
  return (
    toX * startY > toY * startX !== toX * (startY + edge.dy) > toY * (startX + edge.dx) &&
    edge.dy * startX > edge.dx * startY !== edge.dx * (toY - startY) > edge.dy * (toX - startX)
  );
}

function distanceTo(piece: Piece, square: Square, x: number, y: number): number {
  let nearest = Infinity;
  for (const edge of piece.edges) {
    const gap = squaredGap(edge, x, y);
    if (gap < nearest) nearest = gap;
  }
  let { inside } = piece;
  for (const edge of piece.borders) if (parts(edge, square, x, y)) inside = !inside;
  return inside ? -Math.sqrt(nearest) : Math.sqrt(nearest) - piece.halfWidth;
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
      edges: neighbours(halfWidth === undefined ? [...points, nth(points, 0)] : points).map(edgeOf),
    }));
    this.box = boxOf(
      this.shapes.flatMap(({ box }): Point[] => [
        [box.left, box.top],
        [box.right, box.bottom],
      ]),
    );
    const width = Math.max(0, this.box.right - this.box.left);
    const height = Math.max(0, this.box.bottom - this.box.top);
    this.side = Math.max(0.75, width / 160, height / 160);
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
    for (const piece of square.pieces) nearest = Math.min(nearest, distanceTo(piece, square, x, y));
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
    const square: Square = { anchorX: anchor[0], anchorY: anchor[1], pieces: [] };
    for (const { points, halfWidth = 0, edges, box: reach } of this.shapes) {
      if (!boxesMeet(reach, box)) continue;
      const within = (inches: number, list: Edge[]): Edge[] =>
        list.filter((edge) => squaredGap(edge, square.anchorX, square.anchorY) <= inches * inches);
      const least = Math.sqrt(
        edges.reduce((gap, edge) => Math.min(gap, squaredGap(edge, square.anchorX, square.anchorY)), Infinity),
      );
      const inside = halfWidth === 0 && contains(points, anchor);
      const matters = least - radius - halfWidth <= FAR;
      const near = matters ? within(least + radius * 2, edges) : [];
      if (matters || inside)
        square.pieces.push({ edges: near, borders: halfWidth === 0 ? within(radius, near) : [], halfWidth, inside });
    }
    return square;
  }
}
