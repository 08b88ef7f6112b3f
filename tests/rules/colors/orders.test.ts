import { expect, test } from 'vitest';
import { upTo } from '@shared/lists';
import {
  aboutFace,
  backward,
  charge,
  company,
  doubleQuick,
  duel,
  flank,
  form,
  forward,
  halt,
  lone,
  oblique,
  opens,
  parade,
  regiment,
  road,
  tell,
  wheel,
} from '../../support/colors';
import { near } from './near';

const after = (...cells) =>
  duel()
    .impulse(tell('blue', ...cells))
    .unit('blue');
const [SIN, COS] = [Math.sin(Math.PI / 8), Math.cos(Math.PI / 8)];

test.each([
  ['forward', forward(), 48, 48, 0],
  ['forward so far', forward({ inches: 3 }), 43, 48, 0],
  ['forward, angling', forward({ veer: -22.5 }), 40 + 8 * COS, 48 - 8 * SIN, 0],
  ['halt', halt, 40, 48, 0],
  ['right oblique', oblique('right'), 45.657, 53.657, 0],
  ['double quick', doubleQuick(), 52, 48, 0],
  ['backward, as over broken ground', backward(), 40 - 16 / 3, 48, 0],
  ['left flank', flank('left'), 40, 40, 0],
  ['about face, which takes half the move', [aboutFace, forward()], 35.25, 48, 180],
  ['right wheel, on the right end', wheel('right', 60), 40 + 3 * Math.sin(Math.PI / 3), 49.5, 60],
  ['several in sequence', [forward({ inches: 2 }), flank('right', 3), forward()], 45, 51, 0],
])('C3.1 %s', (_, cell, x, y, facing) => {
  expect(after(cell)).toMatchObject({ at: near(x, y), facing });
});

test('C3.1 forward angles at most 22½°, and an oblique 22½° to 45°', () => {
  const refuses = (order) => duel().refuses(tell('blue', order));
  const orders = [
    forward({ veer: 23 }),
    doubleQuick({ veer: -23 }),
    ...[22, 46].map((degrees) => oblique('left', { degrees })),
  ];
  expect(orders.map(refuses)).toEqual(['angle', 'angle', 'angle', 'angle']);
  expect(refuses(oblique('left', { degrees: 22.5 }))).toBeNull();
});

test('C3.1 a wheel is measured at the outer end, and a backward wheel refuses that flank', () => {
  expect(after(wheel('left', 180)).facing).toBeCloseTo(360 - (8 / 6) * (180 / Math.PI), 1);
  const refused = after(wheel('right', 30, { back: true }));
  expect(refused.facing).toBe(30);
  expect(refused.at[0]).toBeLessThan(39);
});

test('C3.1 a battalion wheels as one line, and marches at the pace of its slowest company', () => {
  const wheeled = parade(3).impulse(tell('r', wheel('right', 90)));
  for (const id of ['r1', 'r2', 'r3']) expect(wheeled.unit(id).facing).toBeCloseTo((8 / 18.5) * (180 / Math.PI), 1);
  expect(wheeled.apart('r2', 'r3')).toBeCloseTo(0.25, 1);
  const mixed = parade([company('r1'), company('r2', { grade: 'green' })]).impulse(tell('r', forward()));
  expect([mixed.at('r1')[0], mixed.at('r2')[0]]).toEqual([46, 46]);
});

test('C3.1 a company’s own order overrides its battalion’s', () => {
  const battle = parade(2).impulse([tell('r', forward()), tell('r1', halt)]);
  expect([battle.at('r1')[0], battle.at('r2')[0]]).toEqual([40, 48]);
});

test('C3.1 there is no fire with a double quick, charge, flank march or Form', () => {
  const fires = (order) =>
    duel({ range: 25 })
      .impulse([tell('blue', order), opens('blue')])
      .volleys().length;
  expect([doubleQuick(), charge(), flank('left', 1), form('extended')].map(fires)).toEqual([0, 0, 0, 0]);
  expect([forward(), backward(), oblique('left'), wheel('left', 5)].map(fires)).toEqual([1, 1, 1, 1]);
});

test.each([doubleQuick(), charge()])('C3.1 no $type in two turns running', (order) => {
  const battle = duel().turn(tell('blue', halt, halt, halt, halt, order));
  expect(battle.refuses(tell('blue', order))).toBe('two-turns');
  expect(battle.turn().refuses(tell('blue', order))).toBeNull();
});

test('C3.1 a charge angles up to 22½° to reach its target', () => {
  const off = (y) => duel({ b: [lone('aside', [60, y], 180)] });
  expect(off(63).refuses(tell('blue', charge('aside')))).toBe('out-of-angle');
  const battle = off(60)
    .impulse(tell('blue', charge('aside')))
    .impulse();
  expect([battle.state.melees.length, battle.unit('blue').facing]).toEqual([1, 0]);
});

test('C3.1 in a battalion’s charge each company takes the enemy before it, or keeps pace', () => {
  const b = [regiment('e', 2, [60, 57.375], 180)];
  const battle = parade(5, {}, { b })
    .impulse(tell('r', charge('e2')))
    .impulse();
  expect(battle.state.melees.map(({ between }) => between.join())).toEqual(expect.arrayContaining(['r1,e2', 'r2,e1']));
  expect(battle.at('r5')[0]).toBeGreaterThan(55);
  expect(battle.turn().at('r5')[0]).toBeLessThan(65);
});

test('C3.1 Form passes through line, and takes a whole impulse', () => {
  const battle = duel({ blue: { formation: 'column' } });
  expect(battle.refuses(tell('blue', form('skirmish')))).toBe('through-line');
  expect(battle.refuses(tell('blue', [form('line'), forward()]))).toBe('whole-impulse');
  expect(battle.refuses(tell('blue', form('divisions')))).toBe('formation');
  expect(battle.turn(tell('blue', form('line'), form('skirmish'))).unit('blue').formation).toBe('skirmish');
});

const formations = (battle) => [...new Set(battle.state.companies.slice(0, -1).map(({ formation }) => formation))];

test.each([
  ['line', form('column'), 'companies', 0],
  ['line', form('column', { hand: 'right' }), 'companies', 90],
  ['line', form('column', { hand: 'left' }), 'companies', 270],
  ['line', form('divisions'), 'divisions', 0],
  ['line', form('extended'), 'extended', 0],
  ['extended', form('line'), 'line', 0],
  ['column', form('line'), 'line', 0],
  ['column', form('line', { hand: 'left' }), 'line', 270],
  ['column', form('line', { hand: 'right' }), 'line', 90],
  ['column', form('divisions'), 'divisions', 0],
  ['divisions', form('column'), 'companies', 0],
  ['divisions', form('line'), 'line', 0],
])('C3.1 a battalion in %s marches to its places on %j', (formation, order, formed, facing) => {
  for (const companies of [2, 5, 6]) {
    const battle = parade(companies, { formation, at: [70, 48] });
    battle.turn(battle.edit({ type: 'write', to: 'r', impulse: 1, order }).sheet);
    expect(formations(battle)).toEqual([formed]);
    expect(battle.state.orders.a.forming).toEqual({});
    expect(battle.options().gaps).toEqual([]);
    for (const n of upTo(companies)) expect(battle.unit(`r${n + 1}`).facing).toBeCloseTo(facing, 0);
  }
});

test('C3.2 a company that has finished its orders halts, and nothing carries over', () => {
  const battle = duel().turn(tell('blue', forward({ inches: 20 }), wheel('left', 10)));
  const { at, facing } = battle.unit('blue');
  expect([Math.round(at[0]), facing]).toEqual([49, 350]);
  expect(battle.turn().unit('blue')).toMatchObject({ at, facing });
});

const PAUSE = { pause: ['blue'] };

test('C3.3 a company may pause, which puts its orders off by an impulse', () => {
  const battle = duel()
    .impulse(tell('blue', forward(), flank('right')))
    .impulse(PAUSE);
  expect(battle.at('blue')).toEqual([48, 48]);
  expect(battle.impulse().at('blue')).toEqual([48, 56]);
});

test('C3.3 it must give one impulse to its order, unless an enemy is within 10"', () => {
  const putOff = (range) =>
    duel({ range })
      .impulse(tell('blue', halt, halt, halt, backward()))
      .impulse(PAUSE);
  expect(putOff(10.01).refuses(PAUSE)).toBe('must-act');
  expect(putOff(10).turn(PAUSE).at('blue')).toEqual([40, 48]);
});

test('C3.3 a charge is never ignored, and is pressed to the end of the turn', () => {
  const battle = duel({ range: 20 });
  expect(battle.refuses(tell('blue', charge(), halt))).toBe('charge');
  expect(battle.impulse(tell('blue', charge())).refuses(PAUSE)).toBe('charge');
  expect(battle.impulse().state.melees).toHaveLength(1);
});

test('C3.3 a charge whose target gives way before contact is pressed on, and ends when it is gone', () => {
  const met = (result) =>
    duel({ range: 8, b: [lone('far', [140, 10], 180)] }).impulse(tell('blue', charge()), [], {
      morale: [1],
      result: [result],
    });
  expect(met(20).impulse().state.melees).toHaveLength(1);
  expect(met(100).turn().at('blue')).toEqual(near(47, 48));
});

test('C3.3 a charge ends with contact', () => {
  const battle = duel({ range: 8 }).impulse(tell('blue', charge()), [], { morale: [100, 1] });
  expect(battle.turn().at('blue')).toEqual(near(48, 48));
});

test('C3.4 each company in a column follows at the length of the one ahead', () => {
  const battle = parade([company('r1', { men: 48 }), company('r2'), company('r3')], { formation: 'column' });
  const distances = () =>
    [battle.apart('r1', 'r2'), battle.apart('r2', 'r3')].map((inches) => Math.floor(inches + 0.02));
  expect(distances()).toEqual([9, 6]);
  expect(battle.turn(tell('r', forward())).at('r1')).toEqual([50, 48]);
  expect(distances()).toEqual([9, 6]);
  battle.turn(tell('r2', forward({ inches: 5 })));
  expect(battle.apart('r1', 'r2')).toBeGreaterThan(8.98);
});

/** No nearer than a company's length, and not strung out to twice that. */
const isFollowing = (inches) => inches >= 6 && inches < 12;

test('C3.4 a column of companies follows its head round a turn', () => {
  const battle = parade(3, { formation: 'column' }).turn(
    tell('r', wheel('right', 90), forward(), forward(), forward()),
  );
  for (const id of ['r2', 'r3'])
    expect(battle.unit(id)).toMatchObject({
      facing: expect.closeTo(90, 0),
      at: [expect.closeTo(43, 0), expect.any(Number)],
    });
  expect(battle.at('r1')).toEqual(near(43, 81));
  expect(battle.apart('r2', 'r3')).toSatisfy(isFollowing);
});

test('C3.4 a column follows its road round a bend', () => {
  const terrain = [road(-2, 48, 30, 48, 50, 48, 60, 58, 60, 75, 60, 98)];
  const battle = parade(3, { formation: 'column' }, { terrain }).turn(tell('r', ...upTo(4).map(() => forward())));
  for (const id of ['r1', 'r2', 'r3']) expect(Math.abs(battle.at(id)[0] - 60)).toBeLessThan(1.5);
  expect(battle.at('r1')[1]).toBeGreaterThan(80);
  expect(battle.apart('r2', 'r3')).toSatisfy(isFollowing);
});

test('C3.4 a column of divisions is two companies wide, and has no road bonus', () => {
  const terrain = [{ ...road(-2, 48, 146, 48), width: 12 }];
  const marched = (formation) => parade(4, { formation }, { terrain }).impulse(tell('r', forward()));
  expect(marched('column').at('r1')[0]).toBe(52);
  expect(['r1', 'r2', 'r3', 'r4'].map((id) => Math.round(marched('divisions').at(id)[0]))).toEqual([50, 50, 43, 43]);
});
