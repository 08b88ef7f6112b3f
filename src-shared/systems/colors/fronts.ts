// C1.5: the line that companies make.
import { bearing, between, relativeTo, step, turnBetween, type Point, type Pose } from '../../geometry/point';
import { centreOf } from '../../geometry/polygon';
import { least, nth } from '../../lists';
import { frontageOf } from './shapes';
import type { Company, Hand } from './units';

export const signOf = (hand: Hand): number => (hand === 'right' ? 1 : -1);

export const handOf = (sign: number): Hand => (sign < 0 ? 'left' : 'right');

export const meanFacing = (poses: readonly Pose[]): number =>
  bearing([0, 0], centreOf(poses.map(({ facing }) => step([0, 0], facing, 1))));

/** The way that most of them face, so that a refused flank or a company in retreat does not skew it. */
export function commonFacing(poses: readonly Pose[]): number {
  const alike = ({ facing }: Pose): Pose[] => poses.filter((other) => Math.abs(turnBetween(facing, other.facing)) < 15);
  if (alike(nth(poses, 0)).length === poses.length) return meanFacing(poses);
  return meanFacing(alike(least(poses, (pose) => -alike(pose).length) ?? nth(poses, 0)));
}

export const fromTheRight = <T extends Pose>(poses: readonly T[], facing = commonFacing(poses)): T[] =>
  poses.toSorted((a, b) => relativeTo({ at: a.at, facing }, b.at)[1]);

export const fromTheHead = <T extends Pose>(poses: readonly T[], facing = meanFacing(poses)): T[] =>
  poses.toSorted((a, b) => {
    const [ahead, right] = relativeTo({ at: a.at, facing }, b.at);
    return Math.abs(ahead) > 1 ? ahead : right;
  });

export const cornerOf = (company: Company, hand: Hand): Point =>
  step(company.at, company.facing, 0, (signOf(hand) * frontageOf(company)) / 2);

/** Companies taken as one line. */
export interface Front extends Pose {
  width: number;
}

export function frontOf(companies: readonly Company[]): Front {
  const facing = commonFacing(companies);
  const head = nth(fromTheHead(companies, facing), 0);
  const inColumn = head.formation === 'companies' || head.formation === 'divisions';
  const rank = inColumn ? companies.filter(({ at }) => relativeTo(head, at)[0] > -1) : companies;
  const corners = rank.flatMap((company) => [cornerOf(company, 'left'), cornerOf(company, 'right')]);
  const centre = { at: centreOf(rank.map(({ at }) => at)), facing };
  const offsets = corners.map((corner) => relativeTo(centre, corner)[1]);
  const [left, right] = [Math.min(...offsets), Math.max(...offsets)];
  const at = between(step(centre.at, facing, 0, left), step(centre.at, facing, 0, right), 0.5);
  return { at, facing, width: right - left };
}

/** It is not on a duty of its own. */
export const isAttached = ({ independent, reserve, post, indoors }: Company): boolean =>
  !independent && !reserve && !post && !indoors;
