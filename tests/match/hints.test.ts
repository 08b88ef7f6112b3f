import { expect, test, vi } from 'vitest';
import { SYSTEMS } from '@main/systems/registry';
import { band, party, squared } from '../support/frontier';
import { ambush, inTheOpen, matchOf, think } from './support';

/** The match's own plumbing is under test, so the General is given little to think with. */
const hasty = { think: (question) => think({ ...question, player: question.player.replace('search', 'search:0.05') }) };

test('a hint has a reason, changes nothing, and is the same when asked for again', async () => {
  const thinker = { think: vi.fn(hasty.think) };
  const table = matchOf(inTheOpen(), { b: 'passive', thinker });
  await table.until('a');
  const [saved, shown] = [table.saved(), table.pushes.length];
  const hint = await table.match.hint();
  expect(hint).toMatchObject({ decision: table.last.view.pending[0].id, reason: expect.stringContaining('first') });
  const asked = thinker.think.mock.calls.length;
  expect(await table.match.hint()).toEqual(hint);
  expect(thinker.think).toHaveBeenCalledTimes(asked);
  expect([table.saved(), table.pushes.length]).toEqual([saved, shown]);
  expect(table.act(hint.action)).toBeNull();
});

test('G1: a hint is the same wherever a hidden enemy is, and whatever the dice to come', async () => {
  const hints = [];
  for (const [at, rolls] of [
    [[66, 8], 1],
    [[64, 40], 2],
  ]) {
    const terrain = [{ kind: 'woods', outline: squared(50, 2, 71, 46) }];
    const scenario = inTheOpen({ terrain, b: [band('red', [party('heron', at)])] });
    const table = matchOf(scenario, { b: 'passive' });
    await table.until('a');
    table.match['ledger'].state.rolls.fill(rolls);
    expect(table.last.view.enemyHidden).toBe(true);
    hints.push(await table.match.hint());
  }
  expect(hints[0].action.type).toBe('move');
  expect(hints[1]).toEqual(hints[0]);
});

test('there is no hint behind the curtain, nor for a choice that has since been made', async () => {
  const table = matchOf(ambush(), { thinker: hasty });
  expect(await table.match.hint()).toBeNull();
  await table.until('a');
  const late = table.match.hint();
  table.act({ type: 'end' });
  expect(await late).toBeNull();
});

test.each(SYSTEMS.map((system) => [system.rules.id, system]))(
  '%s: a player who takes every hint sets up, fights and reaches a verdict',
  async (_, { generate, quick, doctrine }) => {
    const table = matchOf(generate(3, quick.sizes.small), { b: 'passive', thinker: hasty });
    await table.match.settled();
    for (let actions = 0; !table.last.view.verdict; actions++) {
      expect(actions).toBeLessThan(400);
      expect(table.act((await table.match.hint()).action)).toBeNull();
      await table.match.settled();
    }
    const own = table.saved().steps.filter(({ side }) => side === 'a');
    expect(own.some(({ reports }) => reports.some(({ event }) => doctrine.isFighting(event)))).toBe(true);
    expect(table.errors).toEqual([]);
  },
);

test.each([
  ['throws', async (question) => ({ ...(await think({ ...question, player: 'doctrine' })), fault: 'Lost' })],
  ['loses its worker', () => Promise.reject(new Error('Lost'))],
])('G4: if the search %s, doctrine moves and the log says so', async (_, failing) => {
  const thinker = { think: vi.fn(hasty.think).mockImplementationOnce(failing) };
  const table = matchOf(inTheOpen(), { b: 'search', thinker });
  await table.playOut();
  const told = table.pushes.flatMap(({ log }) => log.entries).filter(({ event }) => event.type === 'search-failed');
  expect(told.map(({ event }) => event.side)).toEqual(['b']);
  expect(table.errors.map(({ message }) => message)).toEqual([expect.stringContaining('Lost')]);
});
