import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { answerOf } from '@main/engine/umpire';
import { umpire } from '@main/systems/frontier/umpire';

const ask = (request) => answerOf(umpire, request);

const examples = readFileSync(new URL('examples.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(examples.map(({ request, answer }, index) => [index + 1, request.rule, request, answer]))(
  'example %i, %s, gives its answer',
  (_line, _rule, request, answer) => expect(ask(request)).toEqual(answer),
);

test('fields left out are false or 0, a ten is 0 or 10, and spare dice are ignored', () => {
  const runs = { passed: false, result: 10, uspLost: 40, inches: 0 };
  expect(ask({ rule: 'frontier.morale', dice: [1, 0] })).toEqual(runs);
  expect(ask({ rule: 'frontier.morale', dice: [1, 10, 99] })).toEqual(runs);
  expect(ask({ rule: 'frontier.ips', ability: 4, die: 'none' })).toEqual({ ips: 4 });
});

describe('without dice the answer is the odds', () => {
  test('of impulse points', () => {
    expect(ask({ rule: 'frontier.ips', ability: 1, die: 'd6', lost: 4 })).toEqual({
      odds: { 0: 3 / 6, 1: 1 / 6, 2: 1 / 6, 3: 1 / 6 },
      meanIps: 1,
    });
  });

  test('of a volley', () => {
    const { odds } = ask({ rule: 'frontier.volley', enlisted: 8, usp: 140, count: 2 });
    expect(odds.killed).toEqual([expect.closeTo(0.9), expect.closeTo(0.1)]);
    expect(ask({ rule: 'frontier.volley', enlisted: 8, usp: 140, count: 100 }).odds.destroyed).toBeCloseTo(1);
  });

  test('of a morale check', () => {
    const { odds } = ask({ rule: 'frontier.morale', ability: 4, leaderNear: true });
    expect(odds.passed).toBeCloseTo(0.6);
    expect(odds.result).toEqual([0.68, ...Array(8).fill(0.04), 0, 0].map((chance) => expect.closeTo(chance, 9)));
  });

  test('of a melee', () => {
    const even = { kind: 'platoon', ability: 5 };
    const { odds } = ask({ rule: 'frontier.melee', attacker: even, defender: even });
    expect(odds).toMatchObject({ win: 0.45, tie: 0.1, lose: 0.45 });
  });
});

test.each([
  [null, /^the request: /],
  [{ ability: 5 }, /^rule: /],
  [{ rule: 'constructor' }, /^rule: there is no "constructor".*frontier\.melee/],
  [{ rule: 'frontier.ips', abilty: 5 }, /^abilty: /],
  [{ rule: 'frontier.ips', ability: '5' }, /^ability: /],
  [{ rule: 'frontier.ips', ability: -1 }, /^ability: /],
  [{ rule: 'frontier.ips', die: 'd8' }, /^die: .*d10/],
  [{ rule: 'frontier.ips', die: 'd6', dice: [0] }, /^dice: 0 is not on a d6/],
  [{ rule: 'frontier.ips', die: 'd10', dice: [2.5] }, /^dice: 2.5 is not on a d10/],
  [{ rule: 'frontier.morale', dice: [9, 7] }, /^dice: too few.*recoil/],
  [{ rule: 'frontier.volley', dice: [3, 11] }, /^dice: 11 /],
  [{ rule: 'frontier.volley', count: 1e6 }, /^count: /],
  [{ rule: 'frontier.volley', usp: 1e15, dice: [1] }, /^usp: /],
  [{ rule: 'frontier.volley-dice', firer: 'line', ips: 1e12 }, /^ips: /],
  [{ rule: 'frontier.melee', attacker: { kind: 'platoon', flank: true } }, /^attacker\.flank: .*; defender: /],
])('%j is an error that names its cause', (request, cause) => {
  expect(ask(request)).toEqual({ error: expect.stringMatching(cause) });
});
