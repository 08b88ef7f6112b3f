// Horses and cannon for men in the uniforms of `kits.ts`.
import { paintCannon } from '../armies/guns';
import { paintMount } from '../armies/horse';
import { placed, type Brush } from '../paint/brush';
import { tone } from '../paint/colour';
import type { Figure, Singles } from '../scene';
import { paintBase } from './bases';
import { coatOf, PAINTS, type Kit } from './kits';
import { paintMan } from './man';

const HORSES = ['#7a4526', '#5a3320', '#96562a', '#3a2c26', '#6b3d22', '#b9b2a4'];
/** The base that a man on foot would have, to be of a size with his horse. */
const RIDERS_BASE = 0.76;

export function paintHorseman(g: Brush, figure: Figure, kit: Kit, base: number, firing: boolean): void {
  const { ahead, right, seed } = figure;
  const regular = kit.dress === 'regular';
  const saddlecloth = regular ? tone(coatOf(kit, seed), -0.3) : kit.trim;
  placed(g, [ahead, right], 0, () => {
    g.scale(base * 0.97, base * 0.97);
    paintMount(g, seed, { horses: HORSES, saddlecloth, facings: regular ? PAINTS.pipeclay : kit.legs, legs: kit.legs });
    paintMan(g, { ...figure, ahead: -0.05, right: 0 }, kit, RIDERS_BASE, firing, true);
  });
}

const CARRIAGES: Partial<Record<Singles['uniform'], string>> = {
  'us-regular': '#6f93b8',
  'british-regular': '#8a929b',
};
/** From its axle, at full size. */
const CANNON = { muzzle: 0.9, length: 2.1, width: 2 };

/** The cannon on the base that it shares with its crew. */
export function paintGun(g: Brush, { frontage, depth, uniform }: Singles): void {
  placed(g, [-depth / 2, 0], 0, () => paintBase(g, depth, frontage, 5));
  const size = Math.min(depth / CANNON.length, frontage / CANNON.width, 1.25);
  placed(g, [-CANNON.muzzle * size, 0], 0, () => {
    g.scale(size, size);
    paintCannon(g, { paint: CARRIAGES[uniform] ?? '#96683a', metal: '#dcab45' });
  });
}
