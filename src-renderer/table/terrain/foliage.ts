// A crown is a dome of lobes, and each lobe a dome of leaves, all lit by the same lamp.
import { clamp, type Point } from '@shared/geometry/point';
import { nth, upTo } from '@shared/lists';
import { haze, oval, stride, SUN, TAU, type Brush } from '../paint/brush';
import { seeded, type Chance } from '../paint/chance';
import { css, mix, rgb } from '../paint/colour';
import { motif, type Motif } from './patch';
import { blankSheet } from './sheet';

/** Shadow, body and highlight. */
const FOLIAGE = {
  oak: ['#14260f', '#3f6428', '#9ab654'],
  elm: ['#182a10', '#55752b', '#bcc866'],
  beech: ['#10231a', '#2f5730', '#7ba35a'],
  ash: ['#142a12', '#477a30', '#a6cf68'],
  hickory: ['#37300f', '#9a8a2a', '#ecd46c'],
  maple: ['#33230f', '#94622b', '#dfab58'],
  sumac: ['#2c2110', '#7a5c2c', '#c49f56'],
  sage: ['#222b16', '#6a773e', '#c3c784'],
} as const;

export type Species = keyof typeof FOLIAGE;

interface Habit {
  /** Rings of lobes, lowest first. */
  tiers: readonly (readonly [lobes: number, reach: number, lift: number])[];
  lobe: number;
  dabs: number;
  dab: number;
}

const TREE: Habit = {
  tiers: [
    [11, 0.7, 0],
    [7, 0.42, 0.1],
    [2, 0.14, 0.17],
  ],
  lobe: 0.28,
  dabs: 130,
  dab: 0.036,
};
const BUSH: Habit = {
  tiers: [
    [6, 0.55, 0.03],
    [2, 0.2, 0.16],
  ],
  lobe: 0.42,
  dabs: 44,
  dab: 0.09,
};

const SHADES = 40;
const facing = (point: Point): number => point[0] * SUN[0] + point[1] * SUN[1];

function paintLeaf(g: Brush, at: Point, angle: number, length: number, fill: string): void {
  g.beginPath();
  g.moveTo(...at);
  g.quadraticCurveTo(...stride(at, angle, length * 0.45, length * 0.55), ...stride(at, angle, length));
  g.quadraticCurveTo(...stride(at, angle, length * 0.45, -length * 0.55), ...at);
  g.fillStyle = fill;
  g.fill();
}

/** Fills the unit circle. Seen closely, each dab becomes a spray of leaves. */
function paintCrown(g: Brush, species: Species, habit: Habit, chance: Chance, pixels: number): void {
  const dark = rgb(FOLIAGE[species][0]);
  const body = rgb(FOLIAGE[species][1]);
  const light = rgb(FOLIAGE[species][2]);
  const shades = upTo(SHADES + 1).map((n) =>
    css(n < SHADES / 2 ? mix(dark, body, (n * 2) / SHADES) : mix(body, light, (n * 2) / SHADES - 1)),
  );
  const shade = (lit: number): string => nth(shades, Math.round(clamp(lit, 0, 1) * SHADES));
  const dabPixels = habit.dab * pixels;
  const thinning = dabPixels < 1.3 ? 2 : 1;
  const turn = chance() * TAU;
  oval(g, 0, 0, 0.74, 0.74, css(dark));
  for (const [lobes, reach, lift] of habit.tiers) {
    for (let n = 0; n < lobes; n++) {
      const lobe = stride([0, 0], turn + ((n + chance.spread(0.3)) * TAU) / lobes, reach * chance.range(0.86, 1.14));
      const size = habit.lobe * chance.range(0.82, 1.18);
      haze(g, lobe[0] + 0.05, lobe[1] + 0.06, size * (reach < 0.5 ? 1.4 : 1), dark, 0.85, 0.55);
      oval(g, ...lobe, size * 0.85, size * 0.85, shade(0.3 + lift + facing(lobe) * 0.25));
      for (let dab = habit.dabs; dab > 0; dab--) {
        const out = Math.sqrt(dab / habit.dabs);
        const angle = chance() * TAU;
        const offset = stride([0, 0], angle, out);
        const radius = habit.dab * chance.range(0.66, 1.34) * Math.sqrt(thinning);
        const lit = 0.5 + lift + facing(lobe) * 0.3 + facing(offset) * 0.24 - out * out * 0.13 + chance.spread(0.13);
        if (dab % thinning) continue;
        const at: Point = [lobe[0] + offset[0] * size, lobe[1] + offset[1] * size];
        if (dabPixels < 4) {
          oval(g, ...at, radius, radius * 0.75, shade(lit), angle * 7);
          continue;
        }
        oval(g, at[0] + radius * 0.2, at[1] + radius * 0.25, radius * 0.85, radius * 0.85, shade(lit - 0.16));
        for (let leaf = 0; leaf < 3; leaf++) {
          const way = angle + (leaf - 1) * 1.5 + dab;
          paintLeaf(g, at, way, radius * 1.4, shade(lit + 0.04 + facing(stride([0, 0], way, 0.07))));
        }
      }
    }
  }
}

const SHADOW = rgb('#0c100a');

export const bushOf = (species: Species): Motif =>
  motif(4, (g, chance, pixels) => {
    haze(g, 0.28, 0.36, 1.3, SHADOW, 0.62, 0.55);
    paintCrown(g, species, BUSH, chance, pixels);
  });

/** A canopy's picture is square, and lies off centre to hold the shadow. Both are in radii. */
export const CANOPY_MARGIN = 1.2;
export const CANOPY_SIDE = 2.85;

export interface Canopy {
  species: Species;
  variant: number;
}

export function paintCanopy({ species, variant }: Canopy, radiusPixels: number): ImageBitmap {
  const side = Math.round(radiusPixels * CANOPY_SIDE);
  const g = blankSheet(side, side);
  g.scale(side / CANOPY_SIDE, side / CANOPY_SIDE);
  g.translate(CANOPY_MARGIN, CANOPY_MARGIN);
  const chance = seeded(variant * 7001 + species.charCodeAt(0) * 131);
  const [x, y] = [-SUN[0] * 0.45, -SUN[1] * 0.45];
  haze(g, x, y, 1.2, SHADOW, 0.5, 0.55);
  for (let n = 0; n < 9; n++) haze(g, ...stride([x, y], (n * TAU) / 9, chance.range(0.6, 0.78)), 0.46, SHADOW, 0.3);
  paintCrown(g, species, TREE, chance, radiusPixels);
  return g.canvas.transferToImageBitmap();
}
