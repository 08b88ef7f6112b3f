// A regiment's colors. From afar they are flown larger than life, so that its centre can be found.
import { step, type Point } from '@shared/geometry/point';
import type { Box } from '@shared/geometry/polygon';
import { FLAG_CLOTH } from '../figures/flags';
import type { Colors, Ranks } from '../scene';

interface Flying {
  flag: Colors;
  at: Point;
  /** Its scale across and down the screen. Less than 0, it flies to the left. */
  size: Point;
}

const LIFE_SIZE = 0.72;
const LEAST_PIXELS = 15;
const SIDE_ON = 0.75;

/** A pair fly apart; but where the line runs up the screen, both fly before it, clear of its letters. `pixel` is in inches. */
export function colorsOf({ pose, colors = [] }: Ranks, pixel: number): Flying[] {
  const size = Math.max(LIFE_SIZE, LEAST_PIXELS * pixel);
  const staves = colors.map(({ flag, ahead, right }) => ({ flag, at: step(pose.at, pose.facing, ahead, right) }));
  const [forward] = step([0, 0], pose.facing, 1);
  if (Math.abs(forward) < SIDE_ON)
    return staves
      .sort((a, b) => a.at[0] - b.at[0])
      .map((staff, n) => ({ ...staff, size: [n === 0 && staves.length > 1 ? -size : size, size] }));
  return staves
    .sort((a, b) => a.at[1] - b.at[1])
    .map(({ flag, at: [x, y] }, n) => ({ flag, at: [x, y + n * size], size: [Math.sign(forward) * size, size] }));
}

export function clothOf({ at: [x, y], size: [across, down] }: Omit<Flying, 'flag'>): Box {
  const edges = [x + FLAG_CLOTH.left * across, x + FLAG_CLOTH.right * across];
  return {
    left: Math.min(...edges),
    right: Math.max(...edges),
    top: y + FLAG_CLOTH.top * down,
    bottom: y + FLAG_CLOTH.bottom * down,
  };
}
