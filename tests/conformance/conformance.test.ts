import { expect, test } from 'vitest';
import { GAMES } from './games';
import { conform } from './suite';

test.each(GAMES)('random play of $id keeps every promise', ({ game }) => {
  expect(game.system.problems(game.scenario)).toEqual([]);
  // One Colors action may play a whole turn, so fewer of them are inspected. The soak inspects them all.
  expect(conform(game, 1, game.system.id === 'colors' ? 7 : 3)).toBeGreaterThan(5);
});
