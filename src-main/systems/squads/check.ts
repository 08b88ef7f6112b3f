// Whether an action is allowed.
import { byId } from '@main/engine/by-id';
import { exitBeside } from '@main/engine/objectives';
import { OBSTRUCTED } from '@main/engine/room';
import { nth, sum } from '@shared/lists';
import type { Refusal } from '@shared/protocol/battle';
import type { Side } from '@shared/protocol/side';
import { entryOf } from '@shared/scenario/ids';
import type { Setup } from '@shared/scenario/scenario';
import type { Action, ActionOf } from '@shared/systems/squads/actions';
import type { Halt } from '@shared/systems/squads/reckonings';
import { isWild, MOVE, REACTION } from '@shared/systems/squads/tables';
import { footprintOf, type Squad } from '@shared/systems/squads/units';
import type { SquadsView } from '@shared/systems/squads/view';
import { lengthText } from '@shared/wording';
import { boardOf, enemiesOf, gapOf, refused, squadsOf, type Board } from './board';
import { checkPlace } from './deployment';
import { checkTarget } from './fire';
import { chargeAt, march } from './movement';
import { setDown } from './placing';

/** S3.1 */
export function checkReactor({ commands, bound }: Board, squad: Squad): Refusal | null {
  const { name, rp } = byId(commands, squad.command);
  if (rp === 0) return refused('no-rp', 'S3.1', `${name} has no reaction points left.`);
  const sent = entryOf(bound?.reactions ?? {}, squad.id) ?? 0;
  return sent < REACTION.most ? null : refused('two-orders', 'S3.1', `${squad.name} has had its two reaction orders.`);
}

/** Whether it may do anything at all now. */
function checkActor(board: Board, squad: Squad): Refusal | null {
  const { bound } = board;
  if (bound?.reactions) return checkReactor(board, squad);
  if (!bound?.card) return NOT_NOW;
  if (entryOf(bound.card.deeds, squad.id)) return null;
  const chosen = isWild(bound.card.number) && squad.command === bound.card.command;
  return refused(
    'not-named',
    'S2.1',
    chosen ? 'A 7 or 8 lets only one squad act.' : `This card does not name ${squad.name}.`,
  );
}

/** The inches that it may move. */
export const reachOf = ({ bound }: Board, { id }: Squad): number =>
  bound?.reactions ? MOVE.reaction : (entryOf(bound?.card?.deeds, id)?.left ?? 0);

/** What is left of a move is let go when it is less than this. */
export const LEAST_MOVE = 0.25;

export const checkMover = (board: Board, squad: Squad): Refusal | null =>
  checkActor(board, squad) ??
  (reachOf(board, squad) >= LEAST_MOVE ? null : refused('moved', 'S2.1', `${squad.name} has had its move.`));

export const checkFirer = (board: Board, squad: Squad): Refusal | null =>
  checkActor(board, squad) ??
  (entryOf(board.bound?.card?.deeds, squad.id)?.fired
    ? refused('fired', 'S2.1', `${squad.name} has had its fire on this card.`)
    : null);

export const checkCharger = (board: Board, squad: Squad): Refusal | null =>
  board.bound?.reactions
    ? refused('reaction', 'S3.1', 'A reaction move cannot make contact.')
    : checkMover(board, squad);

/** T4.2: it pays nothing to leave, so it may do so until it has both moved and fired. */
export const checkExit = (board: Board, squad: Squad): Refusal | null =>
  (board.bound?.reactions
    ? refused('reaction', 'S3.1', 'A squad leaves the table only on its card.')
    : checkFirer(board, squad) && checkMover(board, squad)) ??
  (exitBeside(board.setup, squad.side, footprintOf(squad))
    ? null
    : refused('no-exit', 'T4.2', `${squad.name} is not at an exit.`));

const haltedBy = (halt: Halt, inches: number, rule = 'S2.1'): Refusal =>
  halt === 'spent'
    ? refused('too-far', rule, `That takes more than the ${lengthText(inches)} of move that it has.`)
    : OBSTRUCTED[halt];

function checkGifts(board: Board, side: Side, { gifts }: ActionOf<'hand-out'>): Refusal | null {
  for (const [id, given] of Map.groupBy(gifts, ({ squad }) => squad)) {
    const squad = squadsOf(board, side).find((each) => each.id === id);
    if (!squad) return NOT_YOURS;
    if (squad.ml + sum(given.map(({ ml }) => ml)) > squad.startingMl) {
      return refused(
        'over-ml',
        'S2.2',
        `${squad.name} may be brought back only to its starting ML of ${squad.startingMl}.`,
      );
    }
  }
  return sum(gifts.map(({ ml }) => ml)) <= board.reserve[side]
    ? null
    : refused('no-reserve', 'S1.2', `Only ${board.reserve[side]} ML are left in reserve.`);
}

const NOT_NOW = refused('not-now', 'S2.1', 'This is not the time in the turn for that.');
const NOT_YOURS = refused('no-such-unit', 'S1.1', 'You have no such squad on the table.');
const NO_ENEMY = refused('no-target', 'S4.1', 'There is no such enemy on the table.');

export function check(setup: Setup, view: SquadsView, action: Action): Refusal | null {
  const { side, kind } = nth(view.pending, 0);
  const board = boardOf(setup, view);
  if (action.type === 'end') return null;
  if ((action.type === 'hand-out') !== (kind === 'reserve') || (action.type === 'deploy') !== (kind === 'deploy'))
    return NOT_NOW;
  if (action.type === 'hand-out') return checkGifts(board, side, action);
  const squad = squadsOf(board, side).find(({ id }) => id === action.squad);
  if (!squad) return NOT_YOURS;
  if (action.type === 'deploy') return checkPlace(board, setDown(board.ground, squad, action.at));
  if (action.type === 'exit') return checkExit(board, squad);
  const inches = reachOf(board, squad);
  if (action.type === 'move') {
    const { halt, points } = march(board, squad, action.path, inches).track;
    return (
      checkMover(board, squad) ??
      (halt
        ? haltedBy(halt, inches, board.bound?.reactions ? 'S3.1' : 'S2.1')
        : points.length > 1
          ? null
          : refused('no-move', 'S2.1', `${squad.name} is there already.`))
    );
  }
  const target = enemiesOf(board, squad).find(({ id }) => id === action.target);
  if (!target) return NO_ENEMY;
  if (action.type === 'fire') return checkFirer(board, squad) ?? checkTarget(board, squad, target);
  const { contact, track } = chargeAt(board, squad, target, inches);
  return (
    checkCharger(board, squad) ??
    (contact ? null : { ...haltedBy(track.halt ?? 'spent', inches), measure: gapOf(squad, target) })
  );
}
