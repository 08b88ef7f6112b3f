import { describe, expect, test } from 'vitest';
import { upTo } from '@shared/lists';
import { COLORS_FIXTURES } from '../conformance/colors-fixtures';
import * as colors from '../conformance/colors-properties';
import * as frontier from '../conformance/frontier-properties';
import { GAMES } from '../conformance/games';
import { conform } from '../conformance/suite';
import * as willToFight from '../conformance/will-to-fight-properties';

const PROPERTIES = { frontier, 'will-to-fight': willToFight, colors };

describe.each(GAMES)('$id', ({ game }) => {
  test.each(upTo(8).map((n) => n + 11))('seed %i keeps every promise', (seed) => {
    expect(conform(game, seed)).toBeGreaterThan(5);
  });

  if (!PROPERTIES[game.system.id]) return;
  const { tryActions, tryGestures } = PROPERTIES[game.system.id];

  test.each([21, 22])('seed %i bears arbitrary gestures and actions', async (seed) => {
    expect(await tryGestures(game, seed, { nth: 1, numRuns: 20 })).toBeGreaterThan(0);
    expect(await tryActions(game, seed, { nth: 1, numRuns: 20 })).toBeGreaterThan(0);
  });
});

describe.each(GAMES.filter(({ game }) => COLORS_FIXTURES.includes(game.scenario)))('$id', ({ game }) => {
  test.each(upTo(100).map((n) => n + 11))('seed %i bears wild sheets', async (seed) => {
    expect(await colors.playWildly({ ...game, computers: seed % 4 === 0 ? [] : ['b'] }, seed)).toContain('movement');
  });
});
