// F2: the sequence of play.
import { drawFrom } from '@main/engine/dice';
import { scoreTurn } from '@main/engine/objectives';
import { declare } from '@main/engine/victory';
import { OUTWARD } from '@shared/geometry/edges';
import { nth } from '@shared/lists';
import { enemyOf, type Side } from '@shared/protocol/side';
import { COST, HOMEWARD_INCHES } from '@shared/systems/frontier/tables';
import type { Allowance } from '@shared/systems/frontier/units';
import type { DecisionKind } from '@shared/systems/frontier/view';
import { checkAndPushBack, offerFollowUp } from './aftermath';
import { boardOf, unitsOf } from './board';
import { isInSight } from './concealment';
import { openBattle } from './deployment';
import { fightMelees } from './fighting';
import { loseGun } from './guns';
import { rollImpulse, takeOversOf } from './impulse';
import { nextSet, settleDeal } from './individuals/dealing';
import { offerEvasion } from './individuals/evading';
import { flanksAsDrawn } from './melee';
import { takeMoraleChecks } from './morale';
import { compel } from './movement/compelled';
import { breakOff } from './movement/moved';
import { bringOn } from './reinforcements';
import { byId, type CardFrame, type Context, type State, type TurnFrame } from './state';
import { casualties, judge } from './victory';

export function pending(state: State): { side: Side; kind: DecisionKind }[] {
  const frame = nth(state.stack, -1);
  if (frame.kind === 'deployment') return [{ side: frame.side, kind: 'deploy' }];
  if (frame.kind === 'follow-up') return [{ side: frame.side, kind: 'follow-up' }];
  if (frame.kind === 'evade') return [{ side: frame.side, kind: 'evade' }];
  if (frame.kind === 'deal' && (nextSet(frame)?.holders.length ?? 0) > 1)
    return [{ side: frame.side, kind: 'choose-victim' }];
  if (frame.kind !== 'card') return [];
  const { side, step } = frame;
  return step === 'choose-command' || step === 'take-over' || step === 'orders' ? [{ side, kind: step }] : [];
}

const isOnTable = (state: State, command: string): boolean =>
  state.units.some((unit) => unit.command === command && unit.status === 'on-table');

export const isCommandInSight = (state: State, command: string | null): boolean =>
  state.units.some((unit) => unit.command === command && unit.status === 'on-table' && isInSight(state, unit));

function beginTurn(context: Context, state: State): void {
  if (state.turn === 0) openBattle(context, state);
  state.turn++;
  context.emit({ type: 'turn', turn: state.turn });
  const justArrived = bringOn(context, state);
  const deck = state.commands.map(({ id }) => id).filter((id) => isOnTable(state, id) && !justArrived.includes(id));
  state.stack.push({ kind: 'turn', deck, of: deck.length });
  // A fight on the road can break a side before any card is drawn.
  judge(context, state);
}

function endTurn(context: Context, state: State): void {
  state.stack.pop();
  scoreTurn(context, state.standing);
  if (state.turn >= context.scenario.turns) declare(context, state, casualties(state), 'score');
}

export const yetToAct = (state: State, side: Side): string[] =>
  state.stack
    .flatMap((frame) => (frame.kind === 'turn' ? frame.deck : []))
    .filter((id) => byId(state.commands, id).side === side && isOnTable(state, id));

/** F2.1: a card activates the command it names, or, with the switch, any of that side's that has not acted. */
function drawCard(context: Context, state: State, turn: TurnFrame): void {
  const inPlay = turn.deck.filter((id) => isOnTable(state, id));
  turn.of -= turn.deck.length - inPlay.length;
  turn.deck = inPlay;
  if (inPlay.length === 0) {
    endTurn(context, state);
    return;
  }
  const { id, side } = byId(state.commands, drawFrom(context.dice, [...inPlay]));
  const card: CardFrame = {
    kind: 'card',
    step: 'choose-command',
    side,
    command: null,
    drawn: turn.of - inPlay.length + 1,
    of: turn.of,
    allowances: {},
    flanks: [],
    bloodied: {},
    won: [],
  };
  state.stack.push(card);
  if (!context.scenario.switches.freeChoice || yetToAct(state, side).length === 1) activate(context, state, card, id);
}

export function activate(context: Context, state: State, card: CardFrame, command: string): void {
  for (const frame of state.stack) if (frame.kind === 'turn') frame.deck = frame.deck.filter((id) => id !== command);
  card.command = command;
  card.flanks = flanksAsDrawn(boardOf(context.scenario, state), command);
  card.step = 'rally';
  const { side, drawn, of } = card;
  context.emit({ type: 'card', side, command, drawn, of }, [side, 'open']);
  context.emit({ type: 'card', side, command: isCommandInSight(state, command) ? command : null, drawn, of }, [
    enemyOf(side),
  ]);
}

/** Less than this buys no move worth asking a player about. */
const LEAST_USEFUL_IPS = 0.25;

export const canAct = ({ left, limit }: Allowance): boolean =>
  left >= (limit === 'about-face' ? COST.facing : LEAST_USEFUL_IPS);

/** The card runs on by itself when its units can do nothing more. */
export function askForOrders(card: CardFrame): void {
  card.step = Object.values(card.allowances).some(canAct) ? 'orders' : 'morale';
}

/** F3.1: the command rolls its IPs. F3.2: from the turn after it lost its leaders, a platoon makes for its table edge. */
export function beginOrders(context: Context, state: State, card: CardFrame): void {
  rollImpulse(context, state, card);
  for (const unit of unitsOf(boardOf(context.scenario, state), card.command)) {
    if (unit.leaderlessSince === null || unit.leaderlessSince >= state.turn) continue;
    const heading = OUTWARD[context.scenario.sides[unit.side].homeEdge];
    if (unit.arm === 'gun') loseGun(context, state, unit, 'ran');
    else compel(context, state, unit, { why: 'homeward', heading, inches: HOMEWARD_INCHES, facing: heading });
  }
  askForOrders(card);
}

/** F2.2: roll IPs, move and fire, check morale, fight melees, check morale. */
function playCard(context: Context, state: State, card: CardFrame): void {
  switch (card.step) {
    case 'rally':
      if (card.command && takeOversOf(boardOf(context.scenario, state), card.command).length > 0)
        card.step = 'take-over';
      else beginOrders(context, state, card);
      break;
    case 'morale':
      takeMoraleChecks(context, state, card, 'before-melee');
      card.step = 'melee';
      break;
    case 'melee':
      if (offerEvasion(context, state, card)) break;
      fightMelees(context, state, card);
      checkAndPushBack(context, state, card);
      card.step = 'aftermath';
      break;
    case 'aftermath':
      offerFollowUp(context, state, card);
      break;
    default:
      state.stack.pop();
      for (const unit of state.units) delete unit.run;
      breakOff(boardOf(context.scenario, state));
      judge(context, state);
  }
}

export function advance(context: Context, state: State): void {
  const frame = nth(state.stack, -1);
  if (frame.kind === 'card') playCard(context, state, frame);
  else if (frame.kind === 'deal') settleDeal(context, state, frame);
  else if (frame.kind === 'turn') drawCard(context, state, frame);
  else beginTurn(context, state);
}
