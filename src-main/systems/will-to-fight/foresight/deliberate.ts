// G4: when the General looks ahead, at what, and how far.
import { atOnce, courseIn } from '@main/opponent/search/courses';
import type { Course, Deliberation } from '@main/opponent/search/foresight';
import type { Mind } from '@main/opponent/mind';
import type { Stance } from '@main/opponent/temperament';
import { nth } from '@shared/lists';
import type { Side } from '@shared/protocol/side';
import type { Setup } from '@shared/scenario/scenario';
import type { WillToFightView } from '@shared/systems/will-to-fight/view';
import { boardOf, enemiesOf, mayBeWithin, type Board } from '../board';
import { doctrine } from '../doctrine';
import type { WillToFight } from '../state';
import { stancesOf } from './stances';

/** The armies are in contact from about this far apart. */
const CONTACT = 22;
/** In so many last turns, he plays each copy to the end. */
const ENDGAME = 2;

/** The actions that he plays on copies, with up to so many pieces on the table. More pieces make each action dearer. */
const WORK = { turn: 560, endgame: 900, pieces: 24 };
/** Less than this would not try his courses twice. */
const LEAST_WORK = 80;
const SPREAD = { turn: 0.04, endgame: 0.15 };
/** Another stance is expected to do worse than his usual one, by this share of the spread. */
const DOUBT = 0.25;

const isInContact = (board: Board, side: Side): boolean =>
  board.units.some(
    (unit) =>
      unit.side === side && !unit.dummy && enemiesOf(board, unit).some((enemy) => mayBeWithin(unit, enemy, CONTACT)),
  );

/** Two courses are one if they begin with the same order, and share out the other activations alike. */
const outlineOf = ({ action, mind }: Course<WillToFight>): string =>
  JSON.stringify([action, mind.agenda?.uses.map(({ unit, use }) => [unit, use])]);

/** He picks a stance at his first order of a turn, and keeps to it until the turn is over. */
export function deliberate(setup: Setup, view: WillToFightView, before: Mind): Deliberation<WillToFight> {
  const { side } = nth(view.pending, 0);
  const { turn, bound } = view;
  const mind = { ...before, pondered: { turn } };
  const courseOf = (stance: Stance): Course<WillToFight> => ({
    ...courseIn(doctrine, setup, view, mind, stance),
    scope: 'the turn as a whole',
  });
  if (before.pondered?.turn === turn && before.stance) return atOnce(courseOf(before.stance));

  const stances = stancesOf(mind.temperament, setup.sides[side].posture === 'defend');
  const usual = courseOf(nth(stances, 0));
  const board = boardOf(setup, view);
  const stage = turn > setup.turns - ENDGAME ? 'endgame' : 'turn';
  const work = WORK[stage] * Math.min(1, WORK.pieces / board.pieces.length);
  if (!bound || work < LEAST_WORK || (stage === 'turn' && !isInContact(board, side))) return atOnce(usual);

  const others = stances.slice(1).map((stance) => ({ ...courseOf(stance), prior: -DOUBT * SPREAD[stage] }));
  const outlines = [usual, ...others].map(outlineOf);
  return {
    courses: [usual, ...others].filter((_, n) => outlines.indexOf(nth(outlines, n)) === n),
    work,
    until: (state) => stage === 'turn' && (state.turn > turn || state.next !== side),
    spread: SPREAD[stage],
  };
}
