import { resolve } from 'node:path';
import { builtInScenarios } from '@main/scenarios/library';
import { SYSTEMS, systemOf } from '@main/systems/registry';
import { COLORS_FIXTURES } from './colors-fixtures';
import { FIXTURES, SKIRMISH_FIXTURES } from './fixtures';
import { SQUADS_FIXTURES } from './squads-fixtures';
import { WILL_TO_FIGHT_FIXTURES } from './will-to-fight-fixtures';

const scenarios = [
  ...FIXTURES,
  ...SKIRMISH_FIXTURES,
  ...WILL_TO_FIGHT_FIXTURES,
  ...COLORS_FIXTURES,
  ...SQUADS_FIXTURES,
  ...builtInScenarios(resolve(import.meta.dirname, '../../resources')),
  ...SYSTEMS.map((system) => system.generate(1)),
];

/** The fixtures, every built-in scenario and a generated one for each system. Side b is the computer's. */
export const GAMES = scenarios.map((scenario) => ({
  id: scenario.id,
  game: { system: systemOf(scenario.system).rules, scenario, computers: ['b'] },
}));
