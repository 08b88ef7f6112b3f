// F2.2, F4.5: checking a unit's order to move, and carrying it out.
import { rollOne } from '@main/engine/dice';
import { award, exitBeside } from '@main/engine/objectives';
import { distance, roundTo } from '@shared/geometry/point';
import { gapBetween } from '@shared/geometry/polygon';
import { nth, sum } from '@shared/lists';
import type { Refusal } from '@shared/protocol/battle';
import type { Order, Step } from '@shared/systems/frontier/actions';
import { footprintOf } from '@shared/systems/frontier/formations';
import type { Allowance, Unit } from '@shared/systems/frontier/units';
import { costText, inchesText, remainderText } from '@shared/wording';
import { boardKnownTo, boardOf, inContactWith, type Board } from '../board';
import { reportMove, reveal } from '../concealment';
import { barredGround } from '../footing';
import { remove } from '../losses';
import { OBSTRUCTED } from '../placing';
import { byId, type Context, type State } from '../state';
import { hasMoved } from './moved';
import { isStraight, priceSteps, progressAfter } from './steps';
import { IP_SLACK, stancesOf, trackOf, walkPieces, type Walk } from './walk';

/** F6.2, F3.2: why a unit may not act freely on this card. */
export const LIMITED: Record<NonNullable<Allowance['limit']>, Refusal> = {
  nothing: { code: 'no-action', rule: 'F6.2', message: 'It failed its morale check, and may do nothing on this card.' },
  'about-face': {
    code: 'about-face-only',
    rule: 'F6.2',
    message: 'It has fallen back, and may only about-face on this card.',
  },
  leaderless: { code: 'leaderless', rule: 'F3.2', message: 'It has no officer or sergeant, and takes no orders.' },
};

export const tooDear = (cost: number, left: number): Refusal => ({
  code: 'too-few-ips',
  rule: 'F3.1',
  message: `That costs ${costText(cost)} IP, and it has ${remainderText(left)}.`,
});

/** F2.2: turning on the spot can shift a footprint this far without being a move away. */
const TURNING_ROOM = 0.25;

function checkLiberty(board: Board, unit: Unit, allowance: Allowance, steps: readonly Step[]): Refusal | null {
  const only = steps.length === 1 ? nth(steps, 0) : null;
  const facesAbout = allowance.limit === 'about-face' && only?.do === 'about-face';
  if (allowance.limit && !facesAbout) return LIMITED[allowance.limit];
  const [enemy] = inContactWith(board, unit);
  if (!enemy) return null;
  const measure = gapBetween(footprintOf(unit), footprintOf(enemy));
  if (allowance.closed) {
    return { code: 'in-contact', rule: 'F4.5', message: 'It has come within 1″ of the enemy, and stops.', measure };
  }
  // F8.2: an individual has no rear, and may step away in any direction.
  if (unit.man) return null;
  if (only?.do === 'sidestep' && isStraight(unit, only.to, 'back')) return null;
  return {
    code: 'in-contact',
    rule: 'F4.5',
    message: 'Within 1″ of the enemy it may only stay, or move straight back.',
    measure,
  };
}

/** The move as far as it can be made with the IPs it has, or why it cannot begin. */
export function attemptMove(board: Board, unit: Unit, allowance: Allowance, steps: readonly Step[]): Walk | Refusal {
  const pieces = checkLiberty(board, unit, allowance, steps) ?? priceSteps(board, unit, allowance, steps);
  if (!Array.isArray(pieces)) return pieces;
  const walk = walkPieces(board, unit, pieces, allowance.left);
  if (walk.pieces.length > 0) return walk;
  const halt = walk.noRoom ?? walk.halt;
  if (halt === null || halt === 'spent' || halt === 'stream') {
    return tooDear(sum(pieces.map(({ ips }) => ips)), allowance.left);
  }
  return halt === 'ground' ? barredGround(unit) : OBSTRUCTED[halt];
}

/** The move as ordered, or why the order is illegal. One that meets something it cannot pass is legal, and stops there. */
export function planMove(board: Board, unit: Unit, allowance: Allowance, steps: readonly Step[]): Walk | Refusal {
  const walk = attemptMove(board, unit, allowance, steps);
  if ('code' in walk) return walk;
  if (walk.halt === 'spent' || walk.halt === 'stream') {
    const priced = priceSteps(board, unit, allowance, steps);
    const pieces = Array.isArray(priced) ? priced : [];
    const to = nth(pieces, -1).to.at;
    const measure = { from: unit.at, to, inches: distance(unit.at, to) };
    return { ...tooDear(sum(pieces.map(({ ips }) => ips)), allowance.left), measure };
  }
  if (walk.noRoom && !walk.halt) return OBSTRUCTED[walk.noRoom];
  if (allowance.fired) {
    const measure = gapBetween(footprintOf(walk.end), [allowance.fired.at]);
    if (measure.inches > allowance.fired.range + TURNING_ROOM) {
      const message = `It fired from ${inchesText(allowance.fired.range)}, and may not then move away.`;
      return { code: 'moves-away', rule: 'F2.2', message, measure };
    }
  }
  return walk;
}

/** Rounding a position must not leave a unit with 5.999 IPs, and no volley. */
function ipsAfter(before: number, cost: number): number {
  const left = roundTo(before - cost, 3);
  const whole = Math.ceil(left);
  return whole < before && whole - left <= IP_SLACK ? whole : left;
}

export function allowanceAfter(board: Board, allowance: Allowance, walk: Walk): Allowance {
  const left = ipsAfter(allowance.left, sum(walk.pieces.map(({ ips }) => ips)));
  const { sinceVeer, changedFormation } = progressAfter(allowance, walk.pieces);
  const closed = inContactWith(board, walk.end).length > 0 && inContactWith(board, walk.start).length === 0;
  // F4.5: one that cannot pay its stream roll is spent. F6.2: so is one that has made its only about-face.
  const spent = walk.halt === 'stream' || allowance.limit === 'about-face' || left < IP_SLACK;
  return { ...allowance, left: spent ? 0 : left, sinceVeer: roundTo(sinceVeer, 3), changedFormation, closed };
}

export function move(context: Context, state: State, allowances: Record<string, Allowance>, order: Order): void {
  const unit = byId(state.units, order.unit);
  const allowance = allowances[unit.id];
  const pieces =
    allowance && priceSteps(boardKnownTo(context.scenario, state, unit.side), unit, allowance, order.steps);
  // The second order of a pair can be overtaken by what the first one met.
  if (!allowance || !Array.isArray(pieces)) return;
  const board = boardOf(context.scenario, state);
  const rollStream = (): number => rollOne(context.dice, unit, 6, 'the cost of a stream');
  const walk = walkPieces(board, { ...unit }, pieces, allowance.left, rollStream);
  allowances[unit.id] = allowanceAfter(board, allowance, walk);
  Object.assign(unit, walk.end, { status: unit.status });
  const streamRolls = walk.streams.map(({ cost }) => cost);
  const stances = stancesOf(walk).map((stance) => ({ ...stance, status: unit.status }));
  reportMove(context, state, unit, stances, { type: 'moved', unit, track: trackOf(walk), streamRolls });
  if (walk.met) reveal(context, state, byId(state.units, walk.met), 'contact');
  const exit = walk.end.status === 'left' && exitBeside(context.scenario, unit.side, footprintOf(unit));
  if (exit) {
    remove(context, state, unit, 'left');
    award(context, state.standing, unit.side, exit);
  } else {
    hasMoved(context, state, unit);
  }
}
