import { expect, test } from 'vitest';
import { GAMES } from './games';
import { conform } from './suite';

test.each(GAMES)('random play of $id keeps every promise', ({ game }) => {
  expect(game.system.problems(game.scenario)).toEqual([]);
  expect(conform(game, 1, 3)).toBeGreaterThan(5);
});
