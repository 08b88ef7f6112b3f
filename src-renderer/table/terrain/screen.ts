import type { Box } from '@shared/geometry/polygon';
import type { Brush } from '../paint/brush';

/** Turns inches into whole device pixels. Pictures drawn on whole pixels meet without seams, and draw fastest. */
export interface Screen {
  scale: number;
  x(inches: number): number;
  y(inches: number): number;
  /** Where the table's corner is, unrounded. */
  left: number;
  top: number;
}

/** Runs `draw` in device pixels, clipped to a box given in inches. */
export function onScreen(g: Brush, clip: Box, draw: (screen: Screen) => void): void {
  const { a: scale, e: left, f: top } = g.getTransform();
  const x = (inches: number): number => Math.round(left + inches * scale);
  const y = (inches: number): number => Math.round(top + inches * scale);
  g.save();
  g.resetTransform();
  g.beginPath();
  g.rect(x(clip.left), y(clip.top), x(clip.right) - x(clip.left), y(clip.bottom) - y(clip.top));
  g.clip();
  draw({ scale, x, y, left, top });
  g.restore();
}

export const shared = (a: Box, b: Box): Box => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

export const isEmpty = (box: Box): boolean => !(box.left < box.right && box.top < box.bottom);

export const grown = (box: Box, margin: number): Box => ({
  left: box.left - margin,
  top: box.top - margin,
  right: box.right + margin,
  bottom: box.bottom + margin,
});
