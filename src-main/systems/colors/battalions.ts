// C1.5: battalions, and the line that their companies make.
import {
  bearing,
  between,
  compass,
  relativeTo,
  step,
  turnBetween,
  type Point,
  type Pose,
} from '@shared/geometry/point';
import { centreOf } from '@shared/geometry/polygon';
import { least, nth } from '@shared/lists';
import type { Side } from '@shared/protocol/side';
import { frontageOf } from '@shared/systems/colors/shapes';
import { battalionOf, isSkirmishing, type Company, type Hand } from '@shared/systems/colors/units';
import { companiesOf, enemiesOf, type Board } from './board';

export const signOf = (hand: Hand): number => (hand === 'right' ? 1 : -1);

export const handOf = (sign: number): Hand => (sign < 0 ? 'left' : 'right');

export const meanFacing = (poses: readonly Pose[]): number =>
  bearing([0, 0], centreOf(poses.map(({ facing }) => step([0, 0], facing, 1))));

/** The way that most of them face, so that a refused flank or a company in retreat does not skew it. */
export function commonFacing(poses: readonly Pose[]): number {
  const alike = ({ facing }: Pose): Pose[] => poses.filter((other) => Math.abs(turnBetween(facing, other.facing)) < 15);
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

/** A side's attached companies, by battalion. Skirmishers count only where no formed company is left. */
export function battalionsOf(board: Board, side: Side, detached: readonly string[] = []): Map<string, Company[]> {
  const isSplit = ({ regiment }: Company): boolean => board.regiments.some(({ id, split }) => split && id === regiment);
  const attached = companiesOf(board, side).filter((company) => isAttached(company) && !detached.includes(company.id));
  const battalions = Map.groupBy(attached, (company) => battalionOf(company, isSplit(company)));
  for (const [id, companies] of battalions) {
    const formed = companies.filter((company) => !isSkirmishing(company));
    battalions.set(id, fromTheRight(formed.length > 0 ? formed : companies));
  }
  return battalions;
}

/** C7.5, C8.1: the main line of a company's regiment, or else of its side, taken as facing the enemy. */
export function mainLineOf(board: Board, of: Pick<Company, 'id' | 'side' | 'regiment'>): Front | null {
  const formed = companiesOf(board, of.side).filter(
    (each) => each.id !== of.id && !isSkirmishing(each) && !each.reserve,
  );
  const own = formed.filter(({ regiment }) => regiment === of.regiment);
  const line = [own.filter(isAttached), formed.filter(isAttached), own, formed].find(({ length }) => length > 0);
  if (!line) return null;
  const steady = line.filter(({ gaveWay }) => !gaveWay);
  const front = frontOf(steady.length > 0 ? steady : line);
  const enemies = enemiesOf(board, of).map(({ at }) => at);
  const away = enemies.length > 0 && Math.abs(turnBetween(front.facing, bearing(front.at, centreOf(enemies)))) > 120;
  return away ? { ...front, facing: compass(front.facing + 180) } : front;
}

/** Negative if it is ahead. */
export const inchesBehind = (line: Pose, point: Point): number => -relativeTo(line, point)[0];
