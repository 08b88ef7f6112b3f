// Ordnance from above, pointing along +x. Wheels are splayed, so that their spokes show.
import type { Point } from '@shared/geometry/point';
import { upTo } from '@shared/lists';
import type { ArmyUniform } from '@shared/scenario/uniforms';
import { PAINTS } from '../figures/kits';
import { limb, outlined, through } from '../figures/strokes';
import { casting, line, oval, shape, TAU, type Brush } from '../paint/brush';
import { tone } from '../paint/colour';
import { GUNMETAL } from './arms';
import type { Casting, Ordnance } from './castings';
import { dome } from './hats';
import { box, mirrored, paintBarrel, paintTyre, slab, WORKSHOPS } from './parts';

function paintWheels(g: Brush, x: number, half: number, radius: number, hex: string): void {
  limb(g, through(x, -half, x, half), hex, 0.1);
  for (const y of [-half, half]) {
    const rim = (turn: number): Point => [x + Math.cos(turn) * radius, y + Math.sin(turn) * radius * 0.26];
    const tyre = upTo(25).map((n) => rim((n * TAU) / 24));
    casting(g, 0.12, 0.06, 0.5, () => line(g, tyre, PAINTS.ink, 0.085));
    for (const n of upTo(12)) line(g, [[x, y], rim((n * TAU) / 12)], tone(hex, -0.25), 0.028);
    line(g, tyre, tone(hex, 0.2), 0.042);
    dome(g, x, y, 0.06, 0.06, GUNMETAL);
  }
}

function paintChest(g: Brush, rear: number, front: number, half: number, hex: string, y = 0): void {
  slab(g, box(rear, front, half, y), hex, 0.09);
  for (const hand of [-0.55, 0.55]) line(g, through(rear, y + hand * half, front, y + hand * half), GUNMETAL, 0.03);
}

type Workshop = (typeof WORKSHOPS)[ArmyUniform];

export function paintCannon(g: Brush, { paint, metal }: Workshop): void {
  slab(g, mirrored(0.3, 0.19, -0.35, 0.18, -0.55, 0.1, -1.15, 0.08), paint, 0.1);
  for (const x of [-0.62, -0.85, -1.08]) line(g, through(x, -0.085, x, 0.085), GUNMETAL, 0.04);
  paintWheels(g, 0, 0.43, 0.46, paint);
  limb(g, through(0.08, -0.17, 0.08, 0.17), metal, 0.06);
  dome(g, -0.47, 0, 0.06, 0.055, metal);
  paintBarrel(g, -0.42, 0.86, 0.125, 0.075, metal);
  for (const [x, girth] of through(-0.4, 0.135, 0.16, 0.115, 0.82, 0.1))
    paintBarrel(g, x, x + 0.06, girth, girth, metal);
}

const ORDNANCE: Record<Ordnance, (g: Brush, workshop: Workshop, piece: Casting) => void> = {
  bombard(g, { paint, metal }) {
    for (const x of [-0.7, -0.1, 0.5]) slab(g, box(x - 0.08, x + 0.08, 0.5), paint, 0.05, -0.15);
    slab(g, box(-0.85, 0.7, 0.36), paint, 0.08);
    slab(g, box(-1, -0.78, 0.46), paint, 0.12, 0.1);
    paintBarrel(g, -0.76, -0.2, 0.15, 0.17, metal);
    paintBarrel(g, -0.22, 0.85, 0.25, 0.28, metal);
    for (const x of [-0.2, 0.05, 0.3, 0.55, 0.8]) paintBarrel(g, x, x + 0.07, 0.3, 0.3, metal);
    oval(g, 0.89, 0, 0.05, 0.23, PAINTS.ink);
  },
  cannon: paintCannon,
  'field-gun'(g, { paint }, { turn }) {
    // The trail is closed for towing.
    const spread = turn === 0 ? 0.5 : 0.06;
    for (const hand of [-1, 1]) {
      casting(g, 0.08, 0.05, 0.5, () => limb(g, through(0, hand * 0.16, -1.1, hand * spread), paint, 0.09));
      slab(g, box(-1.18, -1.1, 0.12, hand * spread), paint);
      paintTyre(g, 0, hand * 0.48, 0.3);
    }
    slab(g, box(-0.15, 0.12, 0.38), paint, 0.05, -0.2);
    slab(g, mirrored(0.36, 0.18, 0.26, 0.52, 0.08, 0.54, 0.16, 0.18), paint, 0.16, 0.12);
    slab(g, box(-0.5, 0.55, 0.115), paint, 0.08, -0.08);
    paintBarrel(g, -0.36, 0.98, 0.075, 0.05, paint);
    paintBarrel(g, 0.94, 1.08, 0.075, 0.075, GUNMETAL);
    slab(g, box(-0.52, -0.32, 0.09), '#9aa0a6');
  },
  tripod(g, { paint }, { uniform }) {
    for (const [x, y] of through(0.42, -0.4, 0.42, 0.4, -0.55, 0))
      casting(g, 0.08, 0.04, 0.5, () => limb(g, through(0, 0, x, y), paint, 0.045));
    paintChest(g, -0.2, 0.04, 0.11, paint, 0.48);
    limb(g, through(-0.08, 0.05, -0.08, 0.38), '#efe2b8', 0.09);
    for (const n of upTo(6)) line(g, through(-0.14, 0.11 + n * 0.05, -0.02, 0.11 + n * 0.05), '#a87a22', 0.022);
    slab(g, box(-0.34, 0.1, 0.07), GUNMETAL, 0.1, 0.08);
    limb(g, through(-0.38, -0.09, -0.38, 0.09), PAINTS.stock, 0.04);
    paintBarrel(g, 0.6, 0.86, 0.025, 0.04, GUNMETAL);
    // An air-cooled gun has a slim, pierced jacket in place of the water can.
    if (uniform !== 'german-1940') paintBarrel(g, 0.08, 0.7, 0.095, 0.095, '#4d5538');
    else {
      paintBarrel(g, 0.08, 0.72, 0.055, 0.05, GUNMETAL);
      for (const n of upTo(6)) oval(g, 0.16 + n * 0.095, 0, 0.024, 0.018, PAINTS.ink);
    }
  },
  'rocket-frame'(g, { paint }) {
    for (const hand of [-1, 1])
      casting(g, 0.14, 0.05, 0.5, () => limb(g, through(0.3, 0, 0.05, hand * 0.4), paint, 0.04));
    for (const x of upTo(5).map((n) => n * 0.22 - 0.55)) limb(g, through(x, -0.12, x, 0.12), paint, 0.03);
    for (const y of [-0.11, 0.11]) {
      casting(g, 0.14, 0.05, 0.5, () => limb(g, through(-0.62, y, 0.3, y), '#e0c48a', 0.03));
      limb(g, through(0.2, y, 0.52, y), GUNMETAL, 0.085);
      shape(g, through(0.52, y - 0.06, 0.72, y, 0.52, y + 0.06), '#d9372a');
      outlined(g, 0.016);
    }
  },
  limber(g, { paint }) {
    limb(g, through(0, 0, 1.5, 0), paint, 0.05);
    limb(g, through(0.42, -0.55, 0.42, 0.55), paint, 0.05);
    paintWheels(g, 0, 0.5, 0.42, paint);
    paintChest(g, -0.2, 0.24, 0.33, paint);
  },
  stores(g, { paint, modern }, { uniform, arm }) {
    paintChest(g, -0.15, 0.15, 0.22, paint, -0.22);
    if (arm !== 'round') return;
    if (modern) {
      for (const y of [0.14, 0.26, 0.38]) limb(g, through(-0.12, y, 0.14, y), PAINTS.brass, 0.06);
      return;
    }
    const shot = uniform.endsWith('medieval') ? '#b9b5a8' : GUNMETAL;
    for (const [x, y] of through(-0.08, 0.2, -0.08, 0.38, 0.08, 0.29, -0.02, 0.29))
      casting(g, 0.05, 0.04, 0.5, () => dome(g, x, y, 0.09, 0.09, shot, 0.5));
  },
};

export const paintOrdnance = (g: Brush, kind: Ordnance, piece: Casting): void =>
  ORDNANCE[kind](g, WORKSHOPS[piece.uniform], piece);
