import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { quickBattle } from '@main/quick-battle/battle';
import { builtInScenarios } from '@main/scenarios/library';
import { SYSTEMS } from '@main/systems/registry';
import { faultsIn, series } from '../opponent/series';

/** Enough work to play copies forward at most of the decisions that matter. */
const GENERAL = 'search:0.4';

test.each(SYSTEMS.map((system) => [system.rules.id, system]))(
  '%s: the General plays either side of every scenario and posture, and his look-ahead never fails',
  async (id, { quick }) => {
    const scenarios = [
      ...builtInScenarios(resolve('resources')).filter(({ system }) => system === id),
      ...['attack', 'recon'].map((posture) => quickBattle(quick, { seed: 1000, posture })),
    ];
    const fixtures = scenarios.flatMap((scenario, seed) => [
      { scenario, seed, a: GENERAL, b: 'random' },
      { scenario, seed, a: 'doctrine', b: GENERAL },
    ]);
    const games = await series(fixtures, availableParallelism());
    expect(games.length).toBeGreaterThanOrEqual(10);
    expect(faultsIn(games)).toEqual([]);
  },
);
