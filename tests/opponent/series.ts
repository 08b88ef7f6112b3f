// The games of the soak. `npm test` plays the first few.
import { resolve } from 'node:path';
import { findScenario } from '@main/scenarios/library';
import { playGame } from '@main/simulation/game';
import { systemOf } from '@main/systems/registry';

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
export function* series(rounds) {
  const frontier = systemOf('frontier');
  const builtIn = BUILT_IN.map((id) => findScenario(resolve('resources'), id));
  for (let round = 0; round < rounds; round++) {
    const pair = Math.floor(round / 2);
    const generated = round % 2 === 1;
    const scenario = generated
      ? frontier.generate(FIRST_MAP + pair, UNITS[pair % UNITS.length])
      : builtIn[pair % builtIn.length];
    for (const [a, b] of [...PAIRINGS, NOW_AND_THEN[Math.floor(pair / 3 + pair) % NOW_AND_THEN.length]]) {
      const began = performance.now();
      const record = playGame(frontier, { scenario, players: { a, b }, seed: round });
      const ms = performance.now() - began;
      yield { ...record, a, b, ms, round, id: scenario.id, table: generated ? 'generated' : scenario.id };
    }
  }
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
