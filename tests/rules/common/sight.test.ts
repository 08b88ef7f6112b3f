import { expect, test } from 'vitest';
import { belt, bluePlatoon, cabin, duel, party, platoon } from '../../support/frontier';

/** Why blue cannot fire at red, 30″ away, or null if it can. */
const bar = (parts) =>
  duel({ range: 30, ...parts })
    .reveal('red')
    .checkFire('blue', 'red')?.code ?? null;
const hill = (left, right, levels = 1) => belt('hill', left, right, { levels });
const screened = [bluePlatoon(), platoon('screen', [16, 24], 0, { regulars: undefined })];

test('T3.1 a line from either front corner to any part of the target will do', () => {
  expect([23.7, 24.3].map((y) => bar({ terrain: [cabin([20, y])] }))).toEqual([null, null]);
});

test('T3.1 and so will one from the centre', () => {
  const slit = [cabin([14, 21.9]), { ...cabin([14, 26.1]), id: 'other' }];
  expect(bar({ terrain: slit })).toBeNull();
});

test('T3.2 buildings block the line, but not for their own occupants', () => {
  expect(bar({ terrain: [cabin([20, 24])] })).toBe('out-of-sight');
  expect(bar({ terrain: [cabin([10, 24])] })).toBeNull();
  expect(bar({ range: 10, terrain: [cabin([21, 24])] })).toBeNull();
});

test('T3.2 so does ground higher than both ends', () => {
  expect(bar({ terrain: [hill(20, 30)] })).toBe('out-of-sight');
  expect(bar({ terrain: [hill(20, 30), hill(5, 12)] })).toBeNull();
  expect(bar({ terrain: [hill(20, 30), hill(38, 45)] })).toBeNull();
  expect(bar({ terrain: [hill(20, 30, 2), hill(5, 12)] })).toBe('out-of-sight');
});

test('T3.3 the line may cross 12″ of woods in all, and any amount of scrub', () => {
  expect(bar({ terrain: [belt('woods', 15, 27)] })).toBeNull();
  expect(bar({ terrain: [belt('woods', 15, 21), belt('woods', 25, 31.01)] })).toBe('out-of-sight');
  expect(bar({ terrain: [belt('scrub', 15, 35)] })).toBeNull();
});

test('T3.4 units block fire, war parties too', () => {
  expect(bar({ blue: screened })).toBe('screened');
  expect(
    bar({ red: [platoon('red', [40, 24], 180)], blue: [party('blue', [10, 24], 0), party('screen', [14, 26], 90)] }),
  ).toBe('screened');
});

test('T3.4 but not sight', () => {
  const red = platoon('red', [40, 24], 180);
  const wall = {
    kind: 'wall',
    path: [
      [42, 20],
      [42, 28],
    ],
  };
  const battle = duel({ red: [red, platoon('screen', [37, 24], 180, { regulars: undefined })], terrain: [wall] });
  expect(battle.sees('a', 'red')).toBe(true);
});

test('T3.4 unless the firer or its target stands higher than they do', () => {
  expect([hill(5, 12), hill(38, 45), hill(5, 20)].map((high) => bar({ blue: screened, terrain: [high] }))).toEqual([
    null,
    null,
    'screened',
  ]);
});

test('T3.4 a hidden unit blocks nothing', () => {
  const red = [platoon('red', [40, 24], 180), platoon('lurker', [25, 24], 180, { regulars: undefined })];
  expect(bar({ red, terrain: [belt('scrub', 24, 28)] })).toBeNull();
});

test('T3.4 no one fires into or out of a melee, which is any two enemies within 1″', () => {
  const battle = duel({ blue: [bluePlatoon(), platoon('second', [11.5, 15], 90)], range: 1 });
  expect(battle.checkFire('blue', 'red')).toMatchObject({ rule: 'T3.4', message: expect.stringContaining('out of') });
  expect(battle.checkFire('second', 'red')).toMatchObject({ rule: 'T3.4', message: expect.stringContaining('into') });
});
