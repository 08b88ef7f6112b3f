// A regiment's colors. From afar they are flown larger than life, so that its centre can be found.
import { step, type Point } from '@shared/geometry/point';
import type { Box } from '@shared/geometry/polygon';
import { FLAG_CLOTH } from '../figures/flags';
import type { Colors, Ranks } from '../scene';

interface Flying {
  flag: Colors;
  at: Point;
  /** Its scale across and down the screen. Of a pair, the left one flies to the left. */
  size: Point;
}

const LIFE_SIZE = 0.72;
const LEAST_PIXELS = 15;

/** `pixel` is in inches. */
export function colorsOf({ pose, colors = [] }: Ranks, pixel: number): Flying[] {
  const size = Math.max(LIFE_SIZE, LEAST_PIXELS * pixel);
  return colors
    .map(({ flag, ahead, right }) => ({ flag, at: step(pose.at, pose.facing, ahead, right) }))
    .sort((a, b) => Math.round((a.at[0] - b.at[0]) * 100))
    .map((staff, n) => ({ ...staff, size: [n === 0 && colors.length > 1 ? -size : size, size] }));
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
