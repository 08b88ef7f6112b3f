import { expect, test } from 'vitest';
import { systemOf } from '@main/systems/registry';
import { against, faultsIn, onBuiltIn, onGeneratedMaps, onPatrols, series } from './series';

/** Each of their games takes several seconds. */
const LEFT_TO_THE_SOAK = ['the-wabash', 'fallen-timbers'];

test('the first games of the soak end cleanly, and doctrine beats random in 90%', async () => {
  const frontier = systemOf('frontier');
  const small = onBuiltIn(frontier, 1).filter(({ scenario }) => !LEFT_TO_THE_SOAK.includes(scenario.id));
  const games = await series([...small, ...onGeneratedMaps(frontier, 2), ...onPatrols(frontier, 1)]);
  expect(faultsIn(games)).toEqual([]);
  const { won, games: played } = against(games, 'doctrine', 'random');
  expect(won / played).toBeGreaterThanOrEqual(0.9);
});
