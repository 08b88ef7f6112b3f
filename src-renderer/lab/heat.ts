// Falls as a smooth field over the table, and that field in each side's colour.
import { clamp } from '@shared/geometry/point';
import { sum, upTo } from '@shared/lists';
import type { Fall } from '@shared/protocol/lab-requests';
import type { Side } from '@shared/protocol/side';
import type { Palette } from '../table/palette';

/** Losses to the square inch, row by row. */
export interface Field {
  columns: number;
  rows: number;
  values: Float32Array;
}

type Colour = readonly [number, number, number];

/** Cells along the table's longer edge, and how many of them a fall is spread over. */
const CELLS = 200;
const SPREAD = 3.4;
const REACH = 10;
const BELL = upTo(2 * REACH + 1).map((n) => Math.exp(-((n - REACH) ** 2) / (2 * SPREAD ** 2)));
const KERNEL = BELL.map((weight) => weight / sum(BELL));

/** What would spread off the table is folded back onto it, so that no loss goes missing. */
function blurred(values: Float32Array, length: number, stride: number): Float32Array {
  const result = new Float32Array(values.length);
  values.forEach((value, index) => {
    if (value === 0) return;
    const place = Math.floor(index / stride) % length;
    for (let n = 0; n < KERNEL.length; n++) {
      const to = place + n - REACH;
      const folded = clamp(to < 0 ? -to - 1 : to >= length ? 2 * length - to - 1 : to, 0, length - 1);
      const cell = index + (folded - place) * stride;
      result[cell] = (result[cell] ?? 0) + value * (KERNEL[n] ?? 0);
    }
  });
  return result;
}

export function fieldOf(falls: readonly Fall[], { width, height }: { width: number; height: number }): Field {
  const cell = Math.max(width, height) / CELLS;
  const [columns, rows] = [Math.round(width / cell), Math.round(height / cell)];
  const values = new Float32Array(columns * rows);
  const area = (width * height) / values.length;
  for (const [x, y, count] of falls) {
    const column = clamp(Math.floor((x / width) * columns), 0, columns - 1);
    const index = clamp(Math.floor((y / height) * rows), 0, rows - 1) * columns + column;
    values[index] = (values[index] ?? 0) + count / area;
  }
  return { columns, rows, values: blurred(blurred(values, columns, 1), rows, columns) };
}

export const peakOf = ({ a, b }: Record<Side, Field>): number =>
  a.values.reduce((peak, value, index) => Math.max(peak, value + (b.values[index] ?? 0)), 0);

/** Where each band begins, as a share of the peak: each is twice the last. */
export const BANDS = [1 / 48, 1 / 24, 1 / 12, 1 / 6, 1 / 3, 2 / 3];

/** By livery, a colour for each band. They grow lighter, so that the bands can be told apart without hue, but never lose it. */
const USUAL_RAMPS: Record<Side, Colour[]> = {
  a: [
    [28, 58, 140],
    [34, 82, 184],
    [40, 108, 220],
    [52, 136, 244],
    [72, 164, 255],
    [104, 192, 255],
  ],
  b: [
    [122, 24, 20],
    [168, 34, 22],
    [204, 48, 28],
    [234, 70, 38],
    [252, 102, 58],
    [255, 140, 88],
  ],
};

/** Blue grows darker and orange lighter, away from the grass and from each other. */
const COLOUR_BLIND_RAMPS: Record<Side, Colour[]> = {
  a: [
    [40, 84, 255],
    [32, 70, 240],
    [24, 54, 214],
    [18, 40, 180],
    [12, 26, 140],
    [6, 12, 96],
  ],
  b: [
    [255, 174, 56],
    [255, 180, 64],
    [255, 190, 82],
    [255, 202, 104],
    [255, 222, 150],
    [255, 243, 205],
  ],
};

export const RAMPS: Record<Palette, Record<Side, Colour[]>> = {
  usual: USUAL_RAMPS,
  'colour-blind': COLOUR_BLIND_RAMPS,
};

export const OPACITY = [0.42, 0.56, 0.68, 0.76, 0.84, 0.92];
const CONTOUR: Colour = [255, 247, 223];
const FAINTEST = BANDS[0] ?? 1;

/** Paints `image` from the fields of the two liveries, in bands with a fine contour between them. */
export function paintHeat(
  { width, height, data }: ImageData,
  fields: Record<Side, Field>,
  peak: number,
  ramps = RAMPS.usual,
): void {
  if (peak === 0) return;
  const { columns, rows } = fields.a;
  const sample = ({ values }: Field, x: number, y: number): number => {
    const [left, top] = [Math.min(Math.floor(x), columns - 2), Math.min(Math.floor(y), rows - 2)];
    const [index, across, down] = [top * columns + left, x - left, y - top];
    const upper = (values[index] ?? 0) * (1 - across) + (values[index + 1] ?? 0) * across;
    const lower = (values[index + columns] ?? 0) * (1 - across) + (values[index + columns + 1] ?? 0) * across;
    return upper * (1 - down) + lower * down;
  };
  const bands = new Int8Array(width * height).fill(-1);
  for (let row = 0, pixel = 0; row < height; row++) {
    const y = clamp(((row + 0.5) / height) * rows - 0.5, 0, rows - 1);
    for (let column = 0; column < width; column++, pixel++) {
      const x = clamp(((column + 0.5) / width) * columns - 0.5, 0, columns - 1);
      const blue = sample(fields.a, x, y);
      const both = blue + sample(fields.b, x, y);
      if (both < peak * FAINTEST) continue;
      const band = Math.min(BANDS.length - 1, Math.floor(Math.log2(both / peak / FAINTEST)));
      bands[pixel] = band;
      const edge = (column > 0 && bands[pixel - 1] !== band) || (row > 0 && bands[pixel - width] !== band);
      // Ground takes the colour of the side that lost more there, and only an even share is mixed.
      const blueness = clamp((blue / both - 0.3) / 0.4, 0, 1);
      const line = edge && band > 0 ? 0.35 : 0;
      for (let channel = 0; channel < 3; channel++) {
        const fill = (ramps.a[band]?.[channel] ?? 0) * blueness + (ramps.b[band]?.[channel] ?? 0) * (1 - blueness);
        data[pixel * 4 + channel] = fill * (1 - line) + (CONTOUR[channel] ?? 0) * line;
      }
      data[pixel * 4 + 3] = 255 * (OPACITY[band] ?? 0);
    }
  }
}
