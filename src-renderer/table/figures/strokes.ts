import type { Point } from '@shared/geometry/point';
import { line, type Brush } from '../paint/brush';
import { tone } from '../paint/colour';
import { PAINTS } from './kits';

/** Inks round whatever was last traced. */
export function outlined(g: Brush, width = 0.022): void {
  g.strokeStyle = 'rgba(14,10,8,.85)';
  g.lineWidth = width;
  g.stroke();
}

/** An inked, highlighted rod: an arm, a leg, a staff or a log. */
export function limb(g: Brush, points: readonly Point[], hex: string, width: number): void {
  line(g, points, PAINTS.ink, width + 0.036);
  line(g, points, hex, width);
  line(g, points, tone(hex, 0.22), width * 0.35);
}

/** A line through x, y, x, y… which keeps a drawing's coordinates on one row. */
export function through(...coordinates: number[]): Point[] {
  return coordinates.flatMap((x, i) => (i % 2 ? [] : [[x, coordinates[i + 1] ?? 0] as const]));
}
