// The engine's and the computer players' speed. The method and the figures are in docs/performance.md.
import { execFileSync } from 'node:child_process';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { SYSTEMS } from '@main/systems/registry';
import { sum, upTo } from '@shared/lists';
import { quantile, report } from './figures';
import { HELD_OUT, startPool } from './pool';

const GAMES = { warmUp: 20, doctrine: 20, search: 6, tenfold: 2 };

const seconds = (ms) => `${(ms / 1000).toFixed(ms < 995 ? 3 : 1)} s`;
const millis = (ms) => `${ms.toFixed(ms < 10 ? 2 : 0)} ms`;
const meanOf = (games, measure) => sum(games.map(measure)) / games.length;
const perAction = (games) => meanOf(games, (game) => game.processorMs) / meanOf(games, (game) => game.actions);

describe.each(SYSTEMS.map(({ rules }) => rules.id))('%s', (system) => {
  const allowed = system === 'colors' ? { game: 1000, thought: 30_000 } : { game: 250, thought: 10_000 };
  let pool;
  let usual;

  async function play(count, playersOf, { first = HELD_OUT, times = 1 } = {}) {
    const games = [];
    for (const seed of upTo(count)) {
      games.push(await pool.play({ system, map: first + seed, times, seed, players: playersOf(seed) }));
    }
    expect(games.flatMap(({ stall }) => stall ?? [])).toEqual([]);
    return games;
  }
  const both = (player) => () => ({ a: player, b: player });

  beforeAll(async () => {
    pool = await startPool(1);
    await play(GAMES.warmUp, both('doctrine'), { first: HELD_OUT + GAMES.doctrine });
    usual = await play(GAMES.doctrine, both('doctrine'));
  });
  afterAll(() => pool.close());

  test('a doctrine game', async () => {
    const passive = await play(GAMES.doctrine, both('passive'));
    const [own, baseline] = [usual, passive].map((games) => meanOf(games, (game) => game.processorMs));
    report({
      measure: `${system}: a doctrine game`,
      value: seconds(own),
      baseline: `${seconds(baseline)}, a passive game`,
      target: `under ${allowed.game / 1000} s`,
      holds: own < allowed.game,
    });
  });

  test('ten times the units', async () => {
    const [large, small] = [await play(GAMES.tenfold, both('doctrine'), { times: 10 }), usual].map(perAction);
    report({
      measure: `${system}: an action, with ten times the units`,
      value: `${(large / small).toFixed(1)} times (${millis(large)})`,
      baseline: `${millis(small)}, usual size`,
      target: 'at most 10 times',
      holds: large <= 10 * small,
    });
  });

  test('the General thinking', async () => {
    const sideOf = (game) => (game % 2 === 0 ? 'a' : 'b');
    const games = await play(GAMES.search, (game) => ({ a: 'doctrine', b: 'doctrine', [sideOf(game)]: 'search' }));
    const thoughts = games.map(({ thinkingMs }, game) => thinkingMs[sideOf(game)]);
    const doctrines = usual.flatMap(({ thinkingMs }) => [thinkingMs.a, thinkingMs.b]);
    const [p95, slowest] = [0.95, 1].map((share) => quantile(thoughts.flat(), share));
    report({
      measure: `${system}: search, 95% of decisions; the slowest`,
      value: `${millis(p95)}; ${millis(slowest)}`,
      baseline: `${[0.95, 1].map((share) => millis(quantile(doctrines.flat(), share))).join('; ')}, doctrine`,
      target: 'under 1 s; 3 s',
      holds: p95 < 1000 && slowest <= 3000,
    });
    const longest = Math.max(...thoughts.map(sum));
    report({
      measure: `${system}: search, a game's thought; the longest`,
      value: `${seconds(meanOf(thoughts, sum))}; ${seconds(longest)}`,
      baseline: `${seconds(meanOf(doctrines, sum))}, doctrine`,
      target: `under ${allowed.thought / 1000} s`,
      holds: longest < allowed.thought,
    });
  });
});

test('--jobs 2 against --jobs 1', () => {
  const simulate = (jobs) => {
    const args = ['out/main/cli.js', 'simulate', 'sycamore-ford', '--games', '200', '--json', '--jobs', `${jobs}`];
    return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8', stdio: 'pipe' }));
  };
  const runs = [simulate(1), simulate(2)];
  const [one, two] = runs.map((run) => run.games / run.seconds);
  const alike = runs[0].digest === runs[1].digest;
  report({
    measure: '--jobs 2',
    value: `${(two / one).toFixed(2)} times (${two.toFixed(1)} games/s), ${alike ? 'the same' : 'ANOTHER'} digest`,
    baseline: `${one.toFixed(1)} games/s, --jobs 1`,
    target: 'at least 1.6 times',
    holds: two >= 1.6 * one && alike,
  });
});
