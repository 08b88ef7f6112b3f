import { expect, test } from 'vitest';
import { viewOf } from '@main/engine/battle';
import { gameOf, logOf } from '@main/match/ledger';
import { review } from '@main/match/review';
import { band, box, company, party, platoon, squared } from '../support/frontier';
import { inTheOpen, matchOf } from './support';

const eventsOf = (log, type) => log.map(({ event }) => event).filter((event) => event.type === type);

/** The computer attacks with one party in the open, and one that can stay in the woods all the way. */
const stalking = () =>
  inTheOpen({
    turns: 6,
    terrain: [{ kind: 'woods', outline: squared(14, 0, 72, 16) }],
    sides: { a: { posture: 'defend' }, b: { posture: 'attack', zones: [box(56, 1, 71, 30)] } },
    objectives: [{ kind: 'hold', id: 'spring', name: 'The Spring', points: 1, at: [18, 8], radius: 3, heldBy: 'a' }],
    a: [company('blue', [platoon('first', [10, 24])])],
    b: [band('red', [party('heron', [64, 8]), party('otter', [64, 12])]), band('more', [party('crow', [64, 26])])],
  });

test('G3: the reasons shown to the enemy name no hidden unit, and nothing of the plan', async () => {
  const counts = { shown: 0, withheld: 0 };
  for (const seed of [1, 2, 3]) {
    const table = matchOf(stalking(), { b: 'doctrine', seed });
    await table.playOut();
    const battle = table.saved();
    expect(eventsOf(logOf(battle.steps, 'a'), 'plan')).toEqual([]);
    battle.steps.forEach((step, n) => {
      const seen = viewOf(gameOf(battle), table.store.stateAfter(table.id, n), 'a').units.map(({ id }) => id);
      const [shown] = eventsOf(logOf([step], 'a'), 'reason');
      if (!shown) return void (counts.withheld += eventsOf(logOf([step], 'open'), 'reason').length);
      counts.shown++;
      expect(seen).toEqual(expect.arrayContaining(shown.text.match(/heron|otter|crow/g)));
      expect(shown.text).not.toMatch(/Spring|reserve|friend|by the (left|right)/);
    });
  }
  expect(Math.min(counts.shown, counts.withheld)).toBeGreaterThan(5);
});

test('G3: after the battle there is the plan, and one full reason before each order', async () => {
  const table = matchOf(stalking(), { b: 'novice' });
  await table.playOut();
  const { log } = review(table.store, table.id, null);
  expect(eventsOf(log, 'plan')[0].text).toContain('make for the Spring');
  const orders = table.saved().steps.filter(({ side, reports }) => side === 'b' && eventsOf(reports, 'moved').length);
  expect(orders.length).toBeGreaterThan(3);
  for (const step of orders) {
    const types = logOf([step], 'open').map(({ event }) => event.type);
    expect(types.filter((type) => type === 'reason' || type === 'moved')).toEqual(['reason', 'moved']);
  }
});

test('G2: the temperament is told once, to all, at the first shot, even when the player fires it', async () => {
  const scenario = inTheOpen({ b: [band('red', [party('heron', [32, 24])]), band('far', [party('crow', [70, 4])])] });
  const table = matchOf(scenario, { b: 'doctrine:cautious', seed: 3 });
  await table.until('a');
  expect(eventsOf(logOf(table.saved().steps, 'open'), 'temperament')).toEqual([]);
  expect(table.act({ type: 'fire', unit: 'first', target: 'heron', ips: 6 })).toBeNull();
  await table.playOut();
  for (const viewer of ['a', 'b', 'open']) {
    const log = logOf(table.saved().steps, viewer);
    expect(eventsOf(log, 'temperament')).toEqual([{ type: 'temperament', side: 'b', temperament: 'cautious' }]);
    expect(log[log.findIndex(({ event }) => event.type === 'volley') + 1].event.type).toBe('temperament');
  }
});

test.each(['passive', 'random'])('G2: %s has no temperament to tell, and gives no reasons', async (b) => {
  const table = matchOf(inTheOpen(), { b });
  await table.until('a');
  table.act({ type: 'fire', unit: 'first', target: 'heron', ips: 6 });
  await table.playOut();
  const log = logOf(table.saved().steps, 'open');
  expect(eventsOf(log, 'volley')).not.toEqual([]);
  expect([...eventsOf(log, 'temperament'), ...eventsOf(log, 'reason')]).toEqual([]);
});
