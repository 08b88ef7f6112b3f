import { expect, test } from 'vitest';
import { sum, upTo } from '@shared/lists';
import {
  always,
  charge,
  doubleQuick,
  duel,
  forward,
  GUN,
  HORSE,
  leader,
  lone,
  opens,
  tell,
} from '../../support/colors';
import { near } from './near';

/** Blue's volley from 15" hits two men, or three on a `hit` of 1. */
const shot = (parts = {}, dice = {}) => duel({ range: 15, ...parts }).impulse(opens('blue'), [], dice);
const causes = (battle) => battle.checks().map((check) => [check.company, ...check.causes].join(' '));
/** Round shot from 60" that hits no one. */
const shelled = (parts = {}, dice = {}) => shot({ range: 60, blue: GUN, ...parts }, dice);
const fails = (result, more = {}) => ({ morale: [1], result: [result], ...more });
const added = (battle, id = 'red') =>
  sum(
    battle
      .checks()
      .find((check) => check.company === id)
      .toResult.map(({ value }) => value),
  );

test('C6.1 losing a tenth in one fire phase, or its commander, is a cause', () => {
  expect(causes(shot({ red: { men: 19 } }))).toEqual([]);
  expect(causes(shot({ red: { men: 18 } }))).toEqual(['red tenth-lost']);
  expect(causes(shot({}, { who: [10] }))).toEqual(['red commander-lost']);
});

test('C6.1 a quarter lost in all is a cause in a phase in which it loses a man', () => {
  const worn = (range, men) =>
    duel({ range, red: { men: 38 } })
      .set('red', { men })
      .impulse(opens('blue'));
  expect([worn(15, 31), worn(15, 30), worn(90, 20)].map(causes)).toEqual([[], ['red quarter-lost'], []]);
});

test('C6.1 any fire from artillery or from the flank is a cause, and all causes make one check', () => {
  expect(causes(shelled())).toEqual(['red artillery']);
  expect(causes(shot({ range: 90, red: { facing: 90 } }))).toEqual(['red flank-fire']);
  expect(causes(shelled({ red: { facing: 0 } }))).toEqual(['red artillery flank-fire']);
});

test('C6.1 a charge is a cause only if it is able to continue', () => {
  const met = (battle, dice) =>
    causes(battle.impulse(tell('blue', charge()), [], dice)).filter((each) => !each.includes('melee'));
  expect(met(duel({ range: 8 }))).toEqual(['red charged']);
  expect(met(duel({ range: 20 }))).toEqual([]);
  expect(met(duel({ range: 8 }), { hit: [1] })).toEqual(['blue tenth-lost']);
  expect(met(duel({ range: 8 }), { who: [10], morale: [1] })).toEqual(['blue commander-lost']);
  expect(met(duel({ range: 8 }).set('blue', { disorder: 3 }))).toEqual([]);
});

test('C6.1 a neighbour’s giving way is a cause, and runs down the line', () => {
  const b = [lone('next', [100, 55], 180), lone('third', [100, 62], 180), lone('apart', [100, 40.9], 180)];
  expect(causes(shelled({ b }, { morale: [1] }))).toEqual(['red artillery', 'next neighbour-gave-way']);
  expect(causes(shelled({ b }, { morale: [1, 1] })).at(-1)).toBe('third neighbour-gave-way');
});

test('C6.1 a rout is a cause to friends who see it within 30"', () => {
  const b = [lone('near', [110, 70], 180), lone('far', [110, 88], 180)];
  const flanked = shelled({ b, red: { facing: 0 } }, fails(100));
  expect(causes(flanked).slice(1)).toEqual(['near friend-routed']);
  expect(added(flanked, 'near')).toBe(-5 + 10);
});

const GRADES = ['civilian-militia', 'trained-militia', 'green', 'veteran', 'grizzled-veteran', 'elite', 'crack'];

test('C6.2 the chance to fail goes by grade, and a switch has crack troops as printed', () => {
  expect(GRADES.map((grade) => shelled({ red: { grade } }).checks()[0].chance)).toEqual([35, 30, 25, 20, 15, 10, 5]);
  expect(shelled({ red: { grade: 'crack' }, switches: { crackAsPrinted: true } }).checks()[0].chance).toBe(15);
  expect([20, 21].map((d100) => shelled({}, { morale: [d100] }).checks()[0].result)).toEqual(['retire', 'holds']);
});

test('C6.2 flank fire adds 30, and so does being charged while not charging', () => {
  expect(shelled({ red: { facing: 90 } }).checks()[0].chance).toBe(50);
  const met = (b) => duel({ range: 8 }).impulse(tell('blue', charge()), b).checks()[0].chance;
  expect([met([]), met(tell('red', charge('blue')))]).toEqual([50, 20]);
});

test('C6.3 the result goes by grade and skill, and is milder for artillery alone', () => {
  expect(GRADES.map((grade) => added(shelled({ red: { grade } })) + 20)).toEqual([15, 10, 5, -5, -10, -15, -15]);
  expect([3, 4, 5].map((skill) => added(shelled({ red: { leaders: [leader('captain', skill)] } })))).toEqual([
    -25, -30, -35,
  ]);
  expect(added(shelled({ red: { facing: 90 } }))).toBe(-5);
  expect(added(shelled({ b: [lone('next', [100, 55], 180)] }, { morale: [1] }), 'next')).toBe(-25);
});

test('C6.3 losses, and being charged, make it worse', () => {
  const worn = (men) =>
    added(
      duel({ range: 60, blue: GUN, red: { men: 38 } })
        .set('red', { men })
        .impulse(opens('blue')),
    );
  expect([29, 28, 19, 18].map(worn)).toEqual([-25, -5, -5, 5]);
  expect(added(shot({ red: { men: 8 } }))).toBe(-5 + 15);
  expect(added(duel({ range: 8 }).impulse(tell('blue', charge())))).toBe(-5 + 50);
});

test('C6.3 holding its own is losing fewer than twice the enemy’s loss', () => {
  const battle = duel({ range: 8, blue: { men: 60 } }).impulse(tell('blue', charge()));
  const held = battle.checks().filter(({ toResult }) => toResult.some(({ value }) => value === -20));
  expect(battle.blows().map(({ hits }) => hits)).toEqual([10, 4]);
  expect(held.map((check) => check.company)).toEqual(['blue']);
});

test('C6.4 up to 50 it retires d10" facing the enemy, or twice that if mounted', () => {
  expect(shelled({}, fails(75, { retire: [7] })).unit('red')).toMatchObject({
    at: near(107, 48),
    facing: 180,
    disorder: 0,
  });
  expect(shelled({ red: HORSE }, fails(75, { retire: [7] })).at('red')).toEqual(near(114, 48));
});

test('C6.4 from 51 to 75 it retreats 10", or 14" if mounted, with backs turned and in disorder', () => {
  for (const d100 of [76, 100])
    expect(shelled({}, fails(d100)).unit('red')).toMatchObject({
      at: near(110.75, 48),
      facing: 0,
      disorder: 4,
      men: 31,
    });
  expect(shelled({ red: HORSE }, fails(76)).events('gave-way')[0].inches).toBeCloseTo(14);
});

test('C6.4 from 76 it routs 20", or 30" if mounted, and is removed', () => {
  const routed = (red) => shelled({ red: { grade: 'green', ...red } }, fails(91));
  expect([{}, HORSE].map((red) => routed(red).events('gave-way')[0].inches)).toEqual(near(20, 30));
  expect(routed({}).unit('red').status).toBe('routed');
});

test('C6.4 a company that fails loses the rest of its orders', () => {
  const battle = duel({ range: 60, blue: GUN }).turn(opens('blue'), always('red', forward()), { morale: [1] });
  expect(battle.at('red')).toEqual(near(97, 48));
});

test('C6.4 one that must retreat with enemies on two sides surrenders', () => {
  const battle = duel({ range: 8, a: [lone('behind', [56, 48], 180)] });
  battle.impulse([tell('blue', charge()), tell('behind', charge())], [], { morale: [100, 1], result: [100] });
  expect(battle.unit('red').status).toBe('surrendered');
});

test.each([
  ['veteran', 0, 7, 7],
  ['green', 1, 7, 8],
  ['trained-militia', 0, 10, 12],
  ['elite', 2, 7, 3],
  ['crack', 3, 2, 2],
])('C6.5 %s troops with skill %i who roll %i are disordered for %i impulses', (grade, skill, d10, impulses) => {
  const battle = duel({ range: 8, blue: { grade, leaders: [leader('captain', skill)] }, red: { weapon: 'pistol' } });
  battle.impulse(tell('blue', charge()), [], { disorder: [d10] });
  expect(battle.unit('blue').disorder).toBe(impulses);
});

test('C6.5 disorder counts from the next impulse, and new replaces old only if longer', () => {
  const battle = shelled({}, fails(76, { disorder: [3] }));
  expect(upTo(3).map(() => [battle.unit('red').disorder, battle.impulse()][0])).toEqual([2, 1, 0]);
  const again = duel({ range: 60, blue: GUN }).set('red', { disorder: 9 }).impulse(opens('blue'), [], fails(76));
  expect(again.unit('red').disorder).toBe(8);
});

test('C6.6 stragglers are rolled at the end of the turn, once, and go by grade', () => {
  const percent = (order, grade) => {
    const battle = duel({ blue: { grade } }).impulse(always('blue', order));
    expect(battle.events('stragglers')).toEqual([]);
    return battle
      .turn()
      .events('stragglers')
      .flatMap(({ rolls }) => rolls.map((roll) => roll.percent));
  };
  expect(['veteran', 'green', 'elite'].flatMap((grade) => percent(doubleQuick(), grade))).toEqual([50, 75, 25]);
  expect(['veteran', 'trained-militia', 'crack'].flatMap((grade) => percent(charge(), grade))).toEqual([75, 100, 50]);
  expect(
    [50, 51].map(
      (d100) =>
        duel()
          .turn(tell('blue', doubleQuick()), [], { stragglers: [d100] })
          .unit('blue').men,
    ),
  ).toEqual([31, 32]);
});

test('C6.6 a retreat loses its stragglers at the end of the impulse', () => {
  expect(shelled({ red: { grade: 'green' } }, fails(76, { stragglers: [25] })).unit('red').straggled).toHaveLength(2);
});
