// G4: what the General weighs and doctrine does not. Each counts only as far as his stance stresses it.
import { clamp, distance, roundTo, type Point } from '@shared/geometry/point';
import { middleOf } from '@shared/systems/frontier/formations';
import { MIDDLE_RANGE } from '@shared/systems/frontier/tables';
import { abilityOf, figuresOf, type Unit } from '@shared/systems/frontier/units';
import type { FrontierView } from '@shared/systems/frontier/view';
import { enemiesOf, isCoveredAllRound, unitsOf, type Board } from '../board';
import { nearestFirst } from './bearings';
import type { Outlook } from './outlook';

/** F2.1: the chance that an enemy's card is still in the deck. */
function chanceToCome({ board, view }: Outlook, enemy: Unit): number {
  if (!view.card || unitsOf(board, enemy.command).some(({ firedOnTurn }) => firedOnTurn === view.turn)) return 0;
  const { of, drawn } = view.card;
  const own = new Set(board.units.filter(({ side }) => side !== enemy.side).map(({ command }) => command)).size;
  return clamp((of - drawn - view.yetToAct.length) / Math.max(1, of - own), 0, 1);
}

/** F2.1: the cards that an enemy may expect before the unit's next: one more than a half if he has yet to act. */
export function tempoOf(outlook: Outlook, enemy: Unit): number {
  const stress = outlook.stress('tempo', 0);
  return stress === 0 ? 1 : 1 + stress * (chanceToCome(outlook, enemy) - 0.5);
}

/** F1.3, F6.2: poor troops run out of USP before they run out of men, and fail their checks. */
export function frailtyOf({ stress }: Outlook, unit: Unit): number {
  if (unit.man) return 1;
  const ability = abilityOf(unit);
  return 1 + stress('frailty', 0) * clamp(0.3 * (figuresOf(unit) / ability - 1.3) + 0.06 * (6 - ability), -0.3, 1);
}

export const isUnderCover = ({ ground }: Board, unit: Unit): boolean => !unit.revealed && isCoveredAllRound(ground, unit);

/** F5.2: the figures that it may lose to an enemy who is only suspected, by standing where he could fire at it. */
export function ambushRisk({ board, suspects, stress }: Outlook, unit: Unit): number {
  if (stress('ambush', 0) === 0 || isUnderCover(board, unit)) return 0;
  const range = Math.min(...suspects.map((at) => distance(at, unit.at)));
  return stress('ambush', 0) * clamp((MIDDLE_RANGE + 5 - range) / 8, 0, 2.5);
}

/** Routes are kept for each set of threats, so these are rounded to so many inches. */
const COARSE = 6;

/** G3: the enemies, seen or suspected, that its routes should pass under cover or wide of. */
export function threatsOnTheWay(board: Board, view: FrontierView, unit: Unit, suspects: Point[]): Point[] {
  if (unit.revealed || view.turn === 0) return [];
  const known = [...enemiesOf(board, unit).map(middleOf), ...suspects].map((at) => ({ at }));
  return nearestFirst(known, unit.at)
    .slice(0, 1)
    .map(({ at: [x, y] }) => [roundTo(x / COARSE, 0) * COARSE, roundTo(y / COARSE, 0) * COARSE]);
}
