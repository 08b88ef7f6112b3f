import { expect, test } from 'vitest';
import {
  across,
  backward,
  charge,
  duel,
  GUN,
  halt,
  HORSE,
  house,
  leader,
  lone,
  opens,
  tell,
} from '../../support/colors';

/** Red's closing volley is from pistols, and hits one man. Blue then strikes with 33, and red with 34. */
const charged = ({ red, ...parts } = {}, dice = {}) =>
  duel({ range: 8, red: { weapon: 'pistol', ...red }, ...parts }).impulse(tell('blue', charge()), [], dice);
const times = (battle) => battle.blows().map(({ multipliers }) => multipliers.map(({ value }) => value));
/** Red stands the charge, and retires 5" from the melee. */
const BEATEN = { morale: [100, 1], result: [1] };
const PURSUE = { pursue: ['blue'] };

test('C10.1 every man counts, at his grade’s chance plus his commander’s skill', () => {
  expect(charged().blows()).toMatchObject([
    { men: 33, each: 12, percent: 594, hits: 5 },
    { men: 34, percent: 408, hits: 4 },
  ]);
  const grades = ['crack', 'elite', 'grizzled-veteran', 'green', 'trained-militia', 'civilian-militia'];
  expect(grades.map((grade) => charged({ red: { grade } }).blows()[1].each - 1)).toEqual([14, 13, 12, 9, 8, 6]);
});

test.each([
  ['a flank', { red: { facing: 90 } }, [[1.5, 2], []]],
  ['horse in the open', { blue: HORSE }, [[1.5, 2], []]],
  ['a wall, which is no shelter to the charger', { terrain: [across('wall', 47.7)] }, [[1.5, 0.5], []]],
  ['a building', { terrain: [house([48, 48])] }, [[1.5, 0.5], []]],
  ['gunners', { red: { ...GUN, canister: 0 } }, [[1.5], [0.5]]],
])('C10.1 the multipliers for %s', (_, parts, values) => {
  expect(times(charged(parts))).toEqual(values);
});

test('C10.1 a company that fights two divides its men', () => {
  const battle = duel({ range: 8, a: [lone('behind', [56, 48], 180)] }).impulse([
    tell('blue', charge()),
    tell('behind', charge()),
  ]);
  expect(
    battle
      .blows()
      .filter(({ striker }) => striker === 'red')
      .map(({ men }) => men),
  ).toEqual([17, 17]);
});

test('C10.2 both check, the heavier loser first, and if neither gives way they fight on', () => {
  const battle = charged();
  expect(
    battle
      .events('morale')
      .slice(1)
      .map(({ checks }) => checks.map((check) => check.company)),
  ).toEqual([['red'], ['blue']]);
  expect(battle.refuses(tell('blue', null, backward()))).toBe('in-melee');
  expect(times(battle.impulse(opens('blue'), opens('red')))).toEqual([[0.5], []]);
  expect(battle.volleys()).toEqual([]);
});

test('C10.2 on a tie they check together, and both may lose their colors', () => {
  const dice = { morale: [100, 100, 1, 1], result: [100, 100] };
  const battle = duel({ range: 8, blue: { grade: 'green' }, red: { grade: 'green' } }).impulse(
    tell('blue', charge()),
    tell('red', charge('blue')),
    dice,
  );
  expect(battle.events('morale').at(-1).checks).toHaveLength(2);
  expect(battle.events('colors-taken')).toHaveLength(2);
});

test('C10.3 a charger is disordered when the round ends, whether it stands, wins or is beaten', () => {
  for (const dice of [{}, BEATEN, { morale: [100, 100, 1] }])
    expect(charged({}, dice).events('disordered')).toMatchObject([{ company: 'blue', why: 'charge' }]);
});

test('C10.3 it may pursue on 4 plus its commander’s skill', () => {
  const refuses = (d10) => charged({}, { ...BEATEN, pursuit: [d10] }).refuses(PURSUE);
  expect([refuses(5), refuses(6)]).toEqual([null, 'no-pursuit']);
});

test('C10.3 a pursuit opens the next impulse, and disorder waits until its melee is over', () => {
  const battle = charged({}, { ...BEATEN, pursuit: [1] });
  expect(battle.unit('blue').disorder).toBe(0);
  battle.impulse(PURSUE);
  expect(battle.events('movement')[0]).toMatchObject({
    phase: 'pursuit',
    reached: [{ charger: 'blue', target: 'red' }],
  });
  expect([times(battle)[0], battle.unit('blue').disorder]).toEqual([[1.5], 0]);
  expect(battle.impulse([], [], { morale: [1] }).unit('blue').disorder).toBe(4);
});

test('C10.3 one that declines to pursue is disordered, and so is one whose pursuit is shot to a halt', () => {
  const won = () => charged({}, { ...BEATEN, pursuit: [1] });
  expect(won().impulse().events('disordered')).toMatchObject([{ company: 'blue' }]);
  const stopped = won().impulse(PURSUE, [], { who: [10], morale: [1] });
  expect(stopped.events('gave-way')).toMatchObject([{ company: 'blue', result: 'retire' }]);
  expect(stopped.events('disordered')).toMatchObject([{ company: 'blue' }]);
});

test('C10.3 a pursuit may open the next turn, though a charge may not', () => {
  const battle = duel({ range: 8 }).turn(tell('blue', halt, halt, halt, halt, charge()), [], {
    ...BEATEN,
    pursuit: [1],
  });
  expect(battle.refuses(tell('blue', charge()))).toBe('two-turns');
  expect(battle.impulse(PURSUE).events('movement')[0].phase).toBe('pursuit');
});

test('C10.4 the senior survivor takes command, and a company with no leader cannot charge', () => {
  const leaders = [leader('corporal'), leader('captain'), leader('first-lieutenant')];
  const battle = duel({ range: 15, blue: { leaders: [leaders[1], leaders[0], leaders[2]] } }).impulse(
    [],
    opens('red'),
    { who: [10] },
  );
  expect(battle.events('succession')[0]).toMatchObject({ unit: 'blue', successor: { rank: 'first-lieutenant' } });
  expect(duel({ blue: { leaders: [] } }).refuses(tell('blue', charge()))).toBe('leaderless');
});
