import { expect, test } from 'vitest';
import { upTo } from '@shared/lists';
import { frontageOf } from '@shared/systems/colors/shapes';
import {
  always,
  backward,
  charge,
  company,
  duel,
  flank,
  forward,
  GUN,
  leader,
  opens,
  parade,
  SKIRMISHERS,
  squared,
  tell,
} from '../../support/colors';
import { near } from './near';

const STAFF = ['colonel', 'lieutenant-colonel', 'major', 'major', 'adjutant'].map((rank) => leader(rank));

test('C1.1 ten companies stand A F D I C H E K G B from the right, and the fifth has the colors', () => {
  const { companies, regiments } = parade(10).state;
  const fromTheRight = companies.filter(({ side }) => side === 'a').sort((a, b) => b.at[1] - a.at[1]);
  expect(fromTheRight.map(({ letter }) => letter).join('')).toBe('AFDICHEKGB');
  expect(regiments[0].colorCompany).toBe('r5');
  expect(parade(3).state.regiments[0].colorCompany).toBe('r2');
});

test('C1.1 a company keeps its stands until it is down to one rank', () => {
  const battle = duel();
  expect([32, 16, 14].map((men) => frontageOf(battle.set('blue', { men }).unit('blue')))).toEqual([6, 6, 5.25]);
});

test('C1.1 a gun is abandoned on a retreat unless limbered, and its crew can man it again', () => {
  const shelled = (blue) =>
    duel({ range: 60, blue, red: GUN }).turn([], opens('red', { canisterAt: 0 }), { morale: [1], result: [80] });
  expect(shelled({ ...GUN, formation: 'column' }).unit('blue').abandoned).toBeNull();
  const battle = shelled(GUN);
  expect(battle.unit('blue').abandoned).toEqual({ at: [40, 48], facing: 0 });
  expect(battle.volleys().map(({ firer }) => firer)).not.toContain('blue');
  battle.turn(battle.edit({ type: 'drag', to: 'blue', waypoints: [[40, 48]], facing: 0 }).sheet);
  expect(battle.unit('blue')).toMatchObject({ abandoned: null, at: near(40, 48) });
});

test('C1.2 the colonel, lieutenant colonel and senior major ride, and so does whoever commands', () => {
  const riding = (staff) => parade(3, { staff }).state.officers.map(({ mounted }) => mounted);
  expect(riding(STAFF)).toEqual([true, true, true, false, false]);
  expect(riding([leader('captain'), leader('adjutant')])).toEqual([true, false]);
});

test('C1.3 a skill is rolled on 2d6', () => {
  const totals = upTo(11).map((n) => n + 2);
  const leaders = totals.map(() => ({ name: 'Anyone', rank: 'corporal' }));
  const skill = totals.flatMap((total) => [Math.floor(total / 2), Math.ceil(total / 2)]);
  const rolled = duel({ blue: { leaders }, dice: { skill } }).unit('blue').leaders;
  expect(rolled.map((each) => each.skill)).toEqual([0, 0, 0, 1, 1, 1, 1, 2, 3, 4, 5]);
});

const gapped = (inches, more = {}, parts = {}) =>
  parade([company('r1', { at: [40, 54 + inches], ...more }), company('r2', { at: [40, 48] })], {}, parts);

test('C1.4 a gap of over 1" must be tackled in the next turn', () => {
  expect(gapped(1).refuses()).toBeNull();
  const battle = gapped(4);
  expect(battle.options().gaps).toMatchObject([{ inches: 4 }]);
  expect(battle.refuses()).toBe('gap');
  expect(battle.refuses(always('r', forward()))).toBe('gap');
  expect(battle.refuses(tell('r1', flank('left', 0.3)))).toBe('gap');
  expect(battle.refuses(tell('r1', flank('left', 3)))).toBeNull();
  expect(battle.refuses(tell('r2', flank('right', 0.6)))).toBeNull();
});

test('C1.4 a sheet may open a gap, which is the next turn’s business', () => {
  const battle = parade(2).turn(tell('r1', forward()));
  expect(battle.refuses()).toBe('gap');
});

test('C1.4 independent companies, skirmishers, guns, columns, and companies in woods need not keep touch', () => {
  for (const more of [{ independent: true }, SKIRMISHERS, GUN, { formation: 'column' }])
    expect(gapped(20, more).refuses()).toBeNull();
  expect(gapped(20, {}, { terrain: [{ kind: 'woods', outline: squared(30, 65, 50, 85) }] }).refuses()).toBeNull();
});

test('C1.4 a reserve company may fill the gap', () => {
  const line = [70, 63.75, 51.25, 45].map((y, n) => company(`r${n + 1}`, { at: [40, y] }));
  const battle = parade([...line, company('spare', { at: [18, 57.5], duty: 'reserve' })]);
  expect(battle.refuses()).toBe('gap');
  battle.turn(tell('spare', forward(), forward(), forward({ inches: 6 })));
  expect(battle.options().gaps).toEqual([]);
});

test('C1.4 a gap left by failed morale is filled by coming up, never by falling back', () => {
  const battle = parade(2);
  battle.set('r1', { at: [35, battle.at('r1')[1]], gaveWay: true });
  expect(battle.forecast(tell('r2', backward({ inches: 5 }))).refusal.message).toMatch(/never by falling back/);
  expect(battle.refuses(tell('r1', forward({ inches: 5 })))).toBeNull();
});

test('C1.5 a split regiment is the color company with all to its right, and the rest, which need not keep touch', () => {
  const battle = parade(10);
  const split = { split: ['r'] };
  expect(battle.forecast(split).forecast.battalions).toEqual({
    'r:right': ['r1', 'r2', 'r3', 'r4', 'r5'],
    'r:left': ['r6', 'r7', 'r8', 'r9', 'r10'],
  });
  battle.turn([split, tell('r:right', forward())]);
  expect([battle.at('r5')[0], battle.at('r6')[0]]).toEqual([48, 40]);
  expect(battle.refuses()).toBeNull();
  expect(battle.refuses({ split: [] })).toBe('gap');
});

test('C1.6 an officer rides 20" or walks 12" without orders', () => {
  const battle = parade(3, { staff: STAFF });
  const [rider, walker] = ['r:0', 'r:4'].map((id) => battle.officer(id).at);
  battle.impulse({ staff: { 'r:0': { at: [100, rider[1]] }, 'r:4': { at: [100, walker[1]] } } });
  expect([battle.officer('r:0').at[0] - rider[0], battle.officer('r:4').at[0] - walker[0]]).toEqual(near(20, 12));
});

test('C1.6 touching a company he lends it his skill, and shares its risk', () => {
  const joined = { staff: { 'blues:0': { company: 'blue' } } };
  const blue = { staff: [leader('colonel', 5)], leaders: [] };
  const fought = duel({ range: 8, blue }).impulse(joined, tell('red', charge('blue')));
  expect(fought.blows().find(({ striker }) => striker === 'blue').each).toBe(16);
  const shot = duel({ range: 8, blue }).impulse(joined, opens('red'), { who: [10] });
  expect(shot.officer('blues:0').status).toBe('hit');
});

test('C1.6 the colors are taken if their company routs from a melee, and not from fire', () => {
  const fought = duel({ range: 8, red: { grade: 'green' } }).impulse(tell('blue', charge()), [], {
    morale: [100, 1],
    result: [100],
  });
  expect(fought.events('colors-taken')).toMatchObject([{ regiment: 'reds' }]);
  const shot = duel({ range: 8, blue: GUN }).impulse(opens('blue'), [], { morale: [1], result: [100] });
  expect([shot.unit('red').status, shot.events('colors-taken')]).toEqual(['routed', []]);
});
