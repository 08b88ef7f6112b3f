import { beforeAll, expect, test } from 'vitest';
import { summarise } from '@main/simulation/summary';
import { againstRandom, faultsIn, series } from '../opponent/series';

let games;

function figuresOf(played) {
  const { won, games: of } = againstRandom(played);
  const between = (a, b) => played.filter((game) => game.a === a && game.b === b);
  const score = (some) => Object.values(summarise(some, 0).wins).join('-');
  const mirror = between('doctrine', 'doctrine');
  return {
    'beats random': `${won}/${of}`,
    'attacks passive': score(between('doctrine', 'passive')),
    'itself, a-b-draw': score(mirror),

    bloodless: summarise(mirror, 0).bloodless,
  };
}

beforeAll(async () => {
  games = await series(250);
  const tables = [...Map.groupBy(games, ({ table }) => table), ['all', games]];
  console.table(Object.fromEntries(tables.map(([table, played]) => [table, figuresOf(played)])));
});

test('1,000 games give 0 stalled and 0 refused', () => {
  expect(games).toHaveLength(1000);
  expect(faultsIn(games)).toEqual([]);
});

test.each([
  ['the built-in scenarios', false],
  ['generated maps', true],
])('doctrine beats random in at least 90%% of games on %s', (_, generated) => {
  const { won, games: played } = againstRandom(games.filter(({ table }) => (table === 'generated') === generated));
  expect(won / played).toBeGreaterThanOrEqual(0.9);
});
