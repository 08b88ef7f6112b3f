import { cornersOf } from '@renderer/table/labels/layout';
import { tieLine } from '@renderer/table/labels/ties';
import { contains } from '@shared/geometry/polygon';
import { expect, test } from 'vitest';

const boxAt = (left: number, top: number) => ({ left, top, right: left + 60, bottom: top + 20 });
const tie = { to: cornersOf(boxAt(100, 100)), colour: '#fff', beyond: 11 };

test('a plate close by its own stand, and by no other, has no line', () => {
  expect(tieLine(boxAt(100, 128), { ...tie, rivals: [boxAt(300, 100)] })).toBeNull();
});

test.each([
  ['pushed away', boxAt(100, 170), []],
  ['as close to another stand', boxAt(100, 128), [boxAt(160, 100)]],
])('a plate that is %s is pinned to its own', (_, plate, rivals) => {
  const [from, pin] = tieLine(plate, { ...tie, rivals })!;
  expect(contains(cornersOf(plate), from)).toBe(true);
  expect(contains(cornersOf({ left: 101, top: 101, right: 159, bottom: 119 }), pin)).toBe(true);
});

test('a note is pinned to the very point that it speaks of', () => {
  expect(tieLine(boxAt(100, 170), { ...tie, to: [[130, 100]] })?.[1]).toEqual([130, 100]);
});
