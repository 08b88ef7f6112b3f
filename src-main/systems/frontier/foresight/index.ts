// G4 for Frontier: the General fights in his own stance, and looks a turn ahead at each unit's orders under fire.
import { copy } from '@main/engine/copy';
import type { Mind } from '@main/opponent/mind';
import { atOnce, courseIn } from '@main/opponent/search/courses';
import type { Course, Deliberation, Foresight } from '@main/opponent/search/foresight';
import { distance } from '@shared/geometry/point';
import { nth } from '@shared/lists';
import type { Setup } from '@shared/scenario/scenario';
import { COST } from '@shared/systems/frontier/tables';
import type { Card, FrontierView } from '@shared/systems/frontier/view';
import { boardOf } from '../board';
import { decisionOf } from '../check';
import { doctrine } from '../doctrine';
import { DEPLOYING_RANGE } from '../doctrine/gaits';
import { carryOut, keepTurn, manInHand, weigh, type Scored, type Weighing } from '../doctrine/orders';
import { cardOf, type Frontier, type State } from '../state';
import { appraise } from './appraise';
import { rivalsOf, wordsFor } from './courses';
import { sample } from './sample';
import { stanceFor } from './stances';

export const TUNE = { work: 200, rivals: 2, figure: 0.03, spread: 0.08, cards: 1 };
/** The actions that he may play on copies for one order, in a battle with no more figures than usual. */
const USUAL_FIGURES = 100;
const MOST_CARDS = 8;

/** The enemy is near, or may be, and the unit has the IPs to do something about it. */
function matters({ actor: { unit, allowance }, outlook: { threat, board, view } }: Weighing): boolean {
  const lastTurns = view.turn >= board.setup.turns - 1;
  return allowance.left >= COST.formation && (lastTurns || distance(unit.at, threat) <= DEPLOYING_RANGE);
}

/** A copy is played until as many more cards have been drawn as there are in a turn. */
function aTurnOn(turn: number, { drawn, of }: Card): (state: State) => boolean {
  const cards = Math.min(MOST_CARDS, of * TUNE.cards);
  return (state) => (state.turn - turn) * of + (cardOf(state)?.drawn ?? 0) - drawn > cards;
}

function deliberate(setup: Setup, view: FrontierView, before: Mind): Deliberation<Frontier> {
  const stance = stanceFor(setup.sides[nth(view.pending, 0).side].posture, before.temperament);
  const board = boardOf(setup, view);
  const mind = { ...copy(before), stance };
  keepTurn(view, mind);
  const weighing = decisionOf(view) === 'orders' && !manInHand(board, view) && weigh(board, view, mind);
  if (!weighing || !view.card) return atOnce(courseIn(doctrine, setup, view, before, stance));

  const courseOf = (scored: Scored, behind: number): Course<Frontier> => {
    const own = copy(mind);
    const action = carryOut(own, weighing, scored);
    return { action, mind: own, words: wordsFor(weighing.outlook, scored), prior: -behind * TUNE.figure };
  };
  const rivals = matters(weighing) ? rivalsOf(weighing, TUNE.rivals) : [];
  const size = Math.max(1, (view.losses.a.of + view.losses.b.of) / USUAL_FIGURES);
  return {
    courses: [courseOf(weighing.best, 0), ...rivals.map(({ scored, behind }) => courseOf(scored, behind))],
    work: TUNE.work / size,
    until: aTurnOn(view.turn, view.card),
    spread: TUNE.spread,
  };
}

export const foresight: Foresight<Frontier> = { deliberate, sample, appraise };
