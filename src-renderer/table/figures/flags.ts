import { between, step, type Point } from '@shared/geometry/point';
import type { Box, Polygon } from '@shared/geometry/polygon';
import { nth, upTo } from '@shared/lists';
import { casting, oval, shape, type Brush } from '../paint/brush';
import { tone } from '../paint/colour';
import type { Colors } from '../scene';
import { PAINTS } from './kits';
import { limb, outlined, through } from './strokes';

const RED = '#bd2d2a';
const WHITE = PAINTS.pipeclay;
const BLUE = '#22386f';
const GOLD = '#f0c63c';
const SIZE = 1.45;
const FOOT: Point = [0, 0];
/** The staff leans away from its bearer, so that the cloth shows from above. */
const TOP: Point = [SIZE * 0.16, -SIZE * 1.25];

/** All that `paintFlag` may touch, about the foot of the staff. */
export const FLAG_EXTENT: Box = { left: -0.2, top: -2, right: 2.4, bottom: 0.4 };
export const FLAG_CLOTH: Box = { left: 0.1, top: -1.8, right: 1.6, bottom: -0.5 };

/** A piece of cloth. Its corners are (u, v), each from 0 to 1 from the top of the hoist. */
type Patch = readonly [colour: string, corners: Polygon];

const panel = (left: number, top: number, right: number, bottom: number): Polygon =>
  through(left, top, right, top, right, bottom, left, bottom);

const cross = (colour: string, half: number): Patch[] => [
  [colour, panel(0.5 - half * 0.75, 0, 0.5 + half * 0.75, 1)],
  [colour, panel(0, 0.5 - half, 1, 0.5 + half)],
];

function star([u, v]: Point, size = 1): Patch {
  const points = upTo(10).map((i) => step([0, 0], i * 36 - 90, (i % 2 ? 0.022 : 0.054) * size));
  return [WHITE, points.map(([x, y]) => [u + x * 0.75, v + y])];
}

/** One side of a lily, from its tip to its foot. */
const LILY = [
  ...through(0, -1, 0.24, -0.55, 0.1, 0.1, 0.4, -0.35, 0.78, -0.3, 0.85, 0.1, 0.6, 0.3, 0.55, 0),
  ...through(0.3, 0.22, 0.42, 0.26, 0.42, 0.42, 0.16, 0.44, 0.42, 0.8, 0.12, 0.68, 0, 1),
];

const lily = ([u, v]: Point): Patch => [
  GOLD,
  [...LILY, ...LILY.map(([x, y]): Point => [-x, y]).toReversed()].map(([x, y]) => [u + x * 0.16, v + y * 0.23]),
];

/** The left half of an eagle displayed, from its head to its tail. */
const EAGLE = through(0.48, 0.2, 0.44, 0.26, 0.44, 0.35, 0.18, 0.2, 0.22, 0.42, 0.4, 0.55, 0.37, 0.7, 0.48, 0.66);

const WHOLE = panel(0, 0, 1, 1);

const STRIPES: Patch[] = [
  [RED, WHOLE],
  ...upTo(6).map((n): Patch => [WHITE, panel(0, (n * 2 + 1) / 13, 1, (n * 2 + 2) / 13)]),
  [BLUE, panel(0, 0, 0.42, 7 / 13)],
];

const saltire = (colour: string, width: number): Patch[] => {
  const arm = through(0, 0, width, 0, 1, 1 - width, 1, 1, 1 - width, 1, 0, width);
  return [
    [colour, arm],
    [colour, arm.map(([u, v]) => [u, 1 - v])],
  ];
};

const DESIGNS: Record<Colors, readonly Patch[]> = {
  // Thirteen stars, in rows of three and two.
  us: [...STRIPES, ...upTo(13).map((n) => star([0.07 + ((n * 2) % 5) * 0.07, 0.07 + Math.floor((n * 2) / 5) * 0.1]))],
  // The Union flag as it was until 1801, without St Patrick's saltire.
  british: [[BLUE, WHOLE], ...saltire(WHITE, 0.07), ...cross(WHITE, 0.135), ...cross(RED, 0.085)],
  'st-george': [[WHITE, WHOLE], ...cross(RED, 0.11)],
  'fleur-de-lis': [['#2748a4', WHOLE], ...through(0.25, 0.3, 0.75, 0.3, 0.5, 0.7).map(lily)],
  'union-jack': [
    [BLUE, WHOLE],
    ...saltire(WHITE, 0.1),
    ...saltire(RED, 0.036),
    ...cross(WHITE, 0.15),
    ...cross(RED, 0.09),
  ],
  tricolour: ['#2748a4', WHITE, RED].map((colour, n) => [colour, panel(n / 3, 0, 1, 1)]),
  'stars-and-stripes': [
    ...STRIPES,
    ...upTo(35).map((n) => star([0.042 + (n % 7) * 0.056, 0.07 + Math.floor(n / 7) * 0.1], 0.62)),
  ],
  'stars-and-bars': [
    [RED, WHOLE],
    [WHITE, panel(0, 1 / 3, 1, 2 / 3)],
    [BLUE, panel(0, 0, 0.45, 2 / 3)],
    ...upTo(7).map((n) => {
      const [x, y] = step([0, 0], (n * 360) / 7 - 90, 0.21);
      return star([0.225 + x * 0.7, 1 / 3 + y], 1.25);
    }),
  ],
  // An eagle with a shield on its breast, over a scroll, in a gold fringe.
  'union-regimental': [
    [GOLD, WHOLE],
    [BLUE, panel(0, 0.05, 0.96, 0.95)],
    [GOLD, [...EAGLE, ...EAGLE.map(([u, v]): Point => [0.96 - u, v]).toReversed()]],
    [WHITE, through(0.43, 0.4, 0.53, 0.4, 0.53, 0.54, 0.48, 0.6, 0.43, 0.54)],
    [RED, panel(0.24, 0.75, 0.72, 0.83)],
  ],
  'confederate-regimental': [
    [WHITE, WHOLE],
    [RED, panel(0.03, 0.04, 0.97, 0.96)],
    ...saltire(WHITE, 0.15),
    ...saltire(BLUE, 0.11),
    ...[0.14, 0.26, 0.38, 0.5, 0.62, 0.74, 0.86].flatMap((u) => [star([u, u]), star([u, 1 - u])]),
  ],
  balkenkreuz: [
    ['#6b747c', WHOLE],
    ...(
      [
        [WHITE, 0.19],
        [PAINTS.ink, 0.1],
      ] as const
    ).flatMap(([colour, half]): Patch[] => [
      [colour, panel(0.5 - half * 0.72, 0.08, 0.5 + half * 0.72, 0.92)],
      [colour, panel(0.2, 0.5 - half, 0.8, 0.5 + half)],
    ]),
  ],
};

function cloth(u: number, v: number): Point {
  const [x, y] = between(TOP, FOOT, v * 0.58);
  return [x + u * SIZE * (1 - v * 0.08), y + (Math.sin(u * 8 + v * 2) * 0.07 * Math.sqrt(u) + u * 0.16) * SIZE];
}

const draped = (corners: Polygon): Point[] =>
  corners.flatMap((corner, i) => upTo(24).map((n) => cloth(...between(nth(corners, i - 1), corner, n / 24))));

export function paintFlag(g: Brush, flag: Colors): void {
  casting(g, SIZE * 0.4, SIZE * 0.12, 0.5, () => shape(g, draped(WHOLE), PAINTS.ink));
  outlined(g, SIZE * 0.04);
  for (const [colour, corners] of DESIGNS[flag]) shape(g, draped(corners), colour);
  const folds = g.createLinearGradient(...TOP, TOP[0] + SIZE * 0.9, TOP[1] + SIZE * 0.3);
  for (const u of upTo(17).map((n) => n / 16)) {
    const light = Math.cos(u * 8) * 0.22 - 0.09;
    folds.addColorStop(u, tone(WHITE, Math.sign(light), Math.abs(light)));
  }
  shape(g, draped(WHOLE), folds);
  limb(g, [FOOT, TOP], '#8a5f30', SIZE * 0.03);
  oval(g, ...TOP, SIZE * 0.045, SIZE * 0.045, PAINTS.brass);
}
