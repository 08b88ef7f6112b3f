import { roundPoint } from '@shared/geometry/point';
import { nth } from '@shared/lists';
import type { Side } from '@shared/protocol/side';
import type { Action } from '@shared/systems/frontier/actions';
import { leaderOf } from '@shared/systems/frontier/units';
import { followUp } from './aftermath';
import { deploy } from './deployment';
import { fire } from './fire/fire';
import { takeOver } from './impulse';
import { killBySet } from './individuals/dealing';
import { evade } from './individuals/evading';
import { look } from './individuals/scouting';
import { shoot } from './individuals/shooting';
import { handOver, individualById, load } from './individuals/upkeep';
import { move } from './movement/orders';
import { byId, type CardFrame, type Context, type State } from './state';
import { activate, askForOrders, beginOrders, yetToAct } from './turn';

function applyToCard(context: Context, state: State, card: CardFrame, action: Action): void {
  switch (action.type) {
    case 'choose-command':
      activate(context, state, card, action.command);
      break;
    case 'take-over':
      takeOver(context, state, byId(state.units, action.unit), action.leader);
      card.step = 'rally';
      break;
    case 'move':
      // The card stays open even when all is spent, so that the move can be undone.
      for (const order of action.orders) move(context, state, card.allowances, order);
      break;
    case 'fire':
      fire(context, state, card, action);
      askForOrders(card);
      break;
    case 'shoot':
      shoot(context, state, card, action);
      askForOrders(card);
      break;
    case 'look':
      look(context, state, card, individualById(state.units, action.unit));
      askForOrders(card);
      break;
    case 'load':
      load(context, state, card);
      break;
    case 'hand-over':
      handOver(context, state, card, action);
      break;
    case 'place-leader': {
      const leader = leaderOf(byId(state.commands, card.command), action.leader);
      if (leader) leader.at = roundPoint(action.at);
      break;
    }
    default:
      if (card.step === 'choose-command') {
        activate(context, state, card, nth(yetToAct(state, card.side), 0));
      } else if (card.step === 'take-over') {
        beginOrders(context, state, card);
      } else {
        // F8.2: only IPs put into loading carry over.
        load(context, state, card);
        card.step = 'morale';
      }
  }
}

export function apply(context: Context, state: State, side: Side, action: Action): void {
  const frame = nth(state.stack, -1);
  if (frame.kind === 'card') {
    applyToCard(context, state, frame, action);
  } else if (frame.kind === 'deal') {
    killBySet(context, state, frame, action.type === 'choose-victim' ? action.victim : undefined);
  } else if (action.type === 'deploy') {
    deploy(context, state, action);
  } else {
    state.stack.pop();
    if (frame.kind === 'deployment') context.emit({ type: 'deployed', side });
    if (frame.kind === 'evade' && action.type === 'evade') evade(context, state, frame);
    if (frame.kind === 'follow-up' && action.type === 'follow-up')
      followUp(context, state, byId(state.units, frame.unit), frame.ground);
  }
}
