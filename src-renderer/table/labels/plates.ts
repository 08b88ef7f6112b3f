// Plates of text. They are measured and painted about their centres, in pixels at a text scale of 1.
import type { Side } from '@shared/protocol/side';
import type { Size } from '../camera';
import { through } from '../figures/strokes';
import { trace, type Brush } from '../paint/brush';
import { paints } from '../palette';
import type { NoteTone, Stand } from '../scene';
import { CHALK, lettering, token } from '../theme';

export interface Plate extends Size {
  /** Plates with the same look are painted alike. */
  look: string;
  paint(g: Brush): void;
}

type Label = NonNullable<Stand['label']>;

const NOTE_WIDTH = 280;
const BADGE_HEIGHT = 15;

function widthOf(g: Brush, text: string, font: string): number {
  g.font = font;
  return g.measureText(text).width;
}

function write(
  g: Brush,
  text: string,
  font: string,
  colour: string,
  x: number,
  y: number,
  align: CanvasTextAlign,
): void {
  g.font = font;
  g.fillStyle = colour;
  g.textAlign = align;
  g.textBaseline = 'middle';
  g.fillText(text, x, y);
}

function shortened(g: Brush, text: string, font: string, limit: number): string {
  const width = widthOf(g, text, font);
  return width <= limit ? text : `${text.slice(0, Math.floor((text.length * limit) / width) - 1).trimEnd()}…`;
}

function wrapped(g: Brush, text: string, font: string): string[] {
  const rows: string[] = [];
  for (const word of text.split(' ')) {
    const last = rows.at(-1);
    if (last !== undefined && widthOf(g, `${last} ${word}`, font) <= NOTE_WIDTH)
      rows[rows.length - 1] = `${last} ${word}`;
    else rows.push(word);
  }
  return rows;
}

/** Two offset fills look like a blurred shadow, and cost far less. */
function raised(g: Brush, outline: () => void, fill: string): void {
  g.save();
  g.fillStyle = 'rgba(12,16,10,.2)';
  for (let n = 0; n < 2; n++) {
    g.translate(1, 1.3);
    outline();
    g.fill();
  }
  g.restore();
  outline();
  g.fillStyle = fill;
  g.fill();
}

function coloursOf(tone: NoteTone): { fill: string; ink: string } {
  if (tone === 'dark') return { fill: token('walnut'), ink: CHALK };
  if (tone === 'refused') return { fill: paints().refusedNote, ink: paints().refusedInk ?? token('ink-red') };
  return { fill: token(tone === 'paper' ? 'paper' : 'brass-bright'), ink: token('ink') };
}

/** The first line is bold. */
export function notePlate(g: Brush, lines: readonly string[], tone: NoteTone, compact = false): Plate {
  const [size, leading, padding] = compact ? [11, 13, 4] : [13, 16, 6];
  const rows = lines.flatMap((line, i) => {
    const font = lettering(i === 0 ? 700 : 400, size);
    return wrapped(g, line, font).map((text) => ({ text, font }));
  });
  const width = Math.ceil(Math.max(0, ...rows.map(({ text, font }) => widthOf(g, text, font)))) + leading;
  const height = rows.length * leading + padding;
  const { fill, ink } = coloursOf(tone);
  const paint = (g: Brush): void => {
    const outline = (): void => {
      g.beginPath();
      g.roundRect(-width / 2, -height / 2, width, height, rows.length > 1 ? 5 : 11);
    };
    raised(g, outline, fill);
    g.strokeStyle = ink;
    g.lineWidth = 1.5;
    if (tone === 'refused') g.stroke();
    rows.forEach(({ text, font }, i) =>
      write(g, text, font, ink, 0, 0.5 + (i - (rows.length - 1) / 2) * leading, 'center'),
    );
  };
  return { width, height, look: JSON.stringify([lines, tone, width, compact]), paint };
}

/** Side a's plates are square and side b's pointed, so that colour is never the only cue. */
function paintBacking(g: Brush, { width, height }: Size, side: Side, mark: Stand['mark']): void {
  const [x, y] = [width / 2 - 0.5, height / 2 - 0.5];
  const edge = side === 'b' ? x - height * 0.36 : x;
  const outline = (): void => {
    trace(g, through(-edge, -y, edge, -y, x, 0, edge, y, -edge, y, -x, 0));
    g.closePath();
  };
  raised(g, outline, token(`side-${side}`));
  g.strokeStyle = token(mark ? 'brass-bright' : `side-${side}-light`);
  g.lineWidth = mark === 'selected' ? 2 : 1;
  g.stroke();
}

function withBadge(g: Brush, plate: Plate, { text, tone }: NonNullable<Label['badge']>, tight: boolean): Plate {
  const font = lettering(700, tight ? 9.5 : 11);
  const width = Math.ceil(widthOf(g, text, font)) + (tight ? 4 : 12);
  const { fill, ink } = coloursOf(({ plain: 'dark', ready: 'brass', warning: 'refused' } as const)[tone]);
  const paint = (g: Brush): void => {
    g.translate(0, -BADGE_HEIGHT / 2);
    const outline = (): void => {
      g.beginPath();
      g.roundRect(-width / 2, plate.height / 2 - 1, width, BADGE_HEIGHT + 1, [0, 0, 5, 5]);
    };
    raised(g, outline, fill);
    write(g, text, font, ink, 0, (plate.height + BADGE_HEIGHT) / 2 + 0.5, 'center');
    plate.paint(g);
  };
  const look = [plate.look, tone, tight, text].join();
  return { width: Math.max(width, plate.width), height: plate.height + BADGE_HEIGHT, look, paint };
}

export function labelPlate(g: Brush, label: Label, side: Side, mark: Stand['mark'], compact: boolean): Plate {
  const { strength, badge } = label;
  const font = lettering(strength ? 600 : 700, compact ? 11 : 13);
  const name = shortened(g, label.name, font, compact && strength ? 112 : 210);
  const count = strength && (strength.vital || !compact) ? (strength.text ?? String(strength.now)) : '';
  const figures = compact ? lettering(700, 11) : lettering(400);
  const inner = Math.ceil(widthOf(g, name, font) + (count ? (compact ? 5 : 8) + widthOf(g, count, figures) : 0));
  const height = (strength ? 28 : 20) - (compact ? (strength ? 8 : 4) : 0);
  const padding = side === 'b' ? Math.round(height * 0.36) + (compact ? 2 : 4) : compact ? 5 : 8;
  const size = { width: inner + 2 * padding, height };
  const paint = (g: Brush): void => {
    const middle = strength ? (compact ? -1.5 : -3) : 0.5;
    paintBacking(g, size, side, mark);
    write(g, name, font, '#fff', -inner / 2, middle, 'left');
    write(g, count, figures, '#fff', inner / 2, middle, 'right');
    if (!strength) return;
    const [top, thickness] = compact ? [5, 2] : [7, 3];
    g.fillStyle = 'rgba(0,0,0,.55)';
    g.fillRect(-inner / 2, top, inner, thickness);
    g.fillStyle = CHALK;
    g.fillRect(-inner / 2, top, inner * Math.min(1, strength.now / (strength.full || 1)), thickness);
  };
  const plate = { ...size, look: JSON.stringify([name, strength, side, mark, compact, inner]), paint };
  return badge ? withBadge(g, plate, badge, compact && label.style === 'letter') : plate;
}
