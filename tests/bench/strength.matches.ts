// `npm run bench -- --strength`: each level of player against the next. The method is in docs/performance.md.
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { SYSTEMS } from '@main/systems/registry';
import { sum, upTo } from '@shared/lists';
import { enemyOf, SIDES } from '@shared/protocol/side';
import { report } from './figures';
import { HELD_OUT, startPool } from './pool';

const MAPS = 100;
const FOLDER = '.bench';

/** Too little work for one sample, so the General takes his usual course: what he is worth without looking ahead. */
const UNSEARCHING = 'search:0.001';

const matchesOf = (system) => [
  ['novice', 'random', 0.75],
  ['doctrine', 'novice', 0.6],
  [UNSEARCHING, 'doctrine', null],
  ['search', 'doctrine', system === 'squads' ? 0.6 : 0.65],
];

let pool;
let file;
const played = new Map();

beforeAll(async () => {
  pool = await startPool(availableParallelism());
  mkdirSync(FOLDER, { recursive: true });
  file = join(FOLDER, `strength-${pool.version}.jsonl`);
  // A line that was cut short by a kill has no closing brace, and its game is played again.
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  for (const line of lines.filter((each) => each.endsWith('}'))) played.set(JSON.parse(line).game, JSON.parse(line));
  process.stdout.write(`Each result is kept in ${file}, which has ${played.size}. Run this again to resume.\n`);
});
afterAll(() => pool.close());

async function resultOf(system, map, players) {
  const game = [system, map, players.a, players.b].join(' ');
  if (!played.has(game)) {
    const { winner, stall } = await pool.play({ system, map, players, seed: map });
    played.set(game, { game, winner, stall });
    appendFileSync(file, `\n${JSON.stringify(played.get(game))}`);
  }
  return played.get(game);
}

const percent = (share) => `${(100 * share).toFixed(1)}%`;

describe.each(SYSTEMS.map(({ rules }) => rules.id))('%s', (system) => {
  test.each(matchesOf(system))('%s against %s', async (player, other, target) => {
    let done = 0;
    const scoreAs = async (side, map) => {
      const { winner, stall } = await resultOf(system, HELD_OUT + map, { [side]: player, [enemyOf(side)]: other });
      expect(stall, `map ${HELD_OUT + map}, as side ${side}`).toBeNull();
      if (++done % 50 === 0) process.stdout.write(`${system}, ${player} against ${other}: ${done} of ${2 * MAPS}\n`);
      return winner === null ? 0.5 : Number(winner === side);
    };
    const maps = await Promise.all(upTo(MAPS).map((map) => Promise.all(SIDES.map((side) => scoreAs(side, map)))));
    // The two games on a map are not independent, so the interval is taken over maps.
    const means = maps.map((scores) => sum(scores) / scores.length);
    const score = sum(means) / MAPS;
    const margin = 1.96 * Math.sqrt(sum(means.map((mean) => (mean - score) ** 2)) / (MAPS - 1) / MAPS);
    const record = [1, 0, 0.5].map((result) => maps.flat().filter((each) => each === result).length).join('–');
    report({
      measure: `${system}: ${player} against ${other}`,
      value: `${percent(score)} ± ${(100 * margin).toFixed(1)} (${record})`,
      baseline: '50%, an even match',
      target: target === null ? 'none' : `at least ${100 * target}%`,
      holds: score >= (target ?? 0),
    });
  });
});
