import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { answerOf } from '@main/engine/umpire';
import { umpire } from '@main/systems/colors/umpire';

const ask = (rule, request) => answerOf(umpire, { rule: `colors.${rule}`, grade: 'veteran', ...request });

const examples = readFileSync(new URL('examples.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(examples.map(({ request, answer }, index) => [index + 1, request, answer]))(
  'example %i gives its answer',
  (_line, request, answer) => expect(answerOf(umpire, request)).toEqual(answer),
);

const chances = (...odds) => odds.map((chance) => expect.closeTo(chance));

test('without dice the answer is the odds', () => {
  expect(ask('fire', { weapon: 'pistol', men: 30 })).toEqual({ percent: 150, odds: { hits: chances(0, 0.5, 0.5) } });
  expect(Object.values(ask('morale', {}).odds)).toEqual(chances(0.8, 0.11, 0.05, 0.04));
  expect(ask('disorder', { skill: 5 }).odds.impulses).toEqual(chances(0, 0, 0.7, 0.1, 0.1, 0.1));
  expect(ask('stragglers', { move: 'charge' }).odds.stragglers).toEqual(chances(0.25, 0.75));
});

test('a product of 0 rolls nothing, and no total goes below 0', () => {
  expect(ask('fire', { weapon: 'pistol', men: 30, range: 11, dice: [] })).toEqual({ percent: 0, hits: 0 });
  expect(ask('fire', { weapon: 'carbine', men: 2, range: 50, dice: [1] })).toEqual({ percent: 0, hits: 0 });
});

test.each([
  ['fire', {}, /^weapon: /],
  ['fire', { weapon: 'pistol', men: 1, dice: [5] }, /^dice: too few/],
  ['morale', { grade: 'raw' }, /^grade: .*green/],
  ['morale', { dice: [101] }, /^dice: 101 is not on a d100/],
  ['disorder', { skill: 6 }, /^skill: /],
  ['stragglers', { move: 'retire' }, /^move: /],
])('%s %j is an error that names its cause', (rule, request, cause) => {
  expect(ask(rule, request)).toEqual({ error: expect.stringMatching(cause) });
});
