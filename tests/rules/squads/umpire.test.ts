import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { answerOf } from '@main/engine/umpire';
import { umpire } from '@main/systems/squads/umpire';

const ask = (request) => answerOf(umpire, request);
const FIRE = { rule: 'squads.fire', rating: 'average', men: 2 };
const MORALE = { rule: 'squads.morale', ml: 20, men: 4 };

const examples = readFileSync(new URL('examples.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(examples.map(({ request, answer }, index) => [index + 1, request, answer]))(
  'example %i gives its answer',
  (_line, request, answer) => expect(ask(request)).toEqual(answer),
);

test('without dice the answer is the odds', () => {
  expect(ask({ ...FIRE, d6s: true })).toEqual({ count: 2, odds: { hits: [0.25, 0.5, 0.25, 0, 0, 0] } });
  expect(ask(MORALE)).toEqual({ chance: 65, odds: { passed: 0.65 } });
  expect(ask({ ...MORALE, fromFour: true }).chance).toBe(70);
});

test.each([
  [{ ...FIRE, rating: 'superb' }, /^rating: .*excellent/],
  [{ ...FIRE, men: 6 }, /^men: /],
  [{ ...FIRE, dice: [1] }, /^dice: too few/],
  [{ ...FIRE, d6s: true, dice: [1, 7] }, /^dice: 7 is not on a d6/],
  [{ ...MORALE, ml: -1 }, /^ml: /],
])('%j is an error that names its cause', (request, cause) => {
  expect(ask(request)).toEqual({ error: expect.stringMatching(cause) });
});
