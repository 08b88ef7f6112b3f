// C5.1, T3: the stands that have a target in arc and in sight; and T2, its cover.
import { isInArc, sectorOf } from '@shared/geometry/arcs';
import { isHalfIn, linesSheltering } from '@shared/geometry/cover';
import { levelAt, type Ground } from '@shared/geometry/ground';
import { between, step, type Point } from '@shared/geometry/point';
import {
  boxesMeet,
  boxOf,
  centreOf,
  gapBetween,
  lineMeets,
  lineNearsBox,
  type Polygon,
} from '@shared/geometry/polygon';
import { isLineOpen, sees } from '@shared/geometry/sight';
import { nth, sum } from '@shared/lists';
import { bodyOf, depthOf, footprintOf, frontageOf, middleOf, standPlacesOf } from '@shared/systems/colors/shapes';
import { STAND, WOODS_SIGHT, type Cover } from '@shared/systems/colors/tables';
import { hasGun, isOnField, isSkirmishing, type Company } from '@shared/systems/colors/units';
import type { Board } from '../board';
import { mayMeet } from '../ranges';

/** T2 */
export function coverOf(ground: Ground, target: Company, from: Point): Cover {
  if (target.indoors) return 'hard';
  const footprint = footprintOf(target);
  const lines = linesSheltering(ground, footprint, from);
  if (lines.includes('wall') || lines.includes('works')) return 'hard';
  return lines.length > 0 || isHalfIn(ground, footprint, ['woods', 'scrub', 'crops', 'rough']) ? 'light' : 'none';
}

/** T1.4, C5.3: the rear counts as a flank. */
export const isInFlank = (target: Company, enemy: Company): boolean =>
  !target.indoors && sectorOf(target, frontageOf(target), depthOf(target), middleOf(enemy)) !== 'front';

/** T3.4: the formed companies that stand between the two, and no lower than both. */
function screensBetween(board: Board, firer: Company, target: Company): Polygon[] {
  const span = boxOf([...footprintOf(firer), ...footprintOf(target)]);
  const level = (company: Company): number => levelAt(board.ground, middleOf(company));
  const near = board.companies.filter(
    (other) =>
      other !== firer &&
      other !== target &&
      isOnField(other) &&
      !isSkirmishing(other) &&
      mayMeet(other, span) &&
      boxesMeet(boxOf(footprintOf(other)), span),
  );
  const higherEnd = near.length > 0 ? Math.max(level(firer), level(target)) : 0;
  return near.filter((other) => higherEnd === 0 || level(other) >= higherEnd).map((other) => footprintOf(other));
}

/** The men who can fire at it. A gun's crew all serve the one piece. */
export function menBearing(board: Board, firer: Company, target: Company): number {
  const { ground } = board;
  const theirs = footprintOf(target);
  if (firer.indoors) {
    return sees(ground, bodyOf(firer), bodyOf(target), WOODS_SIGHT, screensBetween(board, firer, target))
      ? firer.men
      : 0;
  }
  if (!isInArc(firer, frontageOf(firer), theirs)) return 0;
  const screens = screensBetween(board, firer, target).map((shape) => ({ shape, box: boxOf(shape) }));
  const width = hasGun(firer) ? frontageOf(firer) : STAND;
  const inhabited = [target.indoors?.id ?? null];
  const marks = [centreOf(theirs), ...theirs.slice(0, target.indoors ? 4 : 2)];
  const nearestTo = (eye: Point): Point => gapBetween([eye], theirs).to;
  const isOpen = (eye: Point, mark: Point): boolean => isLineOpen(ground, eye, mark, WOODS_SIGHT, inhabited);
  const isUnscreened = (eye: Point, mark: Point): boolean => {
    const muzzle = between(eye, mark, 0.001);
    return !screens.some(({ shape, box }) => lineNearsBox(box, muzzle, mark) && lineMeets(shape, muzzle, mark));
  };
  const stands = standPlacesOf(firer)
    .filter(({ ahead, inSupport }) => ahead === 0 && !inSupport)
    .map(({ right, men }) => ({ at: step(firer.at, firer.facing, 0, right), facing: firer.facing, men }))
    .filter((stand) => isInArc(stand, width, theirs))
    .map((stand) => ({
      ...stand,
      marks: [nearestTo(stand.at), ...marks].filter((mark) => isUnscreened(stand.at, mark)),
    }))
    .filter((stand) => stand.marks.length > 0);
  if (stands.length === 0) return 0;
  // T3.1: the ground is judged from the ends and the middle, and stand by stand only where those disagree.
  const hasSight = (stand: (typeof stands)[number]): boolean => stand.marks.some((mark) => isOpen(stand.at, mark));
  const samples = [...new Set([0, Math.floor(stands.length / 2), stands.length - 1])].map((n) =>
    hasSight(nth(stands, n)),
  );
  const seeing = samples.every(Boolean) ? stands : samples.some(Boolean) ? stands.filter(hasSight) : [];
  return sum(seeing.map(({ men }) => men));
}
