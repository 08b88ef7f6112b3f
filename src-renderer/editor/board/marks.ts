// The editor's own marks: outlines, grips, badges and the words beside them.
import { clamp, type Point } from '@shared/geometry/point';
import { upTo } from '@shared/lists';
import { visibleBox } from '../../table/camera';
import type { View } from '../../table/camera-rig';
import { notePlate } from '../../table/labels/plates';
import { chalk, closed, tint, type Pen } from '../../table/marks/pen';
import { line, oval, placed, shape, stride, TAU } from '../../table/paint/brush';
import type { NoteTone } from '../../table/scene';
import { CHALK, lettering, token } from '../../table/theme';
import type { Grip, Piece } from '../chapter';

export const PROBLEM = '#e5381f';
export const WARNING = '#ffb020';

const regular = (sides: number, radius: number, turn: number): Point[] =>
  upTo(sides).map((n) => stride([0, 0], ((n + turn) * TAU) / sides, radius));

/** Draws in screen pixels, about a point of the table. */
const pinned = ({ g, pixel }: Pen, at: Point, size: number, draw: () => void): void =>
  placed(g, at, 0, () => {
    g.scale(pixel * size, pixel * size);
    draw();
  });

function drawShape(pen: Pen, outlined: Piece['shape'], colour: string, wash: number, dash?: number[]): void {
  const { g, pixel } = pen;
  if ('outline' in outlined) tint(g, outlined.outline, colour, wash);
  else {
    g.save();
    Object.assign(g, { globalAlpha: wash + 0.12, lineCap: 'butt' });
    line(g, outlined.path, colour, Math.max(outlined.width, 8 * pixel));
    g.restore();
  }
  chalk(pen, 'outline' in outlined ? closed(outlined.outline) : outlined.path, { colour, width: 2, dash });
}

export function drawPiece(pen: Pen, piece: Piece, colour: string, wash: number, dash?: number[]): void {
  for (const each of piece.parts?.map((outline) => ({ outline })) ?? [piece.shape])
    drawShape(pen, each, colour, wash, dash);
}

export function drawGrip(pen: Pen, { at, kind }: Pick<Grip, 'at' | 'kind'>, lit: boolean): void {
  const { g } = pen;
  const [ink, fill] = [token('ink'), lit ? '#fff' : token('brass-bright')];
  pinned(pen, at, lit ? 1.3 : 1, () => {
    if (kind === 'corner' || kind === 'size') {
      const turn = kind === 'corner' ? 0.5 : 0;
      shape(g, regular(4, 8, turn), ink);
      shape(g, regular(4, 6, turn), fill);
      return;
    }
    const radius = kind === 'turn' ? 8.5 : 3.2;
    oval(g, 0, 0, radius + 1.3, radius + 1.3, ink);
    oval(g, 0, 0, radius, radius, kind === 'turn' ? fill : CHALK);
    if (kind === 'insert') return;
    line(g, regular(12, 4.4, 0).slice(0, 10), ink, 1.5);
    placed(g, [0.6, -4.4], 0, () => shape(g, regular(3, 3.2, 0), ink));
  });
}

/** A red octagon with a cross, or an amber triangle with a mark of warning. */
export function drawBadge(pen: Pen, at: Point, warning: boolean): void {
  const { g } = pen;
  pinned(pen, at, 1, () => {
    const outline = warning ? regular(3, 13, -0.75) : regular(8, 11, 0.5);
    line(g, closed(outline), token('ink'), 5);
    line(g, closed(outline), CHALK, 2.6);
    shape(g, outline, warning ? WARNING : PROBLEM);
    Object.assign(g, { font: lettering(700, warning ? 14 : 20), textAlign: 'center', textBaseline: 'middle' });
    g.fillStyle = warning ? token('ink') : '#fff';
    g.fillText(warning ? '!' : '×', 0, 0.5);
  });
}

export interface Note {
  at: Point;
  lines: readonly string[];
  tone: NoteTone;
  /** The pixels between the point and the plate, which goes above it if there is room. With none it is centred. */
  gap?: number;
}

export function drawNote(pen: Pen, view: View, textScale: number, { at, lines, tone, gap }: Note): void {
  const plate = notePlate(pen.g, lines, tone);
  const { left, top, right, bottom } = visibleBox(view.camera, view.viewport);
  const [across, down] = [plate.width, plate.height].map((side) => ((side * textScale) / 2) * pen.pixel) as [
    number,
    number,
  ];
  const rise = gap === undefined ? 0 : down + gap * pen.pixel;
  const y = at[1] - rise - down < top ? at[1] + rise : at[1] - rise;
  const centre: Point = [clamp(at[0], left + across, right - across), clamp(y, top + down, bottom - down)];
  pinned(pen, centre, textScale, () => plate.paint(pen.g));
}
