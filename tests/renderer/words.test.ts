import { expect, test } from 'vitest';
import { groundWords } from '@renderer/play/ground-words';
import { GROUND } from '@renderer/systems/frontier/ground-words';
import { liveryOf } from '@shared/scenario/livery';
import { agreeing } from '@shared/wording';
import { FIXTURES } from '../conformance/fixtures';

test.each([
  [[30, 22], 'Woods'],
  [[20.5, 14], 'River'],
  [[21, 8], 'Bridge'],
  [[26.2, 13], 'Wall'],
  [[31, 13], 'Building'],
  [[10, 24], 'level 2'],
])('the ground at %j is named', (at, words) => {
  expect(groundWords(GROUND, FIXTURES[0].table, at)).toContain(words);
});

test.each([
  ['us', 'british', 'a'],
  [undefined, 'us', 'b'],
  ['british', undefined, 'b'],
  [undefined, 'british', 'a'],
])('with flags %s and %s, side a wears the plates of %s', (a, b, livery) => {
  expect(liveryOf({ sides: { a: { flag: a }, b: { flag: b } } }, 'a')).toBe(livery);
});

test.each([
  ['Hussars', 'is driven back', 'are driven back'],
  ['Moss’s Brens', 'rallies', 'rally'],
  ['Men of Kent', 'crosses the obstacle', 'cross the obstacle'],
  ['Dorn’s Platoon', 'shoots at Guards', 'shoots at Guards'],
  ['Company S, 114th Indiana', 'holds', 'holds'],
])('the verb after %s agrees with it', (name, phrase, agreed) => {
  expect(agreeing(name, phrase)).toBe(agreed);
});
