// S2, S3: cards, and the sequence of play.
import { byId } from '@main/engine/by-id';
import { drawFrom } from '@main/engine/dice';
import { scoreTurn } from '@main/engine/objectives';
import { declare } from '@main/engine/victory';
import { nth } from '@shared/lists';
import type { Decision } from '@shared/protocol/battle';
import { enemyOf, type Side } from '@shared/protocol/side';
import type { Setup } from '@shared/scenario/scenario';
import { isWild, MOVE, NAMED_BY, RP } from '@shared/systems/squads/tables';
import { isOnField } from '@shared/systems/squads/units';
import type { Bound, Card } from '@shared/systems/squads/view';
import { boardOf, squadsOf } from './board';
import { checkReactor } from './check';
import { bringOn } from './deployment';
import { settleCasualtyFigures } from './losses';
import type { Context, State } from './state';
import { casualties, judge } from './victory';

export function pending({ deploying: [deploying], bound, step }: State): Omit<Decision, 'id'>[] {
  if (deploying) return [{ side: deploying, kind: 'deploy' }];
  if (!bound || step === 'begin' || step === 'draw' || step === 'discard') return [];
  return [{ side: step === 'react' ? enemyOf(bound.side) : bound.side, kind: step }];
}

const BOLDNESS = { defend: 0, recon: 1, attack: 2 };

/** S2.1: the attacker starts, or failing that a recon force. */
const openerOf = ({ sides }: Setup): Side => (BOLDNESS[sides.b.posture] > BOLDNESS[sides.a.posture] ? 'b' : 'a');

function beginBound(context: Context, state: State): void {
  const { scenario } = context;
  const side = state.bound ? enemyOf(state.bound.side) : openerOf(scenario);
  if (side === openerOf(scenario)) {
    if (state.turn > 0) scoreTurn(context, state.standing);
    if (state.turn >= scenario.turns) {
      declare(context, state, casualties(state), 'score');
      return;
    }
    context.emit({ type: 'turn', turn: ++state.turn });
  }
  context.emit({ type: 'bound', side });
  // T4.4: for those who come by card, arriving is their action for the turn.
  const byCard = state.commands.filter(({ arrives }) => arrives && 'card' in arrives).map(({ id }) => id);
  const waiting = state.squads.filter((squad) => byCard.includes(squad.command) && !isOnField(squad));
  bringOn(context, state, side);
  const ready = squadsOf(boardOf(scenario, state), side).filter((squad) => !waiting.includes(squad));
  const toDraw = [...new Set(ready.map(({ command }) => command))];
  Object.assign(state, { bound: { side, toDraw, card: null, reactions: null }, step: 'draw' });
}

/** S3.1: the other side is asked only while it has an order that it could give. */
export function offerReaction(context: Context, state: State, bound: Bound): void {
  bound.reactions ??= {};
  const board = boardOf(context.scenario, state);
  state.step = squadsOf(board, enemyOf(bound.side)).some((squad) => !checkReactor(board, squad)) ? 'react' : 'begin';
}

function drawCard(context: Context, state: State, bound: Bound): void {
  bound.card = null;
  if (bound.toDraw.length === 0) {
    offerReaction(context, state, bound);
    return;
  }
  const command = byId(state.commands, nth(bound.toDraw.splice(0, 1), 0));
  const squads = state.squads.filter((squad) => squad.command === command.id && isOnField(squad));
  if (squads.length === 0) return;
  const number = drawFrom(context.dice, command.deck);
  command.newer.push(number);
  const named = squads
    .filter((squad) => isWild(number) || NAMED_BY[number]?.includes(squad.number))
    .map(({ id }) => id);
  context.emit({ type: 'card', command, card: number, named });
  bound.card = {
    command: command.id,
    number,
    deeds: Object.fromEntries(named.map((id) => [id, { left: MOVE.card, fired: false }])),
  };
  if (named.length > 0) state.step = 'orders';
}

/** S2.2, S2.3 */
function discard(context: Context, state: State, side: Side, card: Card): void {
  state.step = 'draw';
  card.deeds = {};
  if (isWild(card.number)) {
    const command = byId(state.commands, card.command);
    const returned = command.older;
    const gained = Math.min(RP.most - command.rp, context.scenario.switches.oneRp ? RP.gainedAsSwitched : RP.gained);
    Object.assign(command, {
      deck: [...command.deck, ...returned].sort(),
      older: command.newer,
      newer: [],
      rp: command.rp + gained,
    });
    context.emit({ type: 'new-pile', command, gained, returned });
    settleCasualtyFigures(context, state);
    const wanting = state.squads.some(
      (squad) => squad.side === side && isOnField(squad) && squad.ml < squad.startingMl,
    );
    if (wanting && state.reserve[side] > 0) state.step = 'reserve';
  }
  judge(context, state);
}

export function advance(context: Context, state: State): void {
  const { bound, step } = state;
  if (!bound || step === 'begin') beginBound(context, state);
  else if (step === 'discard' && bound.card) discard(context, state, bound.side, bound.card);
  else drawCard(context, state, bound);
}
