import { expect, test } from 'vitest';
import { viewOf } from '@main/engine/battle';
import { rematch } from '@main/match/beginning';
import { gameOf } from '@main/match/ledger';
import { review } from '@main/match/review';
import { ambush, inTheOpen, matchOf } from './support';

test('a battle reopened at every decision ends as one played straight through', async () => {
  const straight = matchOf(ambush(), { b: 'doctrine' });
  await straight.playOut();
  const broken = matchOf(ambush(), { b: 'doctrine' });
  await broken.match.settled();
  while (!broken.last.view.verdict) {
    broken.act({ type: 'end' });
    broken.reopen();
    await broken.match.settled();
  }
  expect(broken.saved()).toEqual(straight.saved());
  expect(Object.keys(broken.saved().snapshot.minds)).toEqual(['b']);
});

test('the pushes add up to the whole log, which a reopened battle is sent at once', async () => {
  const table = matchOf(ambush(), { b: 'doctrine' });
  await table.playOut();
  const pieced = table.pushes.reduce((log, { log: { from, entries } }) => [...log.slice(0, from), ...entries], []);
  table.reopen();
  expect(table.last.log).toEqual({ from: 0, entries: pieced, news: 0 });
});

test('checkpoints and patches give back the battle as it stood after every action', async () => {
  const table = matchOf(inTheOpen(), { a: 'doctrine', b: 'doctrine' });
  await table.match.settled();
  expect(table.pushes.length).toBeGreaterThan(5);
  const game = gameOf(table.saved());
  table.pushes.forEach(({ view }, step) => {
    expect(viewOf(game, table.store.stateAfter(table.id, step), 'open')).toEqual(view);
  });
});

test('a battle shows everything in review only once it is over', async () => {
  const table = matchOf(ambush(), { b: 'passive' });
  await table.until('a');
  expect(() => review(table.store, table.id, 0)).toThrow('once it is over');
  table.match.concede();
  expect(review(table.store, table.id, 0).view.units.map(({ id }) => id)).toContain('heron');
});

test('a rematch has the same scenario and new dice, and may swap the sides', () => {
  const table = matchOf(inTheOpen(), { b: 'passive' });
  table.match.close();
  const again = table.store.load(rematch(table.store, table.id, true));
  expect(again).toMatchObject({ scenario: table.saved().scenario, terms: { players: { a: 'passive', b: 'human' } } });
  expect(again.seed).not.toBe(table.saved().seed);
});

test('names stay text in the list, and deleting a battle leaves nothing of it', () => {
  const title = `O'Rourke's "stand"'); DROP TABLE battles; --`;
  const { store, db, id } = matchOf(inTheOpen({ title }));
  expect(store.list()).toMatchObject([{ id, title, sides: { a: 'Blue', b: 'Red' }, turn: 1, turns: 3, verdict: null }]);
  store.delete(id);
  expect(
    ['battles', 'snapshots', 'steps'].map((name) => db.prepare(`SELECT count(*) FROM ${name}`).pluck().get()),
  ).toEqual([0, 0, 0]);
});

test('a battle from a newer version is refused', () => {
  const { store, db, id } = matchOf(inTheOpen());
  db.exec('UPDATE battles SET version = version + 1');
  expect(() => store.load(id)).toThrow('newer');
});
