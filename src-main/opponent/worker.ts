// What runs in a worker thread: one decision for a battle in play, a whole game, or a share of a simulation.
import { playGame, type Fixture, type GameRecord } from '@main/simulation/game';
import { systemOf } from '@main/systems/registry';
import type { Setup } from '@shared/scenario/scenario';
import { decide, type Answer } from './players';
import type { Question } from './thinker';

let last: { text: string; table: Setup['table'] } | null = null;

/** Each message brings a new copy of the table, but its ground and routes are cached by identity. */
function withKnownTable<S extends Setup>(setup: S): S {
  const text = JSON.stringify(setup.table);
  if (last?.text !== text) last = { text, table: setup.table };
  return { ...setup, table: last.table };
}

export const think = ({ system, player, setup, view, mind }: Question): Answer =>
  decide(systemOf(system), player, withKnownTable(setup), view, mind);

export const play = (fixture: Fixture): GameRecord =>
  playGame(systemOf(fixture.scenario.system), { ...fixture, scenario: withKnownTable(fixture.scenario) });

export { workShift } from '@main/simulation/shift';

/** Answers once the worker has loaded, so that a simulation's time leaves out start-up. */
export const ready = (): boolean => true;
