// W7.2, W7.3: what a failed test does to a unit.
import { OUTWARD } from '@shared/geometry/edges';
import { compass } from '@shared/geometry/point';
import { areWithin } from '@shared/geometry/polygon';
import type { Test, TestOutcome } from '@shared/systems/will-to-fight/reckonings';
import { ROUT_ALARM } from '@shared/systems/will-to-fight/tables';
import { footprintOf, type Fate, type Piece, type Unit } from '@shared/systems/will-to-fight/units';
import { boardOf, nearestEnemy } from './board';
import { reveal } from './markers';
import { awayFrom, flightOf } from './movement/flight';
import { usualMoveOf } from './movement/rates';
import { rollTest, testOf } from './nerve';
import type { BoundState, Context, State } from './state';

export function breakContact(state: State, unit: Unit): void {
  unit.inContact = [];
  for (const other of state.units) other.inContact = other.inContact.filter((id) => id !== unit.id);
}

export function remove(context: Context, state: State, unit: Unit, fate: Fate): void {
  if (unit.status === 'on-table') reveal(context, state, unit.id, 'loss');
  // Its enemy is told of the loss, but not where or when its comrades will come on.
  else Object.assign(unit, { at: [0, 0], facing: 0, indoors: null, narrowed: false, arrives: null });
  if (fate === 'routed' || fate === 'surrendered')
    state.bound?.routs.push({ side: unit.side, footprint: footprintOf(unit) });
  breakContact(state, unit);
  unit.status = fate;
  unit.marker = null;
  context.emit({ type: 'removed', unit, fate });
}

/** The part of a result that its event shows: morale lost, the limit on its next turn, and a random event used up. */
export function noteTest(state: State, unit: Unit, test: Test, { result, moraleLost }: TestOutcome): void {
  if (test.ignored) state.effects[unit.side]?.units.push(unit.id);
  else if (test.modifiers.length > 0) state.effects[unit.side] = null;
  unit.morale -= moraleLost;
  if (result === 'retreats') unit.nextLimit = 'no-action';
  if (result === 'checked') unit.nextLimit ??= 'checked';
}

/** The part that follows: flight, or the end of it. */
export function giveWay(
  context: Context,
  state: State,
  unit: Unit,
  { result }: TestOutcome,
  cause: Piece | undefined,
): void {
  if (result === 'passed' || result === 'checked') return;
  if (result === 'routs' || result === 'abandoned') {
    remove(context, state, unit, result === 'routs' ? 'routed' : 'abandoned');
    return;
  }
  const { scenario } = context;
  const heading = cause ? awayFrom(cause, unit) : OUTWARD[scenario.sides[unit.side].homeEdge];
  const [share, facing] = result === 'retreats' ? [1, heading] : [0.5, compass(heading + 180)];
  const { how, end, poses, inches } = flightOf(
    boardOf(scenario, state),
    unit,
    heading,
    usualMoveOf(unit) * share,
    facing,
  );
  if (how === 'trapped') {
    remove(context, state, unit, 'surrendered');
    return;
  }
  Object.assign(unit, end);
  breakContact(state, unit);
  context.emit({ type: 'compelled', unit, why: result, poses, inches });
  if (how === 'fled') remove(context, state, unit, 'fled');
}

/** W7.3: both sides test, each unit once, and routs here cause no more tests. */
export function takeMoraleTests(context: Context, state: State, { failed, routs }: BoundState): void {
  const isAlarmed = (unit: Unit): boolean =>
    routs.some(({ side, footprint }) => side === unit.side && areWithin(footprint, footprintOf(unit), ROUT_ALARM));
  const due = boardOf(context.scenario, state).units.filter((unit) => failed.includes(unit.id) || isAlarmed(unit));
  for (const unit of due) {
    // W1.4: a dummy turns over too, or it would be known by lying still.
    reveal(context, state, unit.id, 'test');
    if (unit.dummy) continue;
    const board = boardOf(context.scenario, state);
    const test = testOf(board, unit, false);
    const outcome = rollTest(context.dice, unit, test, 0);
    noteTest(state, unit, test, outcome);
    const cause = failed.includes(unit.id) ? 'failed-charge' : 'friend-routed';
    context.emit({ type: 'tested', unit, cause, test, outcome });
    giveWay(context, state, unit, outcome, nearestEnemy(board, unit));
  }
}
