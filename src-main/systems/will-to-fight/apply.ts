// Carrying out an action.
import { byId } from '@main/engine/by-id';
import { award, exitBeside } from '@main/engine/objectives';
import type { Side } from '@shared/protocol/side';
import type { Action } from '@shared/systems/will-to-fight/actions';
import { footprintOf, type Unit } from '@shared/systems/will-to-fight/units';
import type { Deeds, WillToFightView } from '@shared/systems/will-to-fight/view';
import { deedsOf } from './activation';
import { boardOf, isRefusal } from './board';
import { ruleOn, type Ruling } from './check';
import { sendInCharges, shoot } from './fighting';
import { lookAbout, markerOf, report, reveal } from './markers';
import { rollRally } from './nerve';
import { breakContact, remove } from './results';
import type { BoundState, Context, State } from './state';
import { askForOrders } from './turn';

function note(bound: BoundState, unit: Unit, deeds: Partial<Deeds>): void {
  bound.deeds[unit.id] = { ...deedsOf({ bound }, unit), ...deeds };
}

function manoeuvre(
  context: Context,
  state: State,
  bound: BoundState,
  ruling: Extract<Ruling, { kind: 'manoeuvre' }>,
): void {
  const { end, track, deeds } = ruling.plan;
  const unit = byId(state.units, end.id);
  bound.phase = 'movement';
  note(bound, unit, deeds);
  if (end.status === 'left') {
    const exit = exitBeside(context.scenario, unit.side, footprintOf(unit));
    remove(context, state, unit, 'left');
    if (exit) award(context, state.standing, unit.side, exit);
    return;
  }
  Object.assign(unit, end);
  breakContact(state, unit);
  const seen = { type: 'marker-moved' as const, marker: markerOf(unit), poses: track.poses };
  report(
    context,
    unit,
    { type: 'moved', unit, order: ruling.order, track },
    ruling.order === 'limber' ? undefined : seen,
  );
}

/** W4.5 */
function rally(context: Context, bound: BoundState, unit: Unit): void {
  if (bound.phase === 'charges') bound.phase = 'movement';
  note(bound, unit, { rallied: true, done: true });
  const needs = unit.morale;
  const { dice, passed } = rollRally(context.dice, unit, needs);
  if (passed) unit.morale++;
  report(context, unit, { type: 'rallied', unit, dice, needs, passed });
}

function giveOrder(context: Context, state: State, bound: BoundState, ruling: Ruling): void {
  switch (ruling.kind) {
    case 'manoeuvre':
      manoeuvre(context, state, bound, ruling);
      break;
    case 'charge': {
      const { unit: id, target, charge } = ruling.forecast;
      const unit = byId(state.units, id);
      reveal(context, state, id, 'charging');
      note(bound, unit, { moved: true, done: true });
      bound.charges.push({ unit: id, target, contact: charge.contact, charge });
      context.emit({ type: 'charge-declared', unit, target: byId(state.units, target) });
      break;
    }
    case 'shot':
      bound.phase = 'shooting';
      note(bound, ruling.unit, { shot: true });
      shoot(context, state, ruling.forecast);
      break;
    case 'rally':
      rally(context, bound, byId(state.units, ruling.unit.id));
      break;
    default:
      sendInCharges(context, state, bound);
      if (bound.phase === 'charges') bound.phase = 'movement';
  }
  lookAbout(context, state);
  // After a move or a declaration the turn stays open even when all is spent, so that it can be undone.
  if (ruling.kind === 'end') bound.step = 'hand-to-hand';
  else if (ruling.kind !== 'manoeuvre' && ruling.kind !== 'charge') askForOrders(context, state, bound);
}

/** `view` is the acting side's, so that the action is carried out just as it was checked. */
export function apply(context: Context, state: State, side: Side, action: Action, view: WillToFightView): void {
  const ruling = ruleOn(boardOf(context.scenario, view), view, action);
  if (isRefusal(ruling)) throw new Error(ruling.message);
  if (ruling.kind === 'setting-up') {
    Object.assign(byId(state.units, ruling.end.id), ruling.end);
  } else if (state.bound) {
    giveOrder(context, state, state.bound, ruling);
  } else {
    state.deploying.shift();
    context.emit({ type: 'deployed', side });
  }
}
