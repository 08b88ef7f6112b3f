// One picture of part of the table, and the ways of painting on it that come out alike in every tile.
import type { Point } from '@shared/geometry/point';
import { boxOf, type Box } from '@shared/geometry/polygon';
import type { Brush } from '../paint/brush';
import { seeded, type Chance } from '../paint/chance';
import { blankSheet } from './sheet';
import type { Site } from './site';

export interface Patch {
  /** One unit is one inch. */
  g: Brush;
  site: Site;
  box: Box;
  pixelsPerInch: number;
}

/** Something that stands in one place. It is painted in every tile that its box touches. */
export interface Prop {
  box: Box;
  paint(patch: Patch): void;
}

function scramble(a: number, b: number, c: number): number {
  let bits = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b + 0x3c6e, 0x165667b1) ^ Math.imul(c + 0x51ed, 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  return (bits ^ (bits >>> 13)) >>> 1;
}

/** Chance that depends on the place alone. */
export const chanceAt = (x: number, y: number, salt = 0): Chance =>
  seeded(scramble(Math.round(x * 512), Math.round(y * 512), salt));

/** `reach` must allow for its shadow. */
export function prop(points: readonly Point[], reach: number, paint: (patch: Patch, chance: Chance) => void): Prop {
  const box = boxOf(points, reach);
  return { box, paint: (patch) => paint(patch, chanceAt(box.left, box.bottom)) };
}

interface Sowing {
  /** Tells this scatter from the others. */
  salt: number;
  perSquareInch: number;
  /** How far the painting of one item can stray from its place. */
  reach: number;
}

/** Visits the same points, in the same order and with the same rolls, whatever the tile and the zoom. */
export function scatter(
  { box, site }: Patch,
  { salt, perSquareInch, reach }: Sowing,
  visit: (x: number, y: number, roll: number) => void,
): void {
  const count = Math.max(4, Math.round(perSquareInch));
  const side = Math.sqrt(count / perSquareInch);
  for (let row = Math.floor((box.top - reach) / side); row * side < box.bottom + reach; row++) {
    for (let column = Math.floor((box.left - reach) / side); column * side < box.right + reach; column++) {
      const chance = seeded(scramble(column, row, site.table.seed * 64 + salt));
      for (let n = 0; n < count; n++) {
        const x = (column + chance()) * side;
        const y = (row + chance()) * side;
        const roll = chance();
        if (x > box.left - reach && x < box.right + reach && y > box.top - reach && y < box.bottom + reach) {
          visit(x, y, roll);
        }
      }
    }
  }
}

/** Stamps a motif `size` inches in radius. */
export type Motif = (patch: Patch, x: number, y: number, size: number) => void;

/** The room round a motif's unit circle, for its shadow. */
const MOTIF_REACH = 1.7;

/** A small thing that is wanted by the thousand: a few variants are painted once for each size, then stamped. */
export function motif(variants: number, paint: (g: Brush, chance: Chance, pixels: number) => void): Motif {
  const sprites = new Map<number, ImageBitmap>();
  return ({ g, pixelsPerInch }, x, y, size) => {
    const variant = scramble(Math.round(x * 512), Math.round(y * 512), 1) % variants;
    const pixels = 2 ** Math.max(1, Math.ceil(Math.log2(size * pixelsPerInch)));
    const key = pixels * variants + variant;
    let sprite = sprites.get(key);
    if (!sprite) {
      const side = Math.ceil(pixels * MOTIF_REACH * 2);
      const sheet = blankSheet(side, side);
      const scale = side / 2 / MOTIF_REACH;
      sheet.setTransform(scale, 0, 0, scale, side / 2, side / 2);
      paint(sheet, seeded(scramble(variant, variants, 2)), pixels);
      sprite = sheet.canvas.transferToImageBitmap();
      sprites.set(key, sprite);
    }
    const reach = size * MOTIF_REACH;
    g.drawImage(sprite, x - reach, y - reach, reach * 2, reach * 2);
  };
}
