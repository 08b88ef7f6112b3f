// F2.2: a card's orders, one unit at a time.
import { preferred } from '@main/opponent/choice';
import { explain, noteCharge, noteShot, type Mind } from '@main/opponent/mind';
import { distance } from '@shared/geometry/point';
import { least, nth } from '@shared/lists';
import { entryOf } from '@shared/scenario/ids';
import type { Action } from '@shared/systems/frontier/actions';
import { middleOf } from '@shared/systems/frontier/formations';
import { isIndividual, type Individual } from '@shared/systems/frontier/individuals';
import type { Allowance, Unit } from '@shared/systems/frontier/units';
import type { FrontierView } from '@shared/systems/frontier/view';
import { boardWith, inContactWith, type Board } from '../board';
import { check, type Actor } from '../check';
import { canAct } from '../turn';
import { choicesFor, isBegun, type Choice } from './choices';
import { placingsFor } from './leading';
import { aimFor, outlookOf, rangeBetween, type Outlook } from './outlook';
import { nameOf, reasonFor, whyStill } from './reasons';
import { byReflex } from './reflex';
import { gainsOver, totalOf, worthOf, type Worth } from './worth';

export const END: Action = { type: 'end' };

export const actorsOf = (board: Board, view: FrontierView): Actor[] =>
  board.units.flatMap((unit) => {
    const allowance = entryOf(view.card?.allowances, unit.id);
    return allowance && canAct(allowance) ? [{ unit, allowance }] : [];
  });

/** F8: the individual whose card it is, if it is one's and he can act. */
export function manInHand(board: Board, view: FrontierView): [Individual, Allowance] | null {
  const [actor] = actorsOf(board, view);
  return actor && isIndividual(actor.unit) ? [actor.unit, actor.allowance] : null;
}

/** Choices this close in worth are a matter of taste. */
const TASTE = 0.08;
/** Even a novice sees that a choice this much worse than the best is a blunder. */
const BLUNDER = 3;
const TRAIL = 3;
/** A shorter move than this does not count as doing something. */
const MARCH = 2.5;

export function noteMove(view: FrontierView, mind: Mind, unit: Unit, after: Unit): void {
  const inches = distance(middleOf(unit), middleOf(after));
  if (inches > 1) mind.trails[unit.id] = [...(entryOf(mind.trails, unit.id) ?? []), middleOf(unit)].slice(-TRAIL);
  if (inches > MARCH) mind.lastMarched[unit.id] = view.turn;
}

function remember(board: Board, view: FrontierView, mind: Mind, unit: Unit, { volley, unit: after }: Choice): void {
  if (volley) {
    noteShot(mind, unit.id, rangeBetween(unit, volley.target));
    return;
  }
  if (after.status === 'on-table' && inContactWith(board, after).length > 0) noteCharge(mind);
  noteMove(view, mind, unit, after);
}

/** The leaders are placed last, since a move would undo it. */
function finish(board: Board, view: FrontierView, mind: Mind): Action {
  const [placing] = mind.hurried ? [] : placingsFor(board, view);
  if (placing) explain(mind, placing.reason);
  else if (mind.ordered.still) explain(mind, { text: mind.ordered.still.join('; ') });
  if (!placing) delete mind.ordered.still;
  return placing?.action ?? END;
}

export function keepTurn({ turn }: FrontierView, mind: Mind): void {
  if (mind.ordered.turn !== turn) mind.ordered = { turn, units: [] };
}

export interface Scored {
  choice: Choice;
  worth: Worth;
}

/** The choices of the unit whose orders are next. */
export interface Weighing {
  actor: Actor;
  outlook: Outlook;
  /** Standing still is the first. */
  scored: Scored[];
  /** The one that it likes best of those that the rules allow. */
  best: Scored;
}

const waitingOn = (board: Board, view: FrontierView, mind: Mind): Actor[] =>
  actorsOf(board, view).filter(({ unit }) => !mind.ordered.units.includes(unit.id));

function standFast(view: FrontierView, mind: Mind, { unit, allowance }: Actor, why: string): void {
  mind.ordered.units.push(unit.id);
  if (!isBegun(allowance)) (mind.ordered.still ??= []).push(`${nameOf(view, unit)} ${why}`);
}

/** Null once no unit of the card has anything left to weigh. */
export function weigh(board: Board, view: FrontierView, mind: Mind): Weighing | null {
  const waiting = waitingOn(board, view, mind);
  const [first] = waiting;
  if (!first) return null;
  const aim = aimFor(board, view, mind, first.unit);
  const front = aim.goal?.at ?? aim.front;
  // One unit's orders are finished before the other's are begun, and the leading one goes first to make room.
  const place = ({ unit, allowance }: Actor): number =>
    isBegun(allowance) ? -1 : unit.id === aim.van?.id ? 0 : distance(unit.at, front);
  const actor = least(waiting, place) ?? first;
  const { unit, allowance } = actor;
  const choices = choicesFor(board, view, unit, allowance, mind.hurried ? aim : undefined);
  if (choices.length === 0) {
    standFast(view, mind, actor, 'can do nothing useful');
    return weigh(board, view, mind);
  }
  const outlook = outlookOf(board, view, mind, unit, aim);
  const still: Choice = { action: END, unit, allowance, volley: null };
  const scored = [still, ...choices].map((choice) => ({ choice, worth: worthOf(outlook, choice) }));
  const best = preferred(
    mind,
    scored,
    ({ choice, worth }) => totalOf(worth) + (choice === still ? TASTE : 0),
    TASTE,
    // Having moved up to fire, a novice does not then forget to.
    isBegun(allowance) && !allowance.fired ? 0 : BLUNDER,
  ).find(({ choice }) => choice === still || !check(board.setup, view, choice.action));
  return { actor, outlook, scored, best: best ?? nth(scored, 0) };
}

/** Gives the order for a choice, with its reason. If the unit is to stand still, it is the card's next order instead. */
export function carryOut(mind: Mind, { actor, outlook, scored }: Weighing, { choice, worth }: Scored): Action {
  const { board, view } = outlook;
  const standing = nth(scored, 0);
  if (choice === standing.choice) {
    const choices = scored.map((each) => each.choice);
    standFast(view, mind, actor, mind.hurried ? 'stands' : whyStill(outlook, choices));
    return giveOrders(board, view, mind);
  }
  if (!mind.hurried) explain(mind, reasonFor(outlook, choice, gainsOver(worth, standing.worth)));
  if (choice.action.type === 'move' && actor.allowance.fired) mind.ordered.units.push(actor.unit.id);
  remember(board, view, mind, actor.unit, choice);
  return choice.action;
}

export function giveOrders(board: Board, view: FrontierView, mind: Mind): Action {
  const reflex = mind.hurried ? byReflex(board, mind, waitingOn(board, view, mind)) : null;
  if (reflex) return reflex;
  const weighing = weigh(board, view, mind);
  return weighing ? carryOut(mind, weighing, weighing.best) : finish(board, view, mind);
}

const SPENT: Allowance = {
  impulse: null,
  left: 0,
  limit: 'nothing',
  fired: null,
  changedFormation: false,
  sinceVeer: 0,
  closed: false,
};

/** F7.2: the winner steps forward if it would be better off there. */
export function wouldFollowUp(board: Board, view: FrontierView, mind: Mind, unit: Unit, to: Unit): boolean {
  if (unit.leaderlessSince !== null || unit.man) return false;
  const outlook = { ...outlookOf(board, view, mind, unit, aimFor(board, view, mind, unit)), trail: [] };
  const worthAt = (end: Unit): number =>
    totalOf(
      worthOf({ ...outlook, board: boardWith(board, end) }, { action: END, unit: end, allowance: SPENT, volley: null }),
    );
  return worthAt(to) > worthAt(unit);
}
