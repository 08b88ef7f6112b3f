import { expect, test } from 'vitest';
import { playGame } from '@main/simulation/game';
import { band, company, party, platoon, scenarioOf } from '../support/frontier';
import { FRONTIER } from './watch';

const scenario = scenarioOf({
  turns: 3,
  a: [company('one', [platoon('first', [4, 24])])],
  b: [band('two', [party('heron', [66, 24])])],
});

const playWith = (choose) =>
  playGame(
    { ...FRONTIER, doctrine: { ...FRONTIER.doctrine, choose } },
    { scenario, players: { a: 'doctrine', b: 'passive' }, seed: 1 },
  );

test('a refused move is never tried again: the player stands fast, and the game counts as stalled', () => {
  const record = playWith(() => ({ type: 'fire', unit: 'first', target: 'heron', ips: 6 }));
  expect(record).toMatchObject({ turns: 3, refused: 3, stall: expect.stringContaining('was refused') });
});

test('an exception stalls the game', () => {
  const record = playWith(() => {
    throw new Error('out of ideas');
  });
  expect(record).toMatchObject({ winner: null, stall: 'out of ideas' });
});

test('a player that never ends its card stalls the game', () => {
  const record = playWith(() => ({ type: 'place-leader', leader: 'commander', at: [8, 24] }));
  expect(record.stall).toMatch(/^no verdict after \d+ actions$/);
});

test('a game is bloodless only if no one fires or fights', () => {
  expect(playWith(FRONTIER.doctrine.standFast)).toMatchObject({ stall: null, bloodless: true, losses: { a: 0, b: 0 } });
  const fought = playGame(FRONTIER, {
    scenario: { ...scenario, turns: 10 },
    players: { a: 'doctrine', b: 'doctrine' },
    seed: 1,
  });
  expect(fought.bloodless).toBe(false);
});
