import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { builtInScenarios } from '@main/scenarios/library';
import { seedOfGame } from '@main/simulation/game';
import { upTo } from '@shared/lists';
import { faultsIn, series } from '../opponent/series';

const GAMES = 200;

test.each(builtInScenarios(resolve('resources')).filter(({ guided }) => !guided))(
  '$id: each side wins at least a quarter of 200 doctrine games, and under a quarter are drawn',
  async (scenario) => {
    const fixtures = upTo(GAMES).map((n) => ({ scenario, a: 'doctrine', b: 'doctrine', seed: seedOfGame(1, n + 1) }));
    const games = await series(fixtures, availableParallelism());
    const [a, b, drawn] = ['a', 'b', null].map((side) => games.filter(({ winner }) => winner === side).length);
    console.log(`${scenario.id}: ${a}-${b}-${drawn}`);
    expect(faultsIn(games)).toEqual([]);
    expect(Math.min(a, b)).toBeGreaterThanOrEqual(GAMES / 4);
    expect(drawn).toBeLessThan(GAMES / 4);
  },
);
