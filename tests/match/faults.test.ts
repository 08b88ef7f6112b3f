import { expect, test, vi } from 'vitest';
import { frontier } from '@main/systems/frontier';
import { inTheOpen, matchOf, think } from './support';

test('an illegal action gets its reason, and nothing is saved or shown', async () => {
  const table = matchOf(inTheOpen(), { b: 'passive' });
  await table.until('a');
  const [saved, shown] = [table.saved(), table.pushes.length];
  expect(table.march('first', [29, 24])).toMatchObject({ rule: 'F3.1', message: expect.stringContaining('38 IP') });
  expect(() => table.act({ type: 'move', orders: 'all' })).toThrow(/malformed[^]*orders/);
  expect(table.saved()).toEqual(saved);
  expect(table.pushes).toHaveLength(shown);
});

test('an error in the engine leaves the battle whole, and play can go on', async () => {
  const table = matchOf(inTheOpen(), { b: 'passive' });
  await table.until('a');
  const saved = table.saved();
  vi.spyOn(frontier, 'apply').mockImplementationOnce((_, state) => {
    state.units.length = 0;
    throw new Error('A slip in the rules');
  });
  expect(() => table.march('first', [11, 24])).toThrow('A slip in the rules');
  expect(table.saved()).toEqual(saved);
  expect(table.march('first', [11, 24])).toBeNull();
});

test('an action that cannot be saved is not played, and its dice are not shown', async () => {
  const table = matchOf(inTheOpen(), { b: 'passive' });
  await table.until('a');
  const [saved, shown] = [table.saved(), table.pushes.length];
  const volley = { type: 'fire', unit: 'first', target: 'heron', ips: 6 };
  table.db.exec("CREATE TRIGGER full BEFORE INSERT ON snapshots BEGIN SELECT RAISE(ABORT, 'disk is full'); END");
  expect(() => table.act(volley)).toThrow('disk is full');
  expect(table.saved()).toEqual(saved);
  expect(table.pushes).toHaveLength(shown);
  table.db.exec('DROP TRIGGER full');
  expect(table.act(volley)).toBeNull();
});

test('an error in the worker is pushed to the player, who may ask again', async () => {
  const thinker = { think: vi.fn(think).mockRejectedValueOnce(new Error('The worker died')) };
  const table = matchOf(inTheOpen(), { a: 'doctrine', b: 'doctrine', thinker });
  await table.match.settled();
  expect(table.last).toMatchObject({ type: 'fault', message: 'The worker died' });
  expect(table.saved().steps).toHaveLength(1);
  table.match.resume();
  await table.match.settled();
  expect(table.last.view.verdict).not.toBeNull();
});

test('a computer that keeps failing can be made to stand fast', async () => {
  const table = matchOf(inTheOpen(), {
    a: 'doctrine',
    b: 'doctrine',
    thinker: { think: () => Promise.reject(new Error('No')) },
  });
  await table.match.settled();
  table.match.resume(true);
  await table.match.settled();
  expect(table.saved().steps).toHaveLength(2);
});

test('a refused move of the computer’s is not tried again', async () => {
  const thinker = {
    think: vi.fn(async ({ mind }) => ({ action: { type: 'fire', unit: 'x', target: 'y', ips: 6 }, mind })),
  };
  const table = matchOf(inTheOpen(), { a: 'doctrine', b: 'doctrine', thinker });
  await table.match.settled();
  expect(table.last.view.verdict).not.toBeNull();
  expect(thinker.think).toHaveBeenCalledTimes(table.saved().steps.length - 1);
  expect(table.errors).toHaveLength(thinker.think.mock.calls.length);
});

test('an answer that comes after the battle was closed is dropped', async () => {
  const table = matchOf(inTheOpen(), { a: 'doctrine', b: 'doctrine' });
  table.match.close();
  await table.match.settled();
  expect(table.saved().steps).toHaveLength(1);
});
