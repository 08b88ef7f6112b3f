import { expect, test } from 'vitest';
import { seededDice, streamOf } from '@main/engine/dice';
import { upTo } from '@shared/lists';

const roll = (dice, faces, count, side = 'a') => dice.roll({ side, purpose: 'a test', faces, count });

/** Pearson's statistic, over outcomes numbered from 0. */
function chiSquared(outcomes, kinds) {
  const counts = Array(kinds).fill(0);
  for (const outcome of outcomes) counts[outcome]++;
  const expected = outcomes.length / kinds;
  return counts.reduce((all, count) => all + (count - expected) ** 2 / expected, 0);
}

/** What fair dice exceed once in a thousand times, by the number of outcomes. */
const LIMIT = { 6: 20.52, 10: 27.88, 100: 148.23 };

test.each([6, 10, 100])('a d%i is fair', (faces) => {
  const rolls = roll(seededDice(streamOf('fair')), faces, 30_000);
  expect([Math.min(...rolls), Math.max(...rolls)]).toEqual([1, faces]);
  expect(
    chiSquared(
      rolls.map((die) => die - 1),
      faces,
    ),
  ).toBeLessThan(LIMIT[faces]);
});

test('one roll says nothing about the next', () => {
  const dice = seededDice(streamOf('pairs'));
  const pairs = upTo(10_000).map(() => (roll(dice, 10, 1)[0] - 1) * 10 + roll(dice, 10, 1)[0] - 1);
  expect(chiSquared(pairs, 100)).toBeLessThan(LIMIT[100]);
});

test('the first rolls and cards of neighbouring seeds are fair', () => {
  const firsts = upTo(5000).map((seed) => {
    const dice = seededDice(streamOf(seed, 'rolls'), streamOf(seed, 'draws'));
    return (roll(dice, 10, 1)[0] - 1) * 10 + dice.draw(10);
  });
  expect(chiSquared(firsts, 100)).toBeLessThan(LIMIT[100]);
});

test('the dice do not know whose they are', () => {
  expect(roll(seededDice(streamOf(1)), 10, 50, 'a')).toEqual(roll(seededDice(streamOf(1)), 10, 50, 'b'));
});
