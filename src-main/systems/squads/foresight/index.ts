// G4 for Squads: the General fights in his own stance, and plays his doubtful orders under fire a turn forward.
import { copy } from '@main/engine/copy';
import { explain, type Mind } from '@main/opponent/mind';
import { atOnce, courseIn } from '@main/opponent/search/courses';
import type { Course, Deliberation, Foresight } from '@main/opponent/search/foresight';
import { nth } from '@shared/lists';
import type { Setup } from '@shared/scenario/scenario';
import { MOVE, RANGE } from '@shared/systems/squads/tables';
import type { SquadsView } from '@shared/systems/squads/view';
import { enemiesOf } from '../board';
import { doctrine } from '../doctrine';
import { worthOf, type Order } from '../doctrine/ideas';
import { bestOf, choicesAt, give } from '../doctrine/orders';
import { outlookOf, type Outlook } from '../doctrine/outlook';
import { rangeOf } from '../doctrine/prospect';
import type { Squads } from '../state';
import { appraise } from './appraise';
import { rivalsOf, wordsFor } from './courses';
import { sample } from './sample';
import { stanceFor } from './stances';

/** The actions that he may play on copies for each course, in a battle with no more squads than usual. */
const WORK = 130;
const USUAL_SQUADS = 14;

/** On the scale of `appraise`: what doctrine's reckoning of one man is trusted for, and how far it is usually out. */
const MAN = 0.09;
const SPREAD = 0.04;

/** A large battle's turn is too long to play through. */
const MOST_ACTIONS = 40;

const KEEPS = 'The reaction points are kept for a better moment';
const STANDS = 'There is no more to be gained on this card';

/** A copy is played until the side whose bound it is has begun its next. */
const aTurnOn =
  ({ bound, turn }: SquadsView): Deliberation<Squads>['until'] =>
  (state, actions) =>
    actions >= MOST_ACTIONS || state.turn > turn + Number(state.bound?.side !== bound?.side);

/** An enemy could fire on the squad in his next bound, or the battle is about to be decided on points. */
const matters = ({ board, situation }: Outlook, order: Order): boolean =>
  order !== undefined &&
  (situation.view.turn >= board.setup.turns - 1 ||
    enemiesOf(board, order.squad).some((enemy) => rangeOf(order.squad, enemy) <= RANGE + MOVE.card));

function deliberate(setup: Setup, view: SquadsView, before: Mind): Deliberation<Squads> {
  const { kind } = nth(view.pending, 0);
  const stance = stanceFor(before.temperament);
  if (kind === 'deploy' || kind === 'reserve') return atOnce(courseIn(doctrine, setup, view, before, stance));

  const outlook = outlookOf(setup, view, { ...copy(before), stance });
  const { board } = outlook;
  const choices = choicesAt(outlook);
  const best = bestOf(outlook, choices);
  const rivals = rivalsOf(board, choices, best);
  const orders = [best, ...rivals].some((order) => matters(outlook, order)) ? [best, ...rivals] : [best];
  const courseOf = (order: Order): Course<Squads> => {
    const mind = copy(outlook.mind);
    const action = give({ board, mind }, order);
    if (!order && orders.length > 1) explain(mind, { text: kind === 'react' ? KEEPS : STANDS });
    const prior = (worthOf(order) - worthOf(best)) * MAN;
    return { action, mind, words: wordsFor(board, order), who: order?.squad.name, prior };
  };
  return {
    courses: orders.map(courseOf),
    work: (WORK * orders.length) / Math.max(1, board.squads.length / USUAL_SQUADS) ** 2,
    until: aTurnOn(view),
    spread: SPREAD,
  };
}

export const foresight: Foresight<Squads> = { deliberate, sample, appraise };
