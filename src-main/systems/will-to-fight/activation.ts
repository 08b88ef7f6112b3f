// W2.1: how many units may act, and what each may still do.
import { inchesText } from '@shared/wording';
import type { Refusal } from '@shared/protocol/battle';
import { entryOf } from '@shared/scenario/ids';
import type { Setup } from '@shared/scenario/scenario';
import { gapBetween, isWithin } from '@shared/geometry/polygon';
import { isHeavy, POSTURE_BONUS, RALLY_BEYOND } from '@shared/systems/will-to-fight/tables';
import { footprintOf, type Unit } from '@shared/systems/will-to-fight/units';
import type { Activations, Bound, Deeds } from '@shared/systems/will-to-fight/view';
import { nearestEnemy, refusal, type Board } from './board';

export function activationsOf(die: number, posture: Setup['sides']['a']['posture']): Activations {
  const bonus = POSTURE_BONUS[posture];
  return { ...bonus, full: die + bonus.full };
}

export const deedsOf = ({ bound }: Pick<Board, 'bound'>, unit: Unit): Deeds =>
  entryOf(bound?.deeds, unit.id) ?? {
    moved: false,
    shot: false,
    rallied: false,
    done: false,
    spent: 0,
    faced: unit.facing,
    turned: false,
  };

/** A unit that only moves, or only shoots, takes a bonus activation if there is one. */
function spend(left: Activations, { moved, shot, rallied }: Deeds): void {
  const only = rallied || (moved && shot) ? null : moved ? 'move' : 'shoot';
  left[only && left[only] > 0 ? only : 'full']--;
}

/** Overspent, `full` is below zero. */
export function activationsLeft({ activations, deeds }: Pick<Bound, 'activations' | 'deeds'>): Activations {
  const left = { ...activations };
  for (const done of Object.values(deeds)) spend(left, done);
  return left;
}

function leftAfter({ activations, deeds }: Bound, unit: Unit, done: Deeds): Activations {
  const left = { ...activations };
  for (const [id, other] of Object.entries(deeds)) if (id !== unit.id) spend(left, other);
  spend(left, done);
  return left;
}

const SPENT = {
  moved: 'No activation is left to move with.',
  shot: 'No activation is left to shoot with.',
  rallied: 'Rallying takes a full activation, and none is left.',
};

function checkActivation(board: Board, unit: Unit, deed: keyof typeof SPENT): Refusal | null {
  const { bound } = board;
  if (bound?.side !== unit.side) return refusal('not-your-turn', 'W1.2', 'It is not this side’s turn.');
  if (bound.arrived.includes(unit.id)) return refusal('arrived', 'W3.2', 'Arriving was its action for this turn.');
  if (unit.limit === 'no-action') return refusal('retreating', 'W7.2', 'It retreated, and takes no action this turn.');
  const deeds = deedsOf(board, unit);
  if (deeds.done) return refusal('has-acted', 'W2.1', 'What it has done takes its whole turn.');
  const after = { ...deeds };
  after[deed] = true;
  if (leftAfter(bound, unit, after).full >= 0) return null;
  const both = deed === 'shot' && deeds.moved;
  return refusal(
    'no-activation',
    'W2.1',
    both ? 'To move and shoot takes a full activation, and none is left.' : SPENT[deed],
  );
}

const IN_CONTACT = refusal('in-contact', 'W6.3', 'It is hand to hand, and can only fight or fall back.');
const CHARGES_WAIT = refusal('charges-wait', 'W4.2', 'First send in the charges that you have declared: press S.');

const checkCharges = ({ bound }: Board): Refusal | null => (bound && bound.charges.length > 0 ? CHARGES_WAIT : null);

/** Whether it may do anything that counts as moving. Only `fallingBack` gets it out of contact. */
export function checkMayMove(board: Board, unit: Unit, fallingBack = false): Refusal | null {
  const untimely = checkCharges(board) ?? checkActivation(board, unit, 'moved');
  if (board.bound?.phase === 'shooting')
    return refusal('too-late', 'W1.3', 'Movement is over once shooting has begun.');
  if (untimely) return untimely;
  return unit.inContact.length > 0 && !fallingBack ? IN_CONTACT : null;
}

export function checkMayCharge(board: Board, unit: Unit): Refusal | null {
  if (board.bound && board.bound.phase !== 'charges') {
    return refusal('too-late', 'W4.2', 'Charges are declared before any movement.');
  }
  if (unit.inContact.length > 0) return IN_CONTACT;
  if (unit.limit === 'checked') return refusal('checked', 'W7.2', 'It is checked, and may not move nearer the enemy.');
  return checkActivation(board, unit, 'moved');
}

export function checkMayShoot(board: Board, unit: Unit): Refusal | null {
  const { moved, shot } = deedsOf(board, unit);
  if (shot) return refusal('has-acted', 'W2.1', 'It has already shot this turn.');
  if (moved && isHeavy(unit.weapon))
    return refusal('has-acted', 'W2.1', 'A heavy weapon may move or shoot, but not both.');
  return checkCharges(board) ?? checkActivation(board, unit, 'shot');
}

/** W4.5 */
export function checkRally(board: Board, unit: Unit): Refusal | null {
  if (unit.morale >= unit.fullMorale) return refusal('needless', 'W4.5', 'It has lost no morale.');
  const { moved, shot } = deedsOf(board, unit);
  if (moved || shot) return refusal('has-acted', 'W2.1', 'A unit that rallies does nothing else.');
  const enemy = nearestEnemy(board, unit);
  const gap = enemy && gapBetween(footprintOf(unit), footprintOf(enemy));
  if (gap && isWithin(gap.inches, RALLY_BEYOND)) {
    const message = `It must be more than ${RALLY_BEYOND}″ from any enemy to rally, and is ${inchesText(gap.inches)}.`;
    return refusal('too-near', 'W4.5', message, gap);
  }
  return checkCharges(board) ?? checkActivation(board, unit, 'rallied');
}
