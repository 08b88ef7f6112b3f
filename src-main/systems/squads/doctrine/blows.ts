// G3: what a shot or a melee is worth, in men.
import { isOnTable } from '@shared/geometry/ground';
import { between, distance, type Point } from '@shared/geometry/point';
import { memo } from '@shared/memo';
import type { MeleeForecast } from '@shared/systems/squads/reckonings';
import { DEFEAT, FAILURE } from '@shared/systems/squads/tables';
import type { Squad } from '@shared/systems/squads/units';
import type { Board } from '../board';
import { oddsAgainst } from '../fire';
import { supposeMelee } from '../melee';
import { isInCover } from '../terrain';
import type { Weights } from './weights';

export interface Judge {
  board: Board;
  weights: Weights;
}

/** S5.2, S6.3, T1.6: whether falling straight back from there would take it off the table. */
export const isDrivenOff = ({ ground }: Board, { at }: Squad, from: Point): boolean =>
  !isOnTable(ground, [between(from, at, 1 + FAILURE.inches / (distance(from, at) || 1))]);

/** What is lost with a squad that flees, beyond what the blow that sent it was worth. */
const fleeing = ({ board, weights }: Judge, squad: Squad, from: Point): number =>
  weights.flight > 0 && isDrivenOff(board, squad, from) ? weights.flight * (squad.men - squad.casualtyFigures / 2) : 0;

export function shotWorth(judge: Judge, firer: Squad, target: Squad): number {
  const { worth, fails, removed } = oddsAgainst(judge.board, firer, target);
  return worth + Math.max(0, fails - removed) * fleeing(judge, target, firer.at);
}

type MeleeOdds = Pick<MeleeForecast, 'wins' | 'loses' | 'attackerLoss' | 'defenderLoss'>;

/** What being beaten in melee costs a squad, besides its men. */
export const defeatOf = (judge: Judge, squad: Squad, by: Squad): number =>
  0.3 + squad.men * Math.min(1, (2 * DEFEAT.ml) / squad.ml) * 0.6 + fleeing(judge, squad, by.at) * LEFT_TO_FLEE;

/** The share of a beaten squad that the melee has not already accounted for. */
const LEFT_TO_FLEE = 0.55;

/** Where it would stand, having charged. */
export const inContact = (squad: Squad, target: Squad): Squad => ({
  ...squad,
  at: between(target.at, squad.at, Math.min(1, 3 / distance(squad.at, target.at))),
  indoors: null,
});

const known = memo<MeleeOdds>(2000);

/** What a charge from where it stands should gain it, were it in reach. Nothing, if it would do better not to. */
export function openingWorth(judge: Judge, squad: Squad, target: Squad): number {
  const cover = isInCover(judge.board.ground, target, squad.at);
  const key = `${squad.troops}${squad.men}${target.troops}${target.men}${Number(cover)}`;
  const { wins, loses, attackerLoss, defenderLoss } = known(DEFEAT, key, () => supposeMelee(squad, target, cover));
  const gain = defenderLoss + wins * defeatOf(judge, target, squad);
  return Math.max(0, gain - attackerLoss - loses * defeatOf(judge, inContact(squad, target), target));
}
