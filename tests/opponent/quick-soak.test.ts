import { expect, test } from 'vitest';
import { againstRandom, faultsIn, series } from './series';

test('the first 16 games of the soak end cleanly, and doctrine beats random in 90%', async () => {
  const games = await series(4);
  expect(faultsIn(games)).toEqual([]);
  const { won, games: played } = againstRandom(games);
  expect(won / played).toBeGreaterThanOrEqual(0.9);
});
