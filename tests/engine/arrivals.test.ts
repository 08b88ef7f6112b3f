import { expect, test } from 'vitest';
import { drawForArrival } from '@main/engine/arrivals';

test('T4.4 a plain card stays out of the pack until a joker has it shuffled', () => {
  const [JOKER, PLAIN] = [12, 14];
  const packs = [];
  const plainDrawn = { a: 0, b: 0 };
  for (const card of [PLAIN, PLAIN, JOKER, PLAIN]) {
    const dice = { draw: (count) => (packs.push(count), card) };
    drawForArrival({ dice, emit() {} }, 'a', 'flank', plainDrawn);
  }
  expect(packs).toEqual([54, 53, 52, 54]);
});
