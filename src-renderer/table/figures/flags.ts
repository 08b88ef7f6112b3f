import { between, type Point } from '@shared/geometry/point';
import type { Box } from '@shared/geometry/polygon';
import { upTo } from '@shared/lists';
import type { Flag } from '@shared/scenario/uniforms';
import { casting, oval, shape, type Brush } from '../paint/brush';
import { tone } from '../paint/colour';
import { PAINTS } from './kits';
import { limb, outlined } from './strokes';

const RED = '#bd2d2a';
const WHITE = PAINTS.pipeclay;
const BLUE = '#22386f';
const SIZE = 1.45;
const THREADS = 52;
const FOOT: Point = [0, 0];
/** The staff leans away from its bearer, so that the cloth shows from above. */
const TOP: Point = [SIZE * 0.16, -SIZE * 1.25];

/** All that `paintFlag` may touch, about the foot of the staff. */
export const FLAG_EXTENT: Box = { left: -0.2, top: -2, right: 2.4, bottom: 0.4 };
export const FLAG_CLOTH: Box = { left: 0.1, top: -1.8, right: 1.6, bottom: -0.5 };

/** The colour of the cloth at (u, v), each from 0 to 1 from the top of the hoist. */
const DESIGNS: Record<Flag, (u: number, v: number) => string> = {
  us(u, v) {
    if (u > 22 / THREADS || v > 7 / 13) return Math.floor(v * 13) % 2 ? WHITE : RED;
    const row = Math.floor((v * 13 * 5) / 7);
    const across = (u * THREADS) / 7.33 + (row % 2) * 0.5;
    const star = Math.hypot(((across % 1) - 0.5) * 1.3, (((v * 13 * 5) / 7) % 1) - 0.5) < 0.27;
    return star && across > 0.2 + (row % 2) && across < 3 ? WHITE : BLUE;
  },
  // The Union flag as it was until 1801, without St Patrick's saltire.
  british(u, v) {
    const x = Math.abs(u - 0.5);
    const y = Math.abs(v - 0.5);
    if (x < 0.06 || y < 0.08) return RED;
    return x < 0.1 || y < 0.135 || Math.abs(x - y) < 0.07 ? WHITE : BLUE;
  },
};

function cloth(u: number, v: number): Point {
  const [x, y] = between(TOP, FOOT, v * 0.58);
  return [x + u * SIZE * (1 - v * 0.08), y + (Math.sin(u * 8 + v * 2) * 0.07 * Math.sqrt(u) + u * 0.16) * SIZE];
}

export function paintFlag(g: Brush, flag: Flag): void {
  const edge = (v: number): Point[] => upTo(THREADS + 1).map((i) => cloth(i / THREADS, v));
  casting(g, SIZE * 0.4, SIZE * 0.12, 0.5, () => shape(g, [...edge(0), ...edge(1).reverse()], PAINTS.ink));
  outlined(g, SIZE * 0.04);
  const thread = 1 / THREADS;
  for (const u of upTo(THREADS).map((i) => i * thread)) {
    for (const v of upTo(THREADS).map((j) => j * thread)) {
      const [far, low] = [Math.min(1, u + 3 * thread), Math.min(1, v + 3 * thread)];
      const colour = tone(DESIGNS[flag](u + thread / 2, v + thread / 2), Math.cos(u * 8 + v * 2) * 0.2 - 0.08);
      shape(g, [cloth(u, v), cloth(far, v), cloth(far, low), cloth(u, low)], colour);
    }
  }
  limb(g, [FOOT, TOP], '#8a5f30', SIZE * 0.03);
  oval(g, ...TOP, SIZE * 0.045, SIZE * 0.045, PAINTS.brass);
}
