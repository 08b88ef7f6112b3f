// F2.2: a card's orders, one unit at a time.
import type { Aim } from '@main/opponent/aim';
import { whim, type Mind } from '@main/opponent/mind';
import { distance } from '@shared/geometry/point';
import { least } from '@shared/lists';
import { entryOf } from '@shared/scenario/ids';
import type { Action } from '@shared/systems/frontier/actions';
import { middleOf } from '@shared/systems/frontier/formations';
import type { Allowance, Unit } from '@shared/systems/frontier/units';
import type { FrontierView } from '@shared/systems/frontier/view';
import { boardWith, type Board } from '../board';
import { check, type Actor } from '../check';
import { canAct } from '../turn';
import { threatTo } from './bearings';
import { choicesFor, type Choice } from './choices';
import { fightingWorth } from './fighting';
import { aimFor, outlookOf, type Outlook } from './outlook';
import { positionWorth } from './position';

export const END: Action = { type: 'end' };

export const actorsOf = (board: Board, view: FrontierView): Actor[] =>
  board.units.flatMap((unit) => {
    const allowance = entryOf(view.card?.allowances, unit.id);
    return allowance && canAct(allowance) ? [{ unit, allowance }] : [];
  });

const worthOf = (outlook: Outlook, choice: Choice): number =>
  positionWorth(outlook, choice.unit) + (choice.unit.status === 'left' ? 0 : fightingWorth(outlook, choice));

/** Choices this close in worth are a matter of taste. */
const TASTE = 0.08;
const TRAIL = 2;
/** A shorter move than this does not count as doing something. */
const MARCH = 2.5;

/** The best choice that the rules allow, or null if none is better than standing still. */
function bestFor(board: Board, view: FrontierView, mind: Mind, { unit, allowance }: Actor, aim: Aim): Choice | null {
  const choices = choicesFor(board, view, unit, allowance);
  if (choices.length === 0) return null;
  const outlook = outlookOf(board, view, mind, unit, aim);
  const standing = worthOf(outlook, { action: END, unit, allowance, volley: null });
  const better = choices
    .map((choice) => ({ choice, worth: worthOf(outlook, choice) }))
    .filter(({ worth }) => worth > standing)
    .map(({ choice, worth }) => ({ choice, worth: worth + whim(mind) * TASTE }))
    .sort((a, b) => b.worth - a.worth);
  return better.find(({ choice }) => !check(board.setup, view, choice.action))?.choice ?? null;
}

const isBegun = ({ left, impulse }: Allowance): boolean => left < (impulse?.ips ?? 0);

export function giveOrders(board: Board, view: FrontierView, mind: Mind): Action {
  const waiting = actorsOf(board, view).filter(({ unit }) => !mind.ordered.units.includes(unit.id));
  const [first] = waiting;
  if (!first) return END;
  const aim = aimFor(board, view, mind, first.unit);
  const front = aim.goal?.at ?? threatTo(board, view, first.unit);
  // One unit's orders are finished before the other's are begun, and the leading one goes first to make room.
  const actor = least(waiting, ({ unit, allowance }) => (isBegun(allowance) ? 0 : distance(unit.at, front))) ?? first;
  const { unit, allowance } = actor;
  const choice = bestFor(board, view, mind, actor, aim);
  const moves = choice?.action.type === 'move';
  if (!choice || (moves && allowance.fired)) mind.ordered.units.push(unit.id);
  if (moves && distance(middleOf(unit), middleOf(choice.unit)) > 1) {
    mind.trails[unit.id] = [...(entryOf(mind.trails, unit.id) ?? []), middleOf(unit)].slice(-TRAIL);
    if (distance(middleOf(unit), middleOf(choice.unit)) > MARCH) mind.lastMarched[unit.id] = view.turn;
  }
  return choice?.action ?? giveOrders(board, view, mind);
}

/** F7.2: the winner steps forward if it would be better off there. */
export function wouldFollowUp(board: Board, view: FrontierView, mind: Mind, unit: Unit, to: Unit): boolean {
  if (unit.leaderlessSince !== null) return false;
  const outlook = { ...outlookOf(board, view, mind, unit, aimFor(board, view, mind, unit)), trail: [] };
  const worthAt = (end: Unit): number =>
    worthOf({ ...outlook, board: boardWith(board, end) }, { action: END, unit: end, allowance: SPENT, volley: null });
  return worthAt(to) > worthAt(unit);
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
