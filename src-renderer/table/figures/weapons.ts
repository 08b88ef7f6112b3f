import { between, type Point } from '@shared/geometry/point';
import { angleOf, casting, haze, line, oval, placed, type Brush } from '../paint/brush';
import { tone } from '../paint/colour';
import { PAINTS } from './kits';
import { limb, through } from './strokes';

/** From the butt or hilt to the muzzle or point. */
export type Ends = readonly [Point, Point];

const MAPLE = '#c58a3e';

const glint = (g: Brush, at: Point): void => haze(g, ...at, 0.07, [255, 255, 255], 0.95, 0.15);

export function paintMusket(g: Brush, [butt, muzzle]: Ends, bayonet: boolean): void {
  const at = (share: number): Point => between(butt, muzzle, share);
  casting(g, 0.13, 0.04, 0.5, () => line(g, [butt, muzzle], PAINTS.ink, 0.08));
  line(g, [butt, at(0.25)], PAINTS.stock, 0.07);
  line(g, [butt, at(0.85)], tone(PAINTS.stock, 0.08), 0.054);
  if (bayonet) line(g, [muzzle, at(1.24)], '#2c2e30', 0.046);
  line(g, [at(0.5), at(bayonet ? 1.24 : 1)], PAINTS.steel, 0.022);
  oval(g, ...at(0.33), 0.026, 0.026, PAINTS.brass);
  glint(g, at(0.88));
}

/** A long rifle: slim, in pale maple, with a brass patch box and a browned barrel. */
export function paintRifle(g: Brush, [butt, muzzle]: Ends): void {
  const at = (share: number): Point => between(butt, muzzle, share);
  casting(g, 0.13, 0.04, 0.5, () => line(g, [butt, at(1.22)], PAINTS.ink, 0.066));
  limb(g, [butt, at(0.22)], MAPLE, 0.055);
  line(g, [butt, at(1.12)], MAPLE, 0.042);
  line(g, [at(0.4), at(1.22)], '#3d3a3c', 0.02);
  line(g, [at(0.03), at(0.16)], PAINTS.brass, 0.028);
  glint(g, at(1.1));
}

export function paintPistol(g: Brush, [butt, muzzle]: Ends): void {
  casting(g, 0.13, 0.04, 0.5, () => limb(g, [butt, muzzle], PAINTS.stock, 0.045));
  line(g, [between(butt, muzzle, 0.35), muzzle], PAINTS.steel, 0.026);
  oval(g, ...butt, 0.036, 0.036, PAINTS.brass);
  glint(g, muzzle);
}

export function paintRammer(g: Brush, [foot, head]: Ends): void {
  casting(g, 0.13, 0.04, 0.5, () => limb(g, [between(foot, head, -0.2), head], '#c9a56c', 0.028));
  limb(g, [between(foot, head, 0.92), between(foot, head, 1.1)], '#e4dcc6', 0.085);
}

export function paintSword(g: Brush, [hilt, point]: Ends): void {
  casting(g, 0.13, 0.04, 0.5, () => line(g, [hilt, point], '#4a4f55', 0.05));
  line(g, [hilt, point], '#f4f7fa', 0.028);
  oval(g, ...hilt, 0.05, 0.05, PAINTS.brass);
  glint(g, between(hilt, point, 0.75));
}

/** Held flat, so that its curve shows from above. A drawn bow has an arrow on the string. */
export function paintBow(g: Brush, [nock, grip]: Ends, drawn: boolean): void {
  placed(g, grip, angleOf(nock, grip), () => {
    const bend = drawn ? 0.16 : 0.1;
    const pull = drawn ? 0.36 : bend;
    const stave = [-3, -2, -1, 0, 1, 2, 3].map((n): Point => [-bend * (n / 3) ** 2, n * 0.11]);
    line(g, through(-bend, -0.33, -pull, 0, -bend, 0.33), PAINTS.pipeclay, 0.012);
    casting(g, 0.13, 0.04, 0.5, () => line(g, stave, PAINTS.ink, 0.06));
    limb(g, stave, '#c08a45', 0.032);
    if (!drawn) return;
    limb(g, through(-pull, 0, 0.24, 0), '#e2cf9f', 0.012);
    oval(g, 0.26, 0, 0.05, 0.02, PAINTS.steel);
  });
}

export function paintQuiver(g: Brush): void {
  for (const y of [0.17, 0.21, 0.25]) line(g, through(-0.23, 0.1, -0.1 - y * 0.6, y + 0.05), PAINTS.pipeclay, 0.022);
  limb(g, through(-0.21, -0.16, -0.24, 0.13), '#a9763f', 0.07);
}
