// Where on the table each problem is marked.
import { between, distance, type Point } from '@shared/geometry/point';
import { least, nth } from '@shared/lists';
import type { Finding } from '@shared/protocol/editor-requests';
import type { Scenario } from '@shared/scenario/scenario';
import type { Piece } from '../chapter';
import { pieceFor } from './pieces';
import { nearTable } from './strokes';

export interface Flagged {
  piece: Piece;
  at: Point;
  /** It has only warnings. */
  warning: boolean;
  messages: string[];
}

const BADGE_PIXELS = 13;

/** It stands clear of any grip on that corner. `pixel` is in inches. */
export const badgeOf = ({ at }: Flagged, pixel: number): Point => [
  at[0] + BADGE_PIXELS * pixel,
  at[1] - BADGE_PIXELS * pixel,
];

export const isOnBadge = (flag: Flagged, at: Point, pixel: number): boolean =>
  distance(at, badgeOf(flag, pixel)) <= BADGE_PIXELS * pixel;

/** An outline's north-east corner, or the middle of a path. */
function badgePlace({ shape }: Piece): Point {
  if ('outline' in shape) return least(shape.outline, ([x, y]) => y - x) ?? [0, 0];
  const middle = (shape.path.length - 1) / 2;
  return between(nth(shape.path, Math.floor(middle)), nth(shape.path, Math.ceil(middle)), 0.5);
}

export function flaggedIn(draft: Scenario, findings: readonly Finding[]): Flagged[] {
  const flagged = new Map<Piece, Flagged>();
  for (const { field, message, warning = false } of findings) {
    const piece = pieceFor(draft, field)?.piece;
    if (!piece) continue;
    const before = flagged.get(piece);
    flagged.set(piece, {
      piece,
      at: nearTable(badgePlace(piece), draft.table, 0),
      warning: warning && (before?.warning ?? true),
      messages: [...(before?.messages ?? []), message],
    });
  }
  return [...flagged.values()];
}
