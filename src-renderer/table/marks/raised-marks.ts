// The overlays that lie over the men.
import { distance, radians, type Point } from '@shared/geometry/point';
import type { Polygon } from '@shared/geometry/polygon';
import { nth, upTo } from '@shared/lists';
import { stampStand } from '../figures/models';
import { through } from '../figures/strokes';
import { along, angleOf, line, placed, shape, stride, TAU } from '../paint/brush';
import { paints } from '../palette';
import type { Overlay, OverlayOf } from '../scene';
import type { Sprites } from '../sprites';
import { CHALK, KEYLINE, lettering, SIDE_PAINT, token } from '../theme';
import { drawDice } from './dice';
import { arrowhead, chalk, closed, dot, tint, type Pen } from './pen';
import { isRound, outlineOf } from './stand-marks';

export const HANDLE_PIXELS = 10;
export const STATION_PIXELS = 7.5;

const lineColour = (refused = false): string => (refused ? paints().refusedLine : CHALK);

function drawArrow(pen: Pen, points: readonly Point[], colour: string, head: number): void {
  const tip = points.at(-1);
  const neck = 8 * pen.pixel;
  const shaft = points.slice(0, points.findLastIndex((point) => tip && distance(point, tip) > neck) + 1);
  if (!tip || shaft.length === 0) return;
  const angle = angleOf(nth(shaft, -1), tip);
  chalk(pen, [...shaft, stride(tip, angle, -neck)], { colour, width: 2.1 });
  arrowhead(pen, tip, angle, colour, head);
}

function drawPath(pen: Pen, { points, refused }: OverlayOf<'path'>): void {
  const colour = lineColour(refused);
  drawArrow(pen, points, colour, 12);
  for (const { at } of along(points, 1))
    if (distance(at, nth(points, -1)) > 13 * pen.pixel) dot(pen, at, pen.pixel > 1 / 16 ? 1.9 : 2.8, colour);
}

/** A map-maker's arrow, widening from its tail. */
function drawCharge(pen: Pen, { from, to, side }: OverlayOf<'charge'>): void {
  const length = distance(from, to);
  const head = Math.min(Math.max(0.9, 20 * pen.pixel), length * 0.6);
  const edge = through(0, 0.14, length - head * 0.85, 0.3, length - head, 0.68);
  const half = (hand: number): Point[] =>
    edge.map(([ahead, right]) => stride(from, angleOf(from, to), ahead, hand * right * head));
  const outline = [...half(1), to, ...half(-1).toReversed()];
  tint(pen.g, outline, SIDE_PAINT[side], 0.88);
  chalk(pen, closed(outline), { width: 1.4 });
}

function drawGhost(pen: Pen, { stand, refused }: OverlayOf<'ghost'>, index: number, sprites: Sprites): void {
  const { g, pixel } = pen;
  const outline = outlineOf(stand, 2 * pixel);
  const { fill, wash } = paints()[refused ? 'refusedGhost' : 'allowedGhost'];
  shape(g, outline, fill);
  g.save();
  g.globalAlpha = 0.6;
  stampStand(g, sprites, stand, wash, index);
  g.restore();
  chalk(pen, closed(outline), { colour: lineColour(refused), dash: [5, 4] });
  if (!refused) {
    if (!isRound(stand)) chalk(pen, outline.slice(0, 2), { width: 2 });
    return;
  }
  const quarter = outline.length / 4;
  for (const corner of [0, quarter].map((n) => n + Math.floor(quarter / 2)))
    chalk(pen, [nth(outline, corner), nth(outline, corner + 2 * quarter)], { colour: lineColour(refused), width: 1.2 });
}

/** Where a station's number goes: beyond the right of its front. `pixel` is one CSS pixel, in inches. */
export const numberOf = (outline: Polygon, pixel: number): Point =>
  stride(nth(outline, 1), angleOf(nth(outline, 0), nth(outline, 1)), 2 + 18 * pixel);

function drawStation(pen: Pen, { outline, label }: OverlayOf<'station'>): void {
  const { g, pixel } = pen;
  tint(g, outline, CHALK, 0.22);
  line(g, closed(outline), `${CHALK}cc`, pixel);
  if (!label) return;
  const at = numberOf(outline, pixel);
  dot(pen, at, STATION_PIXELS, CHALK);
  placed(g, at, 0, () => {
    g.scale(pixel, pixel);
    Object.assign(g, { font: lettering(700, 12), fillStyle: token('ink'), textAlign: 'center' });
    g.fillText(label, 0, 4);
  });
}

function drawBrackets(pen: Pen, outline: Polygon): void {
  outline.forEach((corner, i) => {
    const sides = [nth(outline, i - 1), nth(outline, (i + 1) % outline.length)];
    const angles = sides.map((other) => angleOf(corner, other));
    const apex = angles.reduce((at, angle) => stride(at, angle, -6 * pen.pixel), corner);
    const [first, last] = sides.map((other, n) =>
      stride(apex, nth(angles, n), Math.min(15 * pen.pixel, distance(corner, other) * 0.25 + 5 * pen.pixel)),
    );
    if (first && last) chalk(pen, [first, apex, last], { colour: token('brass-bright'), width: 2.2 });
  });
}

function drawMeasure(pen: Pen, { gap: { from, to }, refused }: OverlayOf<'measure'>): void {
  const colour = lineColour(refused);
  const angle = angleOf(from, to);
  const across = (at: Point, pixels: number): Point[] =>
    [-pixels, pixels].map((n) => stride(at, angle, 0, n * pen.pixel));
  for (const { at } of along([from, to], 1)) chalk(pen, across(at, 3), { colour, width: 1 });
  chalk(pen, [from, to], { colour, width: 2 });
  for (const end of [from, to]) chalk(pen, across(end, 8), { colour, width: 2.2 });
}

function drawHandle(pen: Pen, { at, facing }: OverlayOf<'handle'>): void {
  const { g, pixel } = pen;
  dot(pen, at, HANDLE_PIXELS, token('brass-bright'));
  placed(g, at, radians(facing), () => {
    g.scale(pixel, pixel);
    const sweep = upTo(13).map((n) => stride([0, 0], ((n - 9) * TAU) / 17, 5));
    const [neck, heading] = [nth(sweep, -1), angleOf(nth(sweep, -2), nth(sweep, -1)) + 0.5];
    line(g, sweep, token('ink'), 1.7);
    shape(g, [stride(neck, heading, 5), stride(neck, heading, 0, 3.4), stride(neck, heading, 0, -3.4)], token('ink'));
  });
}

function drawCursor(pen: Pen, at: Point): void {
  const { g, pixel } = pen;
  const ring = upTo(25).map((n) => stride(at, (n * TAU) / 24, 9 * pixel));
  line(g, ring, KEYLINE, 6 * pixel);
  chalk(pen, ring, { width: 2 });
  for (const quarter of upTo(4))
    chalk(
      pen,
      [5, 16].map((n) => stride(at, (quarter * TAU) / 4, n * pixel)),
      { width: 2 },
    );
}

export function drawRaisedMarks(pen: Pen, overlays: readonly Overlay[], sprites: Sprites): void {
  for (const overlay of overlays) if (overlay.kind === 'station') drawStation(pen, overlay);
  overlays.filter((overlay) => overlay.kind === 'ghost').forEach((ghost, i) => drawGhost(pen, ghost, i, sprites));
  for (const overlay of overlays) {
    if (overlay.kind === 'path') drawPath(pen, overlay);
    else if (overlay.kind === 'brackets') drawBrackets(pen, overlay.outline);
    else if (overlay.kind === 'charge') drawCharge(pen, overlay);
    else if (overlay.kind === 'measure') drawMeasure(pen, overlay);
    else if (overlay.kind === 'shot') {
      drawBrackets(pen, overlay.target);
      drawArrow(pen, [overlay.from, overlay.to], token('brass-bright'), 14);
    }
  }
}

/** These may overhang the table's edge, and nothing covers them. */
export function drawGrips(pen: Pen, overlays: readonly Overlay[]): void {
  for (const overlay of overlays) {
    if (overlay.kind === 'handle') drawHandle(pen, overlay);
    else if (overlay.kind === 'cursor') drawCursor(pen, overlay.at);
    else if (overlay.kind === 'dice') drawDice(pen, overlay);
  }
}
