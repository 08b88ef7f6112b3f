// F5.6: giving fire.
import { rollSome } from '@main/engine/dice';
import { roundTo } from '@shared/geometry/point';
import type { ActionOf } from '@shared/systems/frontier/actions';
import { figuresOf, leaderOf } from '@shared/systems/frontier/units';
import { boardKnownTo } from '../board';
import { reveal } from '../concealment';
import { naming } from '../fallen';
import { handsOf, setsOf } from '../individuals/dealing';
import { countTheCost, layDown } from '../losses';
import { byId, type CardFrame, type Context, type State } from '../state';
import { forecastVolley, markOf } from './targets';
import { strikeWithDice } from './volley-result';

export function fire(context: Context, state: State, card: CardFrame, action: ActionOf<'fire'>): void {
  const board = boardKnownTo(context.scenario, state, card.side);
  const unit = byId(state.units, action.unit);
  const target = byId(state.units, action.target);
  const { order, line, dealt = [] } = forecastVolley(board, unit, target, action.ips);
  const allowance = card.allowances[unit.id];
  if (allowance) {
    allowance.left = roundTo(allowance.left - action.ips, 3);
    allowance.fired = { at: line.to, range: line.inches };
  }
  reveal(context, state, unit, 'firing');
  unit.firedOnTurn = state.turn;

  const rolled = rollSome(context.dice, unit, order.dice, 10, 'a volley');
  const hands = handsOf(dealt, rolled);
  if (hands.length > 0) {
    const sets = setsOf(hands);
    context.emit({ type: 'dealt', unit, target, at: line.to, order, dice: rolled, hands, sets });
    state.stack.push({ kind: 'deal', side: unit.side, unit: unit.id, hands, sets });
  }
  if (target.man) return;
  const dice = rolled.slice(hands.length);
  const mark = markOf(board, target);
  const result = strikeWithDice(mark, dice);
  const fell = figuresOf(target) - figuresOf(mark);
  Object.assign(target, { usp: mark.usp, enlisted: mark.enlisted, sergeant: mark.sergeant, officer: mark.officer });
  for (const { victim } of result.sets) {
    if (victim !== 'commander' && victim !== 'company-sergeant') continue;
    const leader = leaderOf(byId(state.commands, target.command), victim === 'commander' ? victim : 'sergeant');
    if (!leader?.at) continue;
    layDown(state, target, { at: leader.at, facing: leader.facing });
    Object.assign(leader, { status: 'dead', at: null });
  }
  const victims = [...result.sets.flatMap(({ victim }) => victim ?? []), ...result.worn];
  const named = naming(context.scenario, state, target, victims);
  context.emit({ type: 'volley', unit, target, at: line.to, order, dice, result, ...named });
  if (fell > 0) card.bloodied[target.id] = unit.id;
  countTheCost(context, state, target, fell);
}
