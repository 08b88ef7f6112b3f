import { expect, test } from 'vitest';
import { ambush, inTheOpen, matchOf } from './support';

test('a hot-seat battle opens behind the curtain, which tells nothing but who is wanted', () => {
  const { last } = matchOf(ambush());
  expect(Object.keys(last).sort()).toEqual(['battle', 'livery', 'name', 'title', 'turn', 'type']);
});

test('nothing of the next player’s is sent until the curtain lifts', async () => {
  const table = matchOf(ambush());
  await table.until('a');
  table.pushes.splice(0, table.pushes.length - 1);
  while (!table.last.handOver) table.act({ type: 'end' });
  expect(table.last).toMatchObject({ handOver: 'b', seat: null });
  expect(JSON.stringify(table.pushes)).not.toMatch(/heron|"red"|Red’s secret/);
  expect(table.act({ type: 'end' }).code).toBe('not-your-turn');
  expect(table.match.preview({ type: 'action', action: { type: 'end' } })).toBeNull();

  table.match.liftCurtain();
  expect(table.last).toMatchObject({ seat: 'b', log: { from: 0 } });
  expect(JSON.stringify(table.last)).toMatch(/heron/);
  expect(JSON.stringify(table.last)).not.toMatch(/Blue’s secret/);
});

test('the curtain lifts on a briefing the first time, and on a recap after that', async () => {
  const table = matchOf(ambush());
  table.match.liftCurtain();
  expect(table.last.recap).toEqual({ from: 0, briefing: true });
  await table.until('b');
  await table.until('a');
  table.march('first', [11, 24]);
  await table.until('b');
  const { recap, log } = table.last;
  expect(recap.briefing).toBe(false);
  expect(recap.from).toBeGreaterThan(0);
  expect(log.entries.slice(recap.from).map(({ event }) => event.type)).toContain('moved');
});

test('once both have read their briefings and nothing is secret, there is no curtain', async () => {
  const table = matchOf(inTheOpen());
  await table.playOut();
  expect(table.pushes.filter(({ recap }) => recap)).toHaveLength(2);
});

test('an open table shows everything and never drops the curtain', async () => {
  const table = matchOf(ambush(), { openTable: true });
  expect(table.last.view.units.map(({ id }) => id)).toEqual(['first', 'heron']);
  await table.playOut();
  expect(table.pushes.filter((push) => push.type === 'curtain' || push.handOver)).toEqual([]);
});

test('the player at the screen is the one who concedes', async () => {
  const table = matchOf(ambush());
  await table.until('b');
  table.match.concede();
  expect(table.saved().snapshot.state.verdict).toMatchObject({ winner: 'a', by: 'concession' });
});
