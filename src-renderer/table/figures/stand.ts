import { step, type Point } from '@shared/geometry/point';
import { boxOf, rectangle, type Box, type Polygon } from '@shared/geometry/polygon';
import { elementExtent, paintElement } from '../armies/element';
import { placed, type Brush } from '../paint/brush';
import type { Element, Figure, Singles, Stand } from '../scene';
import { paintBase, paintRoom } from './bases';
import { paintGun, paintHorseman } from './horse-and-guns';
import { KITS } from './kits';
import { paintMan } from './man';

export const footprintOf = ({ pose, frontage, depth }: Stand, margin = 0): Polygon =>
  rectangle({ at: step(pose.at, pose.facing, margin), facing: pose.facing }, frontage + 2 * margin, depth + 2 * margin);

export const placeOf = ({ pose }: Stand, { ahead, right }: Pick<Figure, 'ahead' | 'right'>): Point =>
  step(pose.at, pose.facing, ahead, right);

export const isElement = (stand: Stand): stand is Element => 'castings' in stand;

/** The men with nobody straight in front of them. From a building, everyone has a loophole. */
export const firersOf = ({ figures, base, indoors }: Singles): Figure[] =>
  figures.filter(
    (man) =>
      indoors === true ||
      !figures.some((other) => other.ahead > man.ahead + base / 2 && Math.abs(other.right - man.right) < base / 2),
  );

/** All that `paintStand` may touch, with muskets and shadows, in the stand's own frame. */
export function extentOf(stand: Singles | Element): Box {
  if (isElement(stand)) return elementExtent(stand);
  const { frontage, depth, figures, base } = stand;
  const men = boxOf(
    figures.map(({ ahead, right }) => [ahead, right]),
    stand.mounted ? base * 1.4 : base,
  );
  return {
    left: Math.min(men.left, -depth - 0.4),
    right: Math.max(men.right + base * 0.55, 0.4),
    top: Math.min(men.top, -frontage / 2 - 0.4),
    bottom: Math.max(men.bottom, frontage / 2 + 0.4),
  };
}

/** Paints in the stand's frame: from the centre of its front edge, +x is forward and +y is to the right. */
export function paintStand(g: Brush, stand: Singles | Element): void {
  if (isElement(stand)) {
    paintElement(g, stand);
    return;
  }
  const { figures, base, uniform, mounted, cannon } = stand;
  const firers = stand.fired && !cannon ? firersOf(stand) : [];
  if (stand.indoors) paintRoom(g, stand, 'logs');
  // All bases first, so that shadows and muskets fall across the neighbours.
  if (cannon) paintGun(g, stand);
  for (const { ahead, right, seed } of cannon ? [] : figures)
    placed(g, [ahead, right], 0, () => paintBase(g, mounted ? base * 2 : base, base, seed));
  for (const figure of figures)
    (mounted ? paintHorseman : paintMan)(g, figure, KITS[uniform], base, firers.includes(figure));
}
