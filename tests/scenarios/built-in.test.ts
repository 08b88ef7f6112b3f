import { expect, test } from 'vitest';
import { builtInScenarios, findScenario } from '@main/scenarios/library';
import { playGame } from '@main/simulation/game';
import { systemOf } from '@main/systems/registry';
import { featureSchema } from '@shared/scenario/terrain';
import { battleOf } from '../support/frontier';
import { RESOURCES, unreachable } from './support';

const scenarios = builtInScenarios(RESOURCES);

test('they come in teaching order, each in a file named by its id', () => {
  const ids = scenarios.map(({ id }) => id);
  expect(ids.slice(0, 3)).toEqual(['first-fight', 'sycamore-ford', 'the-blockhouse']);
  expect(ids.map((id) => findScenario(RESOURCES, id))).toEqual(scenarios);
});

test('between them they use every terrain kind in T2', () => {
  const kinds = featureSchema.options.flatMap(({ shape }) => shape.kind.options ?? shape.kind.value);
  const used = scenarios.flatMap(({ table }) => table.terrain.map(({ kind }) => kind));
  expect(new Set(used)).toEqual(new Set(kinds));
});

test.each(scenarios)('$id: every objective can be reached', (scenario) => {
  expect(unreachable(scenario)).toEqual([]);
});

test.each(scenarios)('$id: both briefings give the last turn, and name every place to hold', (scenario) => {
  for (const { briefing } of Object.values(scenario.sides)) {
    expect(briefing).toContain(`when turn ${scenario.turns} ends`);
    for (const { name } of scenario.objectives) expect(briefing.toLowerCase()).toContain(name.toLowerCase());
  }
});

test.each(scenarios)('$id: an attacker who stands still loses, even to a defender who does the same', (scenario) => {
  const game = playGame(systemOf(scenario.system), { scenario, players: { a: 'passive', b: 'passive' }, seed: 1 });
  expect(game).toMatchObject({ winner: 'b', stall: null });
});

test('the first fight opens with no deployment, and nothing hidden', () => {
  const { state, pending } = battleOf(findScenario(RESOURCES, 'first-fight'), [5]);
  expect([state.turn, pending.side, state.hidden]).toEqual([1, 'a', []]);
});

test('the ambushers at the ford are hidden where they stand, so a player may keep their places', () => {
  const ford = findScenario(RESOURCES, 'sycamore-ford');
  const battle = battleOf(ford);
  expect(battle.pending.side).toBe('b');
  battle.play({ type: 'end' }, [5]);
  expect(battle.view('a').units.map(({ side }) => side)).not.toContain('b');
});
