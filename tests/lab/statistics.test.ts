import { expect, test } from 'vitest';
import { fieldOf, paintHeat, peakOf } from '@renderer/lab/heat';
import { filtered, sorted } from '@renderer/lab/sifting';
import { findingOf, histogram, intervalText, wilson } from '@renderer/lab/statistics';

test.each([
  [50, 100, 0.4038, 0.5962],
  [0, 10, 0, 0.2775],
  [10, 10, 0.7225, 1],
  [81, 263, 0.2553, 0.3662],
  [0, 0, 0, 1],
])('the Wilson interval of %i in %i', (count, of, low, high) => {
  expect(wilson(count, of)).toEqual({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
});

test('an interval is rounded outwards', () => {
  expect(intervalText({ low: 0.409, high: 0.591 })).toBe('40–60%');
});

test.each([
  [0, 0, 9, 'No game decided'],
  [3, 0, 0, 'Too few games to tell'],
  [10, 10, 0, 'Too few games to tell'],
  [10, 10, 500, 'Too few games to tell'],
  [110, 90, 0, 'Too few games to tell'],
  [100, 100, 0, 'Well balanced'],
  [540, 460, 0, 'Well balanced'],
  [124, 76, 0, 'An edge for the Blue side'],
  [56, 144, 0, 'Favours the Red side'],
  [180, 20, 0, 'Heavily favours the Blue side'],
])('the verdict on %i wins to %i, with %i drawn, is: %s', (a, b, draw, headline) => {
  expect(findingOf({ a, b, draw }, { a: 'Blue', b: 'Red' }).headline).toBe(headline);
});

test('a histogram loses no value at either end', () => {
  expect(histogram([-0.1, 0, 0.3, 0.99, 1], 4, (share) => Math.floor(share * 4))).toEqual([2, 1, 0, 2]);
});

test('games are filtered and sorted, and ties keep their numbers’ order', () => {
  const games = [
    { game: 3, turns: 5, stall: null, verdict: { winner: 'a', by: 'break' } },
    { game: 1, turns: 5, stall: 'refused', verdict: { winner: 'a', by: 'score' } },
    { game: 2, turns: 9, stall: 'threw', verdict: null },
  ];
  const numbers = (list) => list.map(({ game }) => game);
  expect(numbers(sorted(games, { by: 'turns', descending: true }))).toEqual([2, 1, 3]);
  expect(numbers(filtered(games, { result: 'a', ending: 'break' }))).toEqual([3]);
  expect(numbers(filtered(games, { result: 'draw', ending: 'all' }))).toEqual([2]);
  expect(numbers(filtered(games, { result: 'all', ending: 'stalled' }))).toEqual([1, 2]);
});

test('the heat map keeps every loss, even in a corner, and colours ground by who lost it', () => {
  const table = { width: 60, height: 30 };
  const fields = { a: fieldOf([[0, 30, 4]], table), b: fieldOf([[45, 10, 7]], table) };
  const total = ({ values }) => (values.reduce((all, value) => all + value) * 60 * 30) / values.length;
  expect([total(fields.a), total(fields.b)]).toEqual([expect.closeTo(4, 3), expect.closeTo(7, 3)]);

  const image = { width: 60, height: 30, data: new Uint8ClampedArray(60 * 30 * 4) };
  paintHeat(image, fields, peakOf(fields));
  const pixel = (x, y) => image.data.slice((y * 60 + x) * 4, (y * 60 + x + 1) * 4);
  expect(pixel(0, 29)[2]).toBeGreaterThan(pixel(0, 29)[0]);
  expect(pixel(45, 10)[0]).toBeGreaterThan(pixel(45, 10)[2]);
  expect(pixel(20, 10)[3]).toBe(0);
});
