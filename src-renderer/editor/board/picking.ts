// What lies under the pointer. `scale` is in pixels per inch.
import { distance, pathLength, type Point } from '@shared/geometry/point';
import { boxesMeet, boxOf, centreOf, inchesApart, nearestOnLine, type Polygon } from '@shared/geometry/polygon';
import { least, neighbours, nth, sum } from '@shared/lists';
import type { Grip, Piece } from '../chapter';

type Shape = Piece['shape'];

const PIECE_PIXELS = 5;
const GRIP_PIXELS = 10;
/** The selected piece keeps the pointer from any that is less than this many times smaller. */
const LOYALTY = 3;

export const pointsOf = (shape: Shape): readonly Point[] => ('outline' in shape ? shape.outline : shape.path);

export const areaOf = (outline: Polygon): number =>
  Math.abs(sum(outline.map(([x, y], n) => nth(outline, n - 1)[0] * y - x * nth(outline, n - 1)[1]))) / 2;

const sizeOf = (shape: Shape): number =>
  'outline' in shape ? areaOf(shape.outline) : pathLength(shape.path) * shape.width;

function reaches(shape: Shape, at: Point, margin: number): boolean {
  const reach = margin + ('path' in shape ? shape.width / 2 : 0);
  if (!boxesMeet(boxOf(pointsOf(shape), reach), boxOf([at]))) return false;
  if ('outline' in shape) return inchesApart([at], shape.outline) <= reach;
  return neighbours(shape.path).some(([a, b]) => distance(nearestOnLine(a, b, at), at) <= reach);
}

/** The smallest, and of two alike the later. */
export function pieceAt(
  pieces: readonly Piece[],
  at: Point,
  scale: number,
  selected: string | null = null,
): Piece | undefined {
  const under = pieces.filter(({ shape }) => reaches(shape, at, PIECE_PIXELS / scale));
  return least(under.reverse(), ({ shape, field }) => sizeOf(shape) / (field === selected ? LOYALTY : 1));
}

/** Seen from afar, a small piece lies wholly within reach of its grips. Nearer its centre, the piece is what is meant. */
export function gripAt(grips: readonly Grip[], shape: Shape, at: Point, scale: number): number | null {
  const toCentre = 'outline' in shape ? distance(centreOf(shape.outline), at) : Infinity;
  const near = grips.filter((grip) => distance(grip.at, at) <= Math.min(GRIP_PIXELS / scale, toCentre));
  const nearest = least(near, (grip) => distance(grip.at, at) * (grip.kind === 'insert' ? 2 : 1));
  return nearest ? grips.indexOf(nearest) : null;
}
