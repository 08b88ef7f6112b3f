import { expect, test } from 'vitest';
import {
  across,
  charge,
  duel,
  GUN,
  house,
  lone,
  opens,
  parade,
  SKIRMISHERS,
  squared,
  tell,
} from '../../support/colors';

const volley = (parts, order = {}) =>
  duel({ range: 15, ...parts })
    .impulse(opens('blue', order))
    .volleys()[0];
const RANGES = [10, 10.01, 30, 40, 100];

test('C5.1 a company fires at the nearest enemy, or the one named, or not beyond its range', () => {
  const b = [lone('far', [70, 60], 180)];
  expect(volley({ b }).target).toBe('red');
  expect(volley({ b }, { target: 'far' }).target).toBe('far');
  expect([volley({}, { hold: true }), volley({}, { opensAt: 14 })]).toEqual([undefined, undefined]);
});

test('C5.1 only the stands that bear fire, and only the head of a column', () => {
  const { men } = volley({ range: 90, b: [lone('aside', [44, 55], 180)] }, { target: 'aside' });
  expect(men).toBeGreaterThan(0);
  expect(men).toBeLessThan(16);
  expect(volley({ blue: { formation: 'column' } }).men).toBe(4);
  const column = parade(3, { formation: 'column' }).impulse(['r1', 'r2', 'r3'].map((id) => opens(id)));
  expect(column.volleys().map(({ firer }) => firer)).toEqual(['r1']);
});

test('T3.4 formed friends block fire, and skirmishers do not', () => {
  expect(volley({ range: 40, a: [lone('friend', [45, 48])] })).toBeUndefined();
  expect(volley({ range: 40, a: [lone('friend', [45, 48], 0, SKIRMISHERS)] }).men).toBe(32);
});

test('T3.3 fire carries through 30" of woods', () => {
  const through = (depth) =>
    volley({ range: 50, terrain: [{ kind: 'woods', outline: squared(45, 0, 45 + depth, 96) }] });
  expect([through(29)?.target, through(31)?.target]).toEqual(['red', undefined]);
});

test('C5.1 a company that a charge reaches fires at it, though told to hold its fire', () => {
  expect(duel({ range: 8 }).impulse(tell('blue', charge())).volleys()).toMatchObject([
    { firer: 'red', target: 'blue' },
  ]);
});

test('C5.1 with slow loading, muzzle-loaders fire every other impulse, the closing volley aside', () => {
  const switches = { slowLoading: true };
  const count = (parts) =>
    duel({ range: 50, ...parts })
      .turn(opens('blue'))
      .volleys().length;
  expect([count({}), count({ switches }), count({ switches, blue: { weapon: 'repeating-rifle' } })]).toEqual([5, 3, 5]);
  const charged = duel({ range: 20, switches }).impulse(tell('blue', charge()), opens('red'));
  expect([charged.volleys().length, charged.impulse().volleys().length]).toEqual([1, 1]);
});

test.each([
  ['rifle-musket', [11, 9, 4, 3, 3]],
  ['smoothbore', [12, 11, 4, 3, 3]],
  ['shotgun', [14, 12, 4, undefined, undefined]],
  ['repeating-rifle', [16, 14, 5, 4, 3]],
  ['sharpshooter', [18, 16, 7, 6, 5]],
  ['carbine', [12, 10, 3, 3, 3]],
  ['repeating-carbine', [16, 14, 4, 3, 3]],
  ['pistol', [5, undefined, undefined, undefined, undefined]],
])('C5.2 crack troops’ chances with the %s', (weapon, chances) => {
  expect(RANGES.map((range) => volley({ range, blue: { weapon, grade: 'crack' } })?.each)).toEqual(chances);
});

test('C5.2 lesser grades take 1 or 2 off, but less from a sharpshooter and nothing from a pistol', () => {
  const grades = ['elite', 'grizzled-veteran', 'veteran', 'green', 'civilian-militia'];
  const chances = (weapon) => grades.map((grade) => volley({ range: 5, blue: { weapon, grade } }).each);
  expect(chances('rifle-musket')).toEqual([10, 10, 9, 9, 9]);
  expect(chances('sharpshooter')).toEqual([18, 18, 17, 17, 17]);
  expect(chances('pistol')).toEqual([5, 5, 5, 5, 5]);
});

test('C5.2 a gun has three rounds of canister, which it loads within 30" unless told otherwise', () => {
  const chances = (canisterAt) => RANGES.map((range) => volley({ range, blue: GUN }, { canisterAt }).each);
  expect(chances(100)).toEqual([385, 370, 342, 312, 212]);
  expect(chances(0)).toEqual([75, 65, 62, 63, 62]);
  expect(volley({ range: 31, blue: GUN }).weapon).toBe('shot');
  const fired = duel({ range: 30, blue: GUN }).turn(opens('blue')).volleys();
  expect(fired.map(({ weapon }) => weapon)).toEqual(['canister', 'canister', 'canister', 'shot', 'shot']);
});

test.each([
  ['nothing', {}, []],
  ['skirmishers firing', { blue: SKIRMISHERS }, [0.5]],
  ['an extended line firing', { blue: { formation: 'extended' } }, [0.75]],
  ['a gun at half strength', { blue: { ...GUN, men: 4 } }, [0.33]],
  ['a fence', { terrain: [across('fence', 59.5)] }, [0.66]],
  ['trees', { terrain: [{ kind: 'woods', outline: squared(55, 30, 70, 70) }] }, [0.66]],
  [
    'a wall among trees',
    { terrain: [across('wall', 59.5), { kind: 'woods', outline: squared(55, 30, 70, 70) }] },
    [0.5],
  ],
  ['a building', { terrain: [house([60, 48])] }, [0.5]],
  ['skirmishers', { red: SKIRMISHERS }, [0.5]],
  ['an extended line', { red: { formation: 'extended' } }, [0.75]],
  ['a flank', { red: { facing: 90 } }, [2]],
  ['the rear', { red: { facing: 0 } }, [2]],
  ['a column', { red: { formation: 'column' } }, [2]],
  ['a column’s flank', { red: { formation: 'column', facing: 90 } }, [2]],
])('C5.3 the multipliers for %s', (_, parts, values) => {
  expect(volley({ range: 20, ...parts }).multipliers.map(({ value }) => value)).toEqual([1.2, ...values]);
});

test('C5.3 the first volley is once a battle, and disorder cuts fire to a third', () => {
  const battle = duel({ range: 15 }).impulse(opens('blue'));
  expect(battle.volleys()[0].percent).toBe(269);
  expect(battle.impulse().volleys()[0].percent).toBe(224);
  expect(battle.set('blue', { disorder: 2 }).impulse().volleys()[0].percent).toBe(74);
});

test.each([
  [3, 64, 264, 3],
  [3, 65, 264, 2],
  [4, 69, 269, 3],
  [7, 70, 269, 2],
  [8, 74, 274, 3],
])('C5.4 269%% with a d10 of %i and a d100 of %i comes to %i and %i hits', (shift, hit, total, hits) => {
  const battle = duel({ range: 15 }).impulse(opens('blue'), [], { shift: [shift], hit: [hit] });
  expect(battle.volleys()).toMatchObject([{ total, hits }]);
  expect(battle.unit('red').men).toBe(32 - hits);
});

test('C5.5 a hit is an officer or NCO on a 0, and takes another man where none is left', () => {
  const ranks = (red, who) =>
    duel({ range: 15, red })
      .impulse(opens('blue'), [], { who })
      .volleys()[0]
      .casualties.map(({ rank }) => rank);
  expect(ranks({}, [9, 10])).toEqual(['private', 'captain']);
  expect(ranks({ leaders: [] }, [10, 10])).toEqual(['private', 'private']);
  expect(ranks({ men: 1 }, [1, 1])).toEqual(['private', 'captain']);
});
