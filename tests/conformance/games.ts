import { resolve } from 'node:path';
import { builtInScenarios } from '@main/scenarios/library';
import { SYSTEMS, systemOf } from '@main/systems/registry';
import { FIXTURES } from './fixtures';

const scenarios = [
  ...FIXTURES,
  ...builtInScenarios(resolve(import.meta.dirname, '../../resources')),
  ...SYSTEMS.map((system) => system.generate(1)),
];

/** The fixtures, every built-in scenario and a generated one for each system. */
export const GAMES = scenarios.map((scenario) => ({
  id: scenario.id,
  game: { system: systemOf(scenario.system).rules, scenario },
}));
