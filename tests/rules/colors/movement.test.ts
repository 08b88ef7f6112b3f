import { expect, test } from 'vitest';
import {
  aboutFace,
  across,
  always,
  backward,
  charge,
  doubleQuick,
  duel,
  flank,
  form,
  forward,
  GUN,
  halt,
  HORSE,
  house,
  lone,
  oblique,
  opens,
  parade,
  road,
  SKIRMISHERS,
  squared,
  tell,
  wheel,
} from '../../support/colors';
import { near } from './near';

const gone = (blue, terrain = [], order = forward()) =>
  duel({ blue, terrain }).impulse(tell('blue', order)).at('blue')[0] - 40;
const all = (kind, more = {}) => ({ kind, outline: squared(20, 20, 100, 80), ...more });
const [COLUMN, ROAD] = [{ formation: 'column' }, road(-2, 48, 146, 48)];

test('C4.1 the rates of foot, horse and guns', () => {
  const kinds = [{}, { formation: 'extended' }, COLUMN, SKIRMISHERS];
  expect(kinds.map((kind) => gone(kind))).toEqual([8, 8, 10, 12]);
  expect(kinds.map((kind) => gone({ ...HORSE, ...kind }))).toEqual([12, 12, 14, 14]);
  expect([gone({}, [], charge()), gone(HORSE, [], charge()), gone(GUN), gone({ ...GUN, ...COLUMN })]).toEqual([
    12, 20, 3, 12,
  ]);
});

test('C4.1 limbering and dismounting are Form orders', () => {
  expect(
    duel({ blue: GUN })
      .turn(tell('blue', form('limbered'), forward()))
      .at('blue')[0],
  ).toBe(52);
  expect(
    duel({ blue: HORSE })
      .turn(tell('blue', form('dismounted'), forward()))
      .at('blue')[0],
  ).toBe(48);
  expect(duel().refuses(tell('blue', form('mounted')))).toBe('formation');
});

test('C4.1 gunners without their gun move as skirmishers', () => {
  const battle = duel({ blue: GUN, terrain: [all('scrub')] }).set('blue', { abandoned: { at: [10, 10], facing: 0 } });
  expect(battle.impulse(tell('blue', forward())).at('blue')[0]).toBe(52);
});

test('C4.2 elite and crack go 2" more, green 2" less and militia 3" less', () => {
  const grades = ['crack', 'elite', 'grizzled-veteran', 'green', 'trained-militia', 'civilian-militia'];
  expect(grades.map((grade) => gone({ grade }))).toEqual([10, 10, 8, 6, 5, 5]);
});

test('C4.2 wholly on a road a column gains 2", and other infantry 1"', () => {
  expect([COLUMN, {}, HORSE].map((kind) => gone(kind, [ROAD]))).toEqual([12, 9, 12]);
  expect(gone(COLUMN, [ROAD, all('woods')])).toBe(12);
  expect(gone(COLUMN, [road(-2, 48, 43, 48)])).toBeCloseTo(10, 1);
});

test('C4.2 an obstacle costs 2"', () => {
  for (const kind of ['fence', 'hedge', 'wall', 'works']) expect(gone({}, [across(kind, 43)])).toBe(6);
  expect(gone({}, [across('stream', 43, { width: 1 })])).toBe(6);
  expect(gone({}, [across('wall', 47)])).toBeCloseTo(6.95, 2);
});

test('C4.2 broken ground takes a third, but not from skirmishers, and rough ground half', () => {
  for (const kind of ['woods', 'scrub'])
    expect([gone({}, [all(kind)]), gone(SKIRMISHERS, [all(kind)])]).toEqual(near(16 / 3, 12));
  expect([gone({}, [all('marsh')]), gone(SKIRMISHERS, [all('rough', { style: 'rocks' })])]).toEqual([4, 6]);
});

test('C4.2 inches come first, then the fraction, and never under 1"', () => {
  expect(gone({ grade: 'green' }, [all('marsh'), across('fence', 41)])).toBe(2);
  expect(gone({ ...GUN, grade: 'trained-militia' }, [all('marsh')])).toBe(1);
});

test('C4.2 a hill is broken ground only on the way up', () => {
  const hill = (left) => [{ kind: 'hill', levels: 1, outline: squared(left, 20, left + 60, 80) }];
  expect([gone({}, hill(30)), gone({}, hill(0))]).toEqual(near(16 / 3, 8));
});

test('C4.2 a formed company passes a building as an obstacle, and is carried clear of it', () => {
  const inches = gone({}, [house([44, 48])]);
  expect(inches).toBeGreaterThanOrEqual(6.75);
  expect(inches).toBeLessThan(7.3);
});

test('T2 a river stops a company, which crosses a bridge at half rate and cannot fire from it', () => {
  const river = across('river', 46, { width: 4 });
  expect(gone({}, [river])).toBeLessThanOrEqual(4);
  const terrain = [river, { kind: 'bridge', from: [43, 48], to: [49, 48], width: 2 }];
  const battle = duel({ terrain }).impulse([always('blue', forward()), opens('blue')]);
  expect([battle.at('blue'), battle.volleys()]).toEqual([near(45.5, 48), []]);
  expect(battle.impulse().volleys()).toHaveLength(1);
});

test('T2 a column of companies crosses a bridge by its road', () => {
  const terrain = [across('river', 50, { width: 4 }), { kind: 'bridge', from: [47, 48], to: [53, 48], width: 3 }, ROAD];
  const battle = parade(3, { formation: 'column' }, { terrain }).turn(always('r', forward()));
  expect(battle.at('r3')[0]).toBeGreaterThan(60);
});

test('T1.5 a company passes through friends only if it ends clear of them', () => {
  const past = (x) =>
    duel({ a: [lone('friend', [x, 48])] })
      .impulse(tell('blue', forward()))
      .at('blue')[0];
  expect(past(44)).toBe(48);
  expect(past(48.2)).toBeLessThanOrEqual(47.45);
});

/** The third turn running of moving in woods is about to be written. */
const lost = (battle = duel({ terrain: [all('woods')] }), id = 'blue') =>
  battle.turn(tell(id, forward({ inches: 1 }))).turn(tell(id, backward({ inches: 1 })));

test('C9.1 companies roll in the third turn running that they move in woods, from the right', () => {
  const battle = parade(3, {}, { terrain: [all('woods')] });
  const rolled = (order) =>
    battle
      .turn(tell('r', order))
      .events('woods')
      .flatMap(({ rolls }) => rolls.map((roll) => roll.company));
  const step = forward({ inches: 1 });
  expect([step, step, step, halt, step].map(rolled)).toEqual([[], [], ['r1', 'r2', 'r3'], [], []]);
});

test.each([
  [forward(), 7, 0],
  [forward(), 8, 22.5],
  [forward(), 9, 45],
  [doubleQuick(), 10, 45],
  [backward(), 8, -157.5],
  [oblique('left'), 8, -22.5],
  [oblique('left'), 9, -90],
  [flank('left'), 9, -45],
  [charge(), 8, 22.5],
  [charge(), 9, 45],
])('C9.1 %j on a roll of %i goes off at %d°', (order, d10, degrees) => {
  const [x, y] = lost()
    .impulse(tell('blue', order), [], { woods: [d10] })
    .at('blue');
  expect((Math.atan2(y - 48, x - 40) * 180) / Math.PI).toBeCloseTo(degrees, 1);
});

test('C9.1 on an 8 there is no wheel or flank march, and on a 9 a wheel takes 3" for 1"', () => {
  const after = (order, d10) =>
    lost()
      .impulse(tell('blue', order), [], { woods: [d10] })
      .unit('blue');
  for (const order of [wheel('right', 90), flank('left')])
    expect(after(order, 8)).toMatchObject({ at: [40, 48], facing: 0 });
  expect(after(wheel('right', 90), 9).facing).toBeCloseTo(after(wheel('right', 90), 1).facing / 3, 1);
  expect(after(aboutFace, 9).facing).toBe(225);
});

test('C9.1 a charge that misses halts, disordered', () => {
  const battle = lost(duel({ range: 12, terrain: [all('woods')] })).turn(tell('blue', charge()), [], { woods: [9] });
  expect(battle.events('disordered')).toMatchObject([{ company: 'blue', why: 'missed' }]);
  expect(battle.events('melee')).toEqual([]);
  expect(battle.at('blue')[0]).toBeLessThan(52);
});

test('C9.1 a company that drifts pushes its neighbours aside in turn', () => {
  const battle = lost(parade(3, {}, { terrain: [all('woods')] }), 'r');
  const before = ['r1', 'r2', 'r3'].map((id) => battle.at(id)[1]);
  battle.impulse(tell('r', forward()), [], { woods: [1, 1, 8] });
  const drifts = ['r1', 'r2', 'r3'].map((id, n) => battle.at(id)[1] - before[n]);
  expect(drifts[2]).toBeCloseTo(2.04, 1);
  expect(Math.min(...drifts)).toBeGreaterThan(1.4);
});
