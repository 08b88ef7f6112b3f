import { expect, test } from 'vitest';
import { frontier } from '@main/systems/frontier';
import { FIXTURES } from './fixtures';
import { tryActions, tryGestures } from './frontier-properties';

const games = FIXTURES.map((scenario) => ({ id: scenario.id, game: { system: frontier, scenario } }));

test.each(games)(
  'in $id, a gesture that makes an action is legal, affordable and ends where its ghost stood',
  async ({ game }) => {
    expect(await tryGestures(game, 2, { nth: 3, numRuns: 10 })).toBeGreaterThan(20);
  },
);

test.each(games)('in $id, no well-formed action throws or breaks a promise', async ({ game }) => {
  expect(await tryActions(game, 3, { nth: 3, numRuns: 15 })).toBeGreaterThan(10);
});
