import { byId } from '@main/engine/by-id';
import { rollOne } from '@main/engine/dice';
import { award, exitBeside } from '@main/engine/objectives';
import { roundTo } from '@shared/geometry/point';
import type { Side } from '@shared/protocol/side';
import { entryOf } from '@shared/scenario/ids';
import type { Action, ActionOf } from '@shared/systems/squads/actions';
import { isWild, MOVE, REACTION } from '@shared/systems/squads/tables';
import { footprintOf, isOnField, type Squad } from '@shared/systems/squads/units';
import type { Bound, Card, Deeds } from '@shared/systems/squads/view';
import { boardOf } from './board';
import { LEAST_MOVE } from './check';
import { fire, targetsOf } from './fire';
import { remove } from './losses';
import { fight } from './melee';
import { chargeAt, march, type March } from './movement';
import { setDown } from './placing';
import type { Context, State } from './state';
import { offerReaction } from './turn';
import { judge } from './victory';

type Order = ActionOf<'move' | 'fire' | 'charge' | 'exit'>;

function go(context: Context, squad: Squad, marched: March, charging: string | null = null): void {
  Object.assign(squad, marched.squad);
  context.emit({ type: 'moved', squad, track: marched.track, charging });
}

/** S3.1: an order costs its point whether or not it arrives. */
function react(context: Context, state: State, bound: Bound, squad: Squad, order: ActionOf<'move' | 'fire'>): void {
  const command = byId(state.commands, squad.command);
  command.rp--;
  bound.reactions = { ...bound.reactions, [squad.id]: (entryOf(bound.reactions ?? {}, squad.id) ?? 0) + 1 };
  const d100 = rollOne(context.dice, squad, 100, 'the order’s arrival');
  const arrived = d100 <= REACTION.arrivesOn;
  context.emit({ type: 'reaction', squad, command, order: order.type, d100, arrived });
  if (arrived && order.type === 'fire') fire(context, state, squad, byId(state.squads, order.target));
  if (arrived && order.type === 'move')
    go(context, squad, march(boardOf(context.scenario, state), squad, order.path, MOVE.reaction));
  judge(context, state);
  offerReaction(context, state, bound);
}

function obey(context: Context, state: State, squad: Squad, deeds: Deeds, order: Order): void {
  const board = boardOf(context.scenario, state);
  if (order.type === 'move') {
    const marched = march(board, squad, order.path, deeds.left);
    deeds.left = Math.max(0, roundTo(deeds.left - marched.track.cost, 3));
    go(context, squad, marched);
    return;
  }
  if (order.type === 'fire') {
    // S2.1: it moves before or after it fires, not both.
    Object.assign(deeds, { fired: true, left: deeds.left < MOVE.card ? 0 : deeds.left });
    fire(context, state, squad, byId(state.squads, order.target));
    return;
  }
  if (order.type === 'charge') {
    const target = byId(state.squads, order.target);
    go(context, squad, chargeAt(board, squad, target, deeds.left), target.id);
    fight(context, state, squad, target);
  } else {
    const exit = exitBeside(context.scenario, squad.side, footprintOf(squad));
    remove(context, squad, 'left');
    if (exit) award(context, state.standing, squad.side, exit);
  }
  // S6.2: contact ends its action.
  Object.assign(deeds, { fired: true, left: 0 });
}

/** A card on which dice have been rolled ends by itself once nothing is left to do. One that ended in a move waits, so that the move can be undone. */
function isSpent(context: Context, state: State, card: Card): boolean {
  const board = boardOf(context.scenario, state);
  return Object.entries(card.deeds).every(([id, { left, fired }]) => {
    const squad = byId(state.squads, id);
    return !isOnField(squad) || (left < LEAST_MOVE && (fired || targetsOf(board, squad).length === 0));
  });
}

function end(context: Context, state: State, side: Side): void {
  if (state.deploying.shift()) context.emit({ type: 'deployed', side });
  else state.step = state.step === 'orders' ? 'discard' : state.step === 'reserve' ? 'draw' : 'begin';
}

export function apply(context: Context, state: State, side: Side, action: Action): void {
  if (action.type === 'end') {
    end(context, state, side);
    return;
  }
  if (action.type === 'hand-out') {
    for (const { squad: id, ml } of action.gifts) {
      const squad = byId(state.squads, id);
      squad.ml += ml;
      state.reserve[side] -= ml;
      context.emit({ type: 'heartened', squad, ml, reserve: state.reserve[side] });
    }
    end(context, state, side);
    return;
  }
  const squad = byId(state.squads, action.squad);
  if (action.type === 'deploy')
    return void Object.assign(squad, setDown(boardOf(context.scenario, state).ground, squad, action.at));
  const { bound } = state;
  if (bound?.reactions && (action.type === 'move' || action.type === 'fire')) {
    react(context, state, bound, squad, action);
    return;
  }
  const deeds = entryOf(bound?.card?.deeds, squad.id);
  if (!bound?.card || !deeds) return;
  if (isWild(bound.card.number)) bound.card.deeds = { [squad.id]: deeds };
  obey(context, state, squad, deeds, action);
  if (action.type !== 'move' && isSpent(context, state, bound.card)) state.step = 'discard';
}
