// Horses from above, facing +x, with the saddle at the origin.
import type { Point } from '@shared/geometry/point';
import { nth } from '@shared/lists';
import { PAINTS } from '../figures/kits';
import { limb, outlined, through } from '../figures/strokes';
import { casting, line, modelled, oval, placed, shape, type Brush } from '../paint/brush';
import { seeded, type Chance } from '../paint/chance';
import { tone } from '../paint/colour';
import type { Casting } from './castings';
import { MAIL } from './dress';
import { dome } from './hats';
import { blazon } from './heraldry';
import { BOOTS, dressOf, paintBust } from './soldier';

/** One side of each outline, from the front to the back. */
const BODY = through(0.44, 0.05, 0.36, 0.21, 0.12, 0.22, -0.15, 0.22, -0.45, 0.28, -0.68, 0.2, -0.73, 0.03);
const NECK = through(0.68, 0.03, 0.6, 0.07, 0.42, 0.1, 0.22, 0.15, 0.16, 0.03);
const HEAD = through(0.4, 0.03, 0.38, 0.08, 0.24, 0.065, 0.1, 0.135, -0.03, 0.1, -0.05, 0.02);
const TRAPPER = through(0.5, 0.08, 0.44, 0.3, 0.15, 0.32, -0.1, 0.29, -0.45, 0.38, -0.8, 0.33, -0.8, 0.05);

/** A smooth outline that is the same on both sides. */
function traceBoth(g: Brush, side: readonly Point[]): void {
  const points = [...side, ...side.map(([x, y]): Point => [x, -y]).toReversed()];
  const middle = (i: number): Point => {
    const [a, b] = [nth(points, i - 1), nth(points, i % points.length)];
    return [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
  };
  g.beginPath();
  g.moveTo(...middle(0));
  points.forEach((point, i) => g.quadraticCurveTo(...point, ...middle(i + 1)));
}

function hide(g: Brush, side: readonly Point[], hex: string, x: number, radius: number): void {
  traceBoth(g, side);
  g.fillStyle = modelled(g, x, 0, radius, hex, 0.28);
  g.fill();
  outlined(g, 0.026);
}

function paintLegs(g: Brush, hex: string, chance: Chance): void {
  const lead = chance() < 0.5 ? 1 : -1;
  for (const leg of [
    through(0.3, lead * 0.13, 0.47, lead * 0.19),
    through(-0.55, -lead * 0.17, -0.86, -lead * 0.18),
    through(-0.55, lead * 0.17, -0.75, lead * 0.19),
  ]) {
    limb(g, leg, hex, 0.055);
    oval(g, ...nth(leg, -1), 0.045, 0.04, BOOTS);
  }
}

/** `barding` is the field of a knight's arms. */
function paintHorse(g: Brush, seed: number, hides: readonly string[], barding?: string): void {
  const chance = seeded(seed + 11);
  const hex = chance.pick(hides);
  const hair = tone(hex, -0.62);
  const swish = chance.spread(0.09);
  paintLegs(g, hex, chance);
  casting(g, 0.17, 0.12, 0.55, () => hide(g, barding ? TRAPPER : BODY, hex, -0.3, 0.62));
  if (barding) blazon(g, 0.8, 0.36, barding, seed);
  else line(g, through(-0.36, 0, -0.66, 0), tone(hex, -0.3), 0.018);
  shape(g, through(-0.66, 0, -0.8, swish - 0.06, -0.98, swish * 2, -0.8, swish + 0.06), hair);
  outlined(g, 0.016);
  casting(g, 0.06, 0.06, 0.4, () => hide(g, NECK, barding ?? hex, 0.42, 0.3));
  placed(g, [0.6, 0], chance.spread(0.22), () => {
    casting(g, 0.16, 0.08, 0.45, () => hide(g, HEAD, hex, 0.12, 0.4));
    if (barding) limb(g, through(0.06, 0, 0.28, 0), MAIL, 0.075);
    else if (chance() < 0.55) line(g, through(0.09, 0, 0.33, 0), PAINTS.pipeclay, 0.038);
    line(g, through(0.28, -0.06, 0.28, 0.06), PAINTS.ink, 0.018);
    for (const hand of [-1, 1]) {
      shape(g, through(0.04, hand * 0.04, -0.06, hand * 0.17, -0.03, hand * 0.03), hex);
      outlined(g, 0.016);
      oval(g, 0.11, hand * 0.1, 0.02, 0.013, PAINTS.ink);
      line(g, through(-0.08, hand * 0.07, -0.45, hand * 0.15), PAINTS.ink, 0.012);
    }
  });
  if (!barding) line(g, through(0.62, 0, 0.45, 0.02, 0.24, 0.01), hair, 0.055);
}

export function paintDraughtHorse(g: Brush, horse: Casting): void {
  paintHorse(g, horse.seed, dressOf(horse).horses);
  limb(g, through(0.25, -0.19, 0.33, -0.1, 0.33, 0.1, 0.25, 0.19), PAINTS.leather, 0.05);
  for (const x of [-0.02, -0.46]) line(g, through(x, -0.22, x, 0.22), BOOTS, x < -0.1 ? 0.03 : 0.08);
  for (const hand of [-1, 1]) limb(g, through(0.25, hand * 0.2, -0.45, hand * 0.28, -1, hand * 0.24), '#c9ae78', 0.01);
}

interface Saddlery {
  horses: readonly string[];
  facings: string;
  saddlecloth: string;
  legs: string;
}

/** A saddled horse, and its rider from the waist down. */
export function paintMount(g: Brush, seed: number, saddlery: Saddlery, barded = false): void {
  const { horses, facings, saddlecloth, legs } = saddlery;
  paintHorse(g, seed, horses, barded ? facings : undefined);
  if (!barded) {
    shape(g, through(0.16, -0.24, 0.16, 0.24, -0.44, 0.29, -0.34, 0, -0.44, -0.29), saddlecloth);
    outlined(g, 0.05);
    g.strokeStyle = facings;
    g.lineWidth = 0.026;
    g.stroke();
    limb(g, through(-0.35, -0.13, -0.35, 0.13), saddlecloth, 0.09);
  }
  for (const hand of [-1, 1]) {
    dome(g, 0.19, hand * 0.28, 0.09, 0.042, barded ? MAIL : BOOTS);
    limb(g, through(-0.08, hand * 0.12, 0.12, hand * 0.25), legs, 0.1);
  }
  casting(g, 0.13, 0.1, 0.55, () => oval(g, -0.1, 0, 0.12, 0.24, PAINTS.ink));
}

export function paintRider(g: Brush, rider: Casting, firing: boolean): void {
  const dress = dressOf(rider);
  paintMount(g, rider.seed, dress, dress.harness === 'plate');
  placed(g, [-0.07, 0], 0, () => {
    g.scale(0.95, 0.95);
    paintBust(g, rider, firing);
  });
}
