// Marks are placed in inches, but their strokes are screen pixels, so that they hold at any zoom.
import type { Point } from '@shared/geometry/point';
import type { Polygon } from '@shared/geometry/polygon';
import { line, oval, shape, stride, type Brush } from '../paint/brush';
import { CHALK, KEYLINE } from '../theme';

export interface Pen {
  g: Brush;
  /** One CSS pixel, in inches. */
  pixel: number;
}

interface Chalk {
  colour?: string;
  width?: number;
  dash?: readonly number[];
}

export const closed = (outline: Polygon): Point[] => [...outline, ...outline.slice(0, 1)];

/** A light line on a dark keyline reads over grass, road and water alike. */
export function chalk({ g, pixel }: Pen, points: readonly Point[], style: Chalk = {}): void {
  const { colour = CHALK, width = 1.5, dash = [] } = style;
  g.setLineDash(dash.map((length) => length * pixel));
  line(g, points, KEYLINE, (width + 2.2) * pixel);
  line(g, points, colour, width * pixel);
  g.setLineDash([]);
}

export function dot({ g, pixel }: Pen, at: Point, pixels: number, colour: string): void {
  oval(g, ...at, (pixels + 1.2) * pixel, (pixels + 1.2) * pixel, 'rgba(18,16,8,.6)');
  oval(g, ...at, pixels * pixel, pixels * pixel, colour);
}

export function arrowhead({ g, pixel }: Pen, tip: Point, angle: number, colour: string, pixels: number): void {
  const size = pixels * pixel;
  const barb = (side: number): Point => stride(tip, angle, -size, (side * size) / 2);
  shape(g, [tip, barb(1), stride(tip, angle, -size * 0.72), barb(-1)], colour);
  g.strokeStyle = 'rgba(18,16,8,.55)';
  g.lineWidth = pixel;
  g.stroke();
}

export function tint(g: Brush, outline: Polygon, colour: string, alpha: number): void {
  g.save();
  g.globalAlpha *= alpha;
  shape(g, outline, colour);
  g.restore();
}
