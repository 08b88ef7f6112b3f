// The boxwood rules let into the top and left rails, and the scale bar. All are drawn in CSS pixels.
import type { Point } from '@shared/geometry/point';
import type { Box } from '@shared/geometry/polygon';
import { upTo } from '@shared/lists';
import { FIT_MARGIN } from './camera';
import type { View } from './camera-rig';
import type { Brush } from './paint/brush';
import { CHALK, lettering, token } from './theme';

export type Edge = 'top' | 'left';

/** The inches between numbers, and between the finest ticks. */
const GRADUATIONS = [
  { major: 1, minor: 0.125 },
  { major: 1, minor: 0.25 },
  { major: 2, minor: 0.5 },
  { major: 6, minor: 1 },
  { major: 12, minor: 3 },
  { major: 24, minor: 6 },
];
const COARSEST = { major: 120, minor: 30 };
const BAR_INCHES = [1, 2, 5, 10, 20, 50, 100];
const BAR_PADDING = 8;

export function drawRuler(
  g: Brush,
  edge: Edge,
  { camera, table, viewport }: View,
  thickness: number,
  textScale: number,
): void {
  const [origin, inches, length] =
    edge === 'top' ? [camera.x, table.width, viewport.width] : [camera.y, table.height, viewport.height];
  const { scale } = camera;
  const { major, minor } =
    GRADUATIONS.find((marks) => marks.major * scale >= 38 * textScale && marks.minor * scale >= 8) ?? COARSEST;
  const point = (run: number, across: number): Point => (edge === 'top' ? [run, across] : [across, run]);
  const bar = (run: number, width: number, depth: number): void =>
    g.fillRect(...point(run, thickness - depth), ...point(width, depth));

  g.fillStyle = 'rgba(74,48,18,.28)';
  bar(0, Math.max(0, origin), thickness);
  bar(origin + inches * scale, length, thickness);
  g.fillStyle = token('ink');
  g.font = lettering(600, 13 * textScale);
  g.textAlign = 'center';
  g.textBaseline = 'middle';
  const last = Math.min(inches, (length - origin) / scale);
  for (let inch = Math.max(0, Math.ceil(-origin / scale / minor) * minor); inch <= last; inch += minor) {
    const run = Math.round(origin + inch * scale);
    const numbered = inch % major === 0;
    bar(run, 1, numbered ? (edge === 'top' ? 6 : 4) : inch % (major / 2) === 0 ? 9 : 4);
    if (numbered && run > 7 && run < length - 7) g.fillText(String(inch), ...point(run, (thickness - 4) / 2));
  }
}

const barInches = ({ camera }: View, textScale: number): number =>
  BAR_INCHES.find((inches) => inches * camera.scale >= 90 * textScale) ?? 200;

/** The bar and its length lie in a row, low enough to stay off a table that is fitted to the viewport. */
export function scaleBarBox(view: View, textScale: number): Box {
  const { height } = view.viewport;
  const width = barInches(view, textScale) * view.camera.scale + 2 * BAR_PADDING + 30 * textScale;
  return { left: 4, top: height - FIT_MARGIN + 2, right: 4 + width, bottom: height - 2 };
}

export function drawScaleBar(g: Brush, view: View, textScale: number): void {
  const { left, top, right, bottom } = scaleBarBox(view, textScale);
  const inches = barInches(view, textScale);
  const width = inches * view.camera.scale;
  const parts = inches < 5 ? 4 : 5;
  const [x, middle] = [left + BAR_PADDING + 0.5, (top + bottom) / 2];
  g.beginPath();
  g.roundRect(left, top, right - left, bottom - top, 4);
  g.fillStyle = 'rgba(28,21,15,.86)';
  g.fill();
  g.fillStyle = g.strokeStyle = CHALK;
  g.lineWidth = 1;
  for (const part of upTo(parts))
    if (part % 2 === 0) g.fillRect(x + (part * width) / parts, middle - 2.5, width / parts, 5);
  g.strokeRect(x, middle - 2.5, width, 5);
  g.textAlign = 'center';
  g.textBaseline = 'middle';
  g.font = lettering(600, 13 * textScale);
  g.fillText(`${inches}″`, (x + width + right) / 2, middle + 1);
}
