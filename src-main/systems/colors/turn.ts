// C2: the sequence of play.
import { scoreTurn } from '@main/engine/objectives';
import { declare } from '@main/engine/victory';
import { areWithin } from '@shared/geometry/polygon';
import type { Decision } from '@shared/protocol/battle';
import { bySide, SIDES } from '@shared/protocol/side';
import { footprintOf } from '@shared/systems/colors/shapes';
import { IMPULSES, MOST_GAP, type Exertion } from '@shared/systems/colors/tables';
import { isOnField, type Company } from '@shared/systems/colors/units';
import { boardOf, change, companiesOf } from './board';
import { playImpulse } from './impulse';
import { straggle } from './morale/disorder';
import { rollForDirection } from './movement/woods';
import { raisePrompts } from './prompts';
import { bringOn } from './reinforcements';
import { giveOrders } from './sheet/queues';
import type { Context, State } from './state';
import { casualties, judge } from './victory';

export function pending({ asking }: State): Omit<Decision, 'id'>[] {
  const side = asking?.sides[0];
  return asking && side ? [{ side, kind: asking.kind }] : [];
}

function beginTurn(context: Context, state: State): void {
  Object.assign(state, {
    turn: state.turn + 1,
    impulse: 1,
    step: 'pause',
    asking: { kind: 'orders', sides: [...state.writers] },
  });
  context.emit({ type: 'turn', turn: state.turn });
  for (const side of SIDES) {
    bringOn(context, state, side);
    Object.assign(state.orders[side], { queues: {}, acted: [] });
    const own = companiesOf(boardOf(context.scenario, state), side);
    const steady = own.filter(({ gaveWay }) => !gaveWay);
    for (const company of own) {
      company.astray = null;
      // C1.4: it is back in the line, or there is no line left for it to come up to.
      company.gaveWay &&=
        steady.length > 0 && !steady.some((other) => areWithin(footprintOf(other), footprintOf(company), MOST_GAP));
      // C7.5
      if (company.reserve === 'next-turn') {
        context.emit({
          type: 'duty',
          company: company.id,
          duty: 'reserve',
          change: change(company, { reserve: true }),
        });
      }
    }
  }
}

/** C2.2: both sides' sheets are in before either takes effect. Returns whether there were any. */
function openSheets(context: Context, state: State): boolean {
  const board = boardOf(context.scenario, state);
  const sealed = state.sealed;
  const newTurn = SIDES.every((side) => !state.sheets[side]);
  for (const side of SIDES) {
    const sheet = sealed[side];
    if (!sheet) continue;
    const reserves = new Map(companiesOf(board, side).map((company) => [company, company.reserve]));
    giveOrders(board, side, sheet, state.orders[side], newTurn);
    for (const [{ id, reserve }, was] of reserves) {
      if (reserve !== was)
        context.emit({ type: 'duty', company: id, duty: reserve ? 'reserve' : 'released', change: { id, reserve } });
    }
    if (newTurn) state.sheets[side] = sheet;
  }
  if (newTurn) for (const side of SIDES) rollForDirection(context, state, side);
  state.sealed = bySide(() => null);
  return SIDES.some((side) => sealed[side]);
}

function pause(context: Context, state: State): void {
  const opened = openSheets(context, state);
  const wanted = state.writers.filter(
    (side) => !state.through[side] || state.prompts.some((prompt) => prompt.side === side),
  );
  state.step = 'impulse';
  // The last to write has the screen, and calls the other back to watch.
  if (state.hotSeat)
    state.asking = opened || wanted.length > 0 ? { kind: 'watch', sides: state.writers.slice(-1) } : null;
  else if (!opened && wanted.length > 0)
    Object.assign(state, { step: 'pause', asking: { kind: 'adjust', sides: wanted } });
}

function endTurn(context: Context, state: State): void {
  const exertionsOf = (company: Company): [Company, Exertion][] => [
    ...(company.doubleQuicked === state.turn ? [[company, 'double-quick'] as [Company, Exertion]] : []),
    ...(company.charged === state.turn ? [[company, 'charge'] as [Company, Exertion]] : []),
  ];
  straggle(context, state, state.companies.filter(isOnField).flatMap(exertionsOf));
  for (const side of SIDES) {
    const sheet = state.sheets[side];
    if (sheet) context.emit({ type: 'sheet', side, sheet });
  }
  Object.assign(state, { lastSheets: state.sheets, sheets: bySide(() => null), step: 'turn' });
  state.prompts = state.prompts.filter(({ kind }) => kind === 'pursuit');
  scoreTurn(context, state.standing);
  judge(context, state);
  if (!state.verdict && state.turn >= context.scenario.turns) declare(context, state, casualties(state), 'score');
}

export function advance(context: Context, state: State): void {
  if (state.step === 'turn') {
    beginTurn(context, state);
    return;
  }
  if (state.step === 'pause') {
    pause(context, state);
    return;
  }
  const ordeal = playImpulse(context, state);
  judge(context, state);
  if (state.verdict) return;
  raisePrompts(context, state, ordeal);
  if (state.impulse === IMPULSES) {
    endTurn(context, state);
    return;
  }
  Object.assign(state, { impulse: state.impulse + 1, step: 'pause' });
}
