// The games of the soak. `npm test` plays the first few.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Piscina } from 'piscina';
import { findScenario } from '@main/scenarios/library';

import { systemOf } from '@main/systems/registry';
import { bundleWorker } from './bundle';

const BUILT_IN = ['first-fight', 'sycamore-ford', 'the-blockhouse'];
const UNITS = [4, 2, 4, 6, 3];
/** Doctrine was tuned on maps with seeds below this. */
const FIRST_MAP = 1000;

const PAIRINGS = [
  ['doctrine', 'random'],
  ['random', 'doctrine'],
  ['doctrine', 'doctrine'],
];
const NOW_AND_THEN = [
  ['doctrine', 'passive'],
  ['passive', 'doctrine'],
  ['random', 'random'],
];

/** Four games to a round. Odd rounds are on a new generated map, and even ones take the built-in scenarios in turn. */
function* fixturesOf(rounds) {
  const frontier = systemOf('frontier');
  const builtIn = BUILT_IN.map((id) => findScenario(resolve('resources'), id));
  for (let round = 0; round < rounds; round++) {
    const pair = Math.floor(round / 2);
    const generated = round % 2 === 1;
    const scenario = generated
      ? frontier.generate(FIRST_MAP + pair, UNITS[pair % UNITS.length])
      : builtIn[pair % builtIn.length];
    for (const [a, b] of [...PAIRINGS, NOW_AND_THEN[Math.floor(pair / 3 + pair) % NOW_AND_THEN.length]]) {
      yield { scenario, a, b, round, table: generated ? 'generated' : scenario.id };
    }
  }
}

/** In the bundled worker, as the game plays them: the test runner's modules are much slower. */
export async function series(rounds) {
  const folder = mkdtempSync(join(tmpdir(), 'muster-soak-'));
  const pool = new Piscina({ filename: await bundleWorker(folder), name: 'play', minThreads: 1, maxThreads: 1 });
  const games = [];
  try {
    for (const { scenario, a, b, round, table } of fixturesOf(rounds)) {
      const record = await pool.run({ scenario, players: { a, b }, seed: round });
      games.push({ ...record, a, b, round, table, id: scenario.id });
    }
  } finally {
    await pool.destroy();
    rmSync(folder, { recursive: true });
  }
  return games;
}

export const faultsIn = (games) =>
  games
    .filter(({ stall, refused }) => stall !== null || refused > 0)
    .map(({ id, a, b, round, stall }) => `${id}, ${a} against ${b}, seed ${round}: ${stall}`);

/** Sides swapped, and a draw is not a win. */
export function againstRandom(games) {
  const matches = games.filter(({ a, b }) => [a, b].sort().join() === 'doctrine,random');
  return { games: matches.length, won: matches.filter((game) => game[game.winner] === 'doctrine').length };
}
