// F9.2, G3: a gun's field of fire.
import { isInArc } from '@shared/geometry/arcs';
import { between, distance, type Point } from '@shared/geometry/point';
import { sum } from '@shared/lists';
import { GUN, GUN_BANDS, MIDDLE_RANGE } from '@shared/systems/frontier/tables';
import type { Unit } from '@shared/systems/frontier/units';
import { coverOf, type Board } from '../board';
import { isConcealedFrom } from '../concealment';
import { firepower, isInView } from './exchange';
import { rangeBetween, type Outlook } from './outlook';

export const marksInView = (board: Board, gun: Unit, marks: readonly Point[]): Point[] =>
  marks.filter((at) => distance(at, gun.at) <= GUN.range && isInView(board, gun, { ...gun, at, indoors: null }));

/** Each mark in its arc counts 1 at close range, and rather less for the fewer dice beyond. */
export function fieldOfFire(board: Board, gun: Unit, marks: readonly Point[]): number {
  const inArc = marks.filter((at) => isInArc(gun, GUN.frontage, [at]));
  const diceAt = (at: Point): number => GUN_BANDS.find(({ inches }) => distance(at, gun.at) <= inches)?.dice ?? 0;
  return sum(marksInView(board, gun, inArc).map((at) => Math.sqrt(diceAt(at) / GUN_BANDS[0].dice)));
}

/** A shot that is worth less than this, in figures, is no reason to stay. */
const WORTH_A_SHOT = 0.5;

/** It has a unit to fire at; or it is on guard, and sees the ground by which the enemy is expected. */
export function isWellSited({ board, unit, foes, aim, threat }: Outlook): boolean {
  const marks = foes.map((foe) => foe.unit).filter(({ man }) => !man);
  const isMark = (enemy: Unit): boolean =>
    !isConcealedFrom(board, enemy, unit) &&
    isInView(board, unit, enemy) &&
    firepower(unit, enemy, rangeBetween(unit, enemy), coverOf(board.ground, enemy, unit)) >= WORTH_A_SHOT;
  if (marks.some(isMark)) return true;
  const ahead = between(unit.at, threat, Math.min(1, MIDDLE_RANGE / distance(unit.at, threat)));
  return aim.manner === 'hold' && aim.duty !== 'reserve' && marksInView(board, unit, [ahead]).length > 0;
}
