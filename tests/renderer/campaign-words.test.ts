import { expect, test } from 'vitest';
import { spanText } from '@renderer/campaign/between/span';
import { tallyOf } from '@renderer/campaign/roll/words';

test.each([
  [1, '1 day'],
  [70, '70 days'],
  [287, '9 months'],
  [700, '23 months'],
  [5114, '14 years'],
])('a wait of %i days is %s', (days, words) => {
  expect(spanText(days)).toBe(words);
});

test.each([
  [{}, '30 Present, 0 Wounded, 0 Missing, 6 Dead'],
  [{ deserted: 1 }, '30 Present, 0 Wounded, 0 Missing, 6 Dead, 1 Deserted'],
  [{ deserted: 1, discharged: 2 }, '30 Present, 0 Wounded, 0 Missing, 6 Dead, 3 Other'],
])('the tally leaves no one out of a roll with %j', (rare, words) => {
  const tally = tallyOf(new Map(Object.entries({ present: 30, dead: 6, ...rare })));
  expect(tally.map(({ label, count }) => `${count} ${label}`).join(', ')).toBe(words);
});
