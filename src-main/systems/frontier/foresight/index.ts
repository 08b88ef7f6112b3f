// G4 for Frontier: the General fights in his own stance, and looks a turn ahead at each unit's orders under fire.
import { copy } from '@main/engine/copy';
import { explain, type Mind } from '@main/opponent/mind';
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
import { situationOf } from '../doctrine/outlook';
import { nameOf } from '../doctrine/reasons';
import { cardOf, type Frontier, type State } from '../state';
import { appraise } from './appraise';
import { rivalsOf, wordsFor } from './courses';
import { sample } from './sample';
import { seekSoftSpots } from './soft-spots';
import { stanceFor } from './stances';

/** The actions that he may play on copies for one order, in a battle of up to so many figures. A larger one gets fewer. */
const WORK = { actions: 200, figures: 100 };
const MOST_RIVALS = 2;
const MOST_CARDS = 8;
/** On the scale of `appraise`: what a figure of doctrine's worth counts for, and how much one order differs from another. */
const FIGURE = 0.02;
const SPREAD = 0.08;

/** The enemy is near, or may be, and the unit has the IPs to do something about it. */
function matters({ actor: { unit, allowance }, outlook: { threat, board, view, aim } }: Weighing): boolean {
  // A copy is not scored for the way made towards an exit or a place to scout.
  if (aim.duty === 'exit' || aim.duty === 'scout' || aim.duty === 'report') return false;
  const lastTurns = view.turn >= board.setup.turns - 1;
  return allowance.left >= COST.formation && (lastTurns || distance(unit.at, threat) <= DEPLOYING_RANGE);
}

/** A copy is played until as many more cards have been drawn as there are in a turn. */
function aTurnOn(turn: number, { drawn, of }: Card): (state: State) => boolean {
  const cards = Math.min(MOST_CARDS, of);
  return (state) => (state.turn - turn) * of + (cardOf(state)?.drawn ?? 0) - drawn > cards;
}

function deliberate(setup: Setup, view: FrontierView, before: Mind): Deliberation<Frontier> {
  const board = boardOf(setup, view);
  const situation = situationOf(board, view, nth(view.pending, 0).side);
  const stance = stanceFor(situation);
  const mind = { ...copy(before), stance };
  seekSoftSpots(board, view, mind, situation);
  keepTurn(view, mind);
  const weighing = decisionOf(view) === 'orders' && !manInHand(board, view) && weigh(board, view, mind);
  if (!weighing || !view.card) return atOnce(courseIn(doctrine, setup, view, mind, stance));

  const rivals = matters(weighing) ? rivalsOf(weighing, MOST_RIVALS) : [];
  const courseOf = (scored: Scored, behind: number): Course<Frontier> => {
    const own = copy(mind);
    const action = carryOut(own, weighing, scored);
    const course = { action, mind: own, words: wordsFor(weighing.outlook, scored), prior: -behind * FIGURE };
    if (scored.choice.action.type !== 'end' || rivals.length === 0) return course;
    // The unit is passed over, so the order that is given is for someone else, or ends the card.
    const name = nameOf(view, weighing.actor.unit);
    const { reason } = own;
    if (!reason?.text.includes(name) || action.type !== 'end')
      explain(own, { ...reason, text: [`${name} stays where it is`, reason?.text ?? []].flat().join('; ') });
    return { ...course, scope: name };
  };
  const size = Math.max(1, (view.losses.a.of + view.losses.b.of) / WORK.figures);
  return {
    courses: [courseOf(weighing.best, 0), ...rivals.map(({ scored, behind }) => courseOf(scored, behind))],
    work: WORK.actions / size,
    until: aTurnOn(view.turn, view.card),
    spread: SPREAD,
  };
}

export const foresight: Foresight<Frontier> = { deliberate, sample, appraise };
