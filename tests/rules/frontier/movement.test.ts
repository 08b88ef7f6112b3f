import { describe, expect, test } from 'vitest';
import { footprintOf, middleOf } from '@shared/systems/frontier/formations';
import {
  ABOUT_FACE,
  across,
  belt,
  bluePlatoon,
  blueParty,
  duel,
  face,
  form,
  march,
  platoon,
  ROAD,
  sidestep,
  wheel,
} from '../../support/frontier';

const GROUND = {
  road: [ROAD],
  open: [],
  hill: [belt('hill', 0, 50, { levels: 1 })],
  woods: [belt('woods', 0, 50)],
  marsh: [belt('marsh', 0, 50)],
};
const blueIn = (formation) => (formation === 'war-party' ? blueParty() : bluePlatoon({ formation }));
const on = (ground, formation = 'line') => duel({ blue: blueIn(formation), terrain: GROUND[ground] });
const costOf = (battle, steps, dice?) => 17 - battle.move('blue', steps, dice).allowance('blue').left;
const near = (...numbers) => numbers.map((number) => expect.closeTo(number, 2));

test.each([
  ['road-column', [2, 1, 1 / 2, 1 / 2, 1 / 4]],
  ['field-column', [1, 1, 1 / 2, 1 / 2, 1 / 4]],
  ['line', [1 / 2, 1 / 2, 1 / 4, 1 / 4, 1 / 8]],
  ['war-party', [1, 1, 1 / 2, 1, 1 / 4]],
])('F4.1 the inches per IP of a %s on road, open, hill, woods and marsh', (formation, rates) => {
  expect(Object.keys(GROUND).map((ground) => 2 / costOf(on(ground, formation), [march(12)]))).toEqual(rates);
});

test('F4.2 a line wheels 45° for 6 IPs in the open and 12 in woods', () => {
  expect([costOf(on('open'), [wheel(45)]), costOf(on('woods'), [wheel(-45)])]).toEqual([6, 12]);
});

test('F4.2 a change of formation costs 4, and a change of facing 2', () => {
  expect(costOf(on('open'), [form('road-column')])).toBe(4);
  expect(costOf(on('woods', 'field-column'), [face(90)])).toBe(2);
});

test('F4.3 moves and wheels cost pro rata', () => {
  expect([costOf(on('open'), [march(10.3)]), costOf(on('open'), [wheel(10)])]).toEqual(near(0.6, 4 / 3));
});

test('F4.3 rounding never leaves a unit a hair short of a volley', () => {
  const battle = duel({ blue: bluePlatoon(), range: 20, roll: 1 }).move('blue', [march(11.001)]);
  expect(battle.checkFire('blue', 'red')).toBeNull();
});

test('F4.3 a line wheels on a front corner', () => {
  const [left, right] = footprintOf(on('open').unit('blue'));
  expect(
    footprintOf(
      on('open')
        .move('blue', [wheel(60)])
        .unit('blue'),
    )[1],
  ).toEqual(near(...right));
  expect(
    footprintOf(
      on('open')
        .move('blue', [wheel(-60)])
        .unit('blue'),
    )[0],
  ).toEqual(near(...left));
});

test('F4.3 a wheel costs the woods price on any ground that slows a line', () => {
  expect(['road', 'hill', 'marsh'].map((ground) => costOf(on(ground), [wheel(15)]))).toEqual([2, 4, 4]);
});

test('F4.3 a wheel into woods that is too dear is cut to what the line can pay for', () => {
  for (const edge of [10.3, 10.5, 10.7, 10.9, 11.1]) {
    const battle = duel({ terrain: [belt('woods', edge, 50)], roll: 1 });
    const { refusal, moves } = battle.preview({ type: 'turn', unit: 'blue', degrees: 80 });
    expect([refusal, moves[0]?.track.ips]).toEqual([null, 8]);
  }
});

test('F4.3 a line’s only change of facing is an about-face, on the same ground', () => {
  const battle = on('open');
  expect(battle.checkMove('blue', [face(90)])).toMatchObject({ rule: 'F4.3' });
  expect(battle.checkMove('blue', [march(14, 25)])).toMatchObject({ rule: 'F4.3' });
  expect(costOf(battle, [ABOUT_FACE])).toBe(2);
  expect(battle.unit('blue')).toMatchObject({ at: [8.5, 24], facing: 180 });
});

test('F4.3 any formation steps back or aside at half rate, keeping its facing', () => {
  const battle = on('open');
  expect(costOf(battle, [sidestep(9), sidestep(9, 25)])).toBe(8);
  expect(battle.unit('blue')).toMatchObject({ at: [9, 25], facing: 0 });
  expect(costOf(on('open', 'war-party'), [sidestep(9)])).toBe(2);
});

test.each(['field-column', 'road-column', 'war-party'])(
  'F4.4 a %s faces any way, about its centre, and never wheels',
  (formation) => {
    const battle = on('open', formation);
    const centre = middleOf(battle.unit('blue'));
    expect(battle.checkMove('blue', [wheel(10)])).toMatchObject({ rule: 'F4.4' });
    expect(battle.move('blue', [face(123)]).unit('blue').facing).toBe(123);
    expect(middleOf(battle.unit('blue'))).toEqual(near(...centre));
  },
);

test('F4.4 it veers up to 45° for nothing as it sets off, and again after each 2″', () => {
  const battle = on('open', 'field-column');
  expect(battle.checkMove('blue', [march(12, 26.1)])).toMatchObject({ code: 'veer-too-sharp' });
  expect(battle.checkMove('blue', [march(11, 25), march(11, 28)])).toMatchObject({ code: 'veer-too-soon' });
  expect(costOf(battle, [march(12, 26), march(12, 28)])).toBeCloseTo(Math.sqrt(8) + 2);
  expect(battle.unit('blue').facing).toBe(90);
});

test('F4.4 a turn pays for a fence that it swings the front across, and for no other', () => {
  const besideFence = () => duel({ blue: blueParty({ facing: 90 }), terrain: [across('fence', 11.5)] });
  expect(costOf(besideFence(), [face(0)])).toBe(4);
  expect(costOf(besideFence(), [face(180)])).toBe(2);
});

test('F4.4 splitting a move gains no extra veer', () => {
  const battle = on('open', 'war-party').move('blue', [march(11, 25)]);
  expect(battle.checkMove('blue', [march(11, 28)])).toMatchObject({ code: 'veer-too-soon' });
});

test('F4.4 a road column follows its road round a bend, at the road rate', () => {
  const road = {
    ...ROAD,
    path: [
      [0, 24],
      [16, 24],
      [20, 24],
      [20, 28],
      [20, 48],
    ],
  };
  const battle = duel({ blue: blueIn('road-column'), terrain: [road] });
  const [{ unit, track }] = battle.preview({
    type: 'drag',
    units: ['blue'],
    waypoints: [[20, 40]],
    keepFacing: false,
  }).moves;
  expect(unit.at).toEqual([20, 40]);
  expect(track.ips).toBeCloseTo(track.inches / 2, 1);
});

test('F4.4 a change of formation keeps the centre of the front edge, and the facing', () => {
  const battle = duel({ blue: platoon('blue', [10, 24], 30) }).move('blue', [form('road-column')]);
  expect(battle.unit('blue')).toMatchObject({ at: [10, 24], facing: 30, formation: 'road-column' });
});

describe('a stream', () => {
  const atStream = (more = []) => duel({ blue: blueParty(), terrain: [across('stream', 23, { width: 2 }), ...more] });

  test('F4.2 costs a d6, once', () => {
    const battle = atStream();
    expect(costOf(battle, [march(23)], [3])).toBeCloseTo(16, 1);
    expect(battle.move('blue', [march(23.5)]).unit('blue').at).toEqual([23.5, 24]);
  });

  test.each([[22], [21.9996]])('F4.2 is not dodged by halting on the very bank, at %d', (bank) => {
    const battle = atStream().move('blue', [march(bank), march(24.5)], [2]);
    expect(battle.events('moved')[0].streamRolls).toEqual([2]);
  });

  test('F4.2 is not dodged from the other bank either', () => {
    const battle = duel({
      blue: { ...blueParty(), at: [30, 24], facing: 180 },
      terrain: [across('stream', 23, { width: 2 })],
    });
    expect(battle.move('blue', [march(24), march(21)], [2]).events('moved')[0].streamRolls).toEqual([2]);
  });

  test('F4.5 stops on the bank a unit that cannot pay; it is spent, and rolls afresh next time', () => {
    const battle = atStream().move('blue', [march(25)], [6]);
    expect(battle.unit('blue').at[0]).toBeCloseTo(21.99);
    expect(battle.allowance('blue').left).toBe(0);
    expect(costOf(battle.end([1]).end([10]), [march(25)], [1])).toBeCloseTo(4, 1);
  });

  test('F4.5 the preview gives the chance of paying', () => {
    const drag = { type: 'drag', units: ['blue'], waypoints: [[25, 24]], keepFacing: false };
    expect(atStream().preview(drag).moves[0].streamChance).toBeCloseTo(5 / 6);
  });

  test('T2 costs nothing where a road fords it', () => {
    expect(costOf(atStream([ROAD]), [march(25)])).toBe(15);
  });
});

test('F4.5 a unit that comes within 1″ of an enemy stops, for the rest of its card', () => {
  const battle = duel({ range: 4 }).move('blue', [march(18)]);
  expect(battle.unit('blue').at[0]).toBeCloseTo(13, 1);
  expect(battle.checkMove('blue', [sidestep(12)])).toMatchObject({ rule: 'F4.5' });
});

test('F4.5 it stops for an enemy that it only passes', () => {
  const battle = duel({ red: platoon('red', [14, 28.5], 180) }).move('blue', [march(18)]);
  expect(battle.events('moved')[0].track.halt).toBe('enemy');
  expect(battle.unit('blue').at[0]).toBeLessThan(14);
});

test('F4.5 one that starts within 1″ may only stay or move straight back; once clear, it is free', () => {
  const battle = duel({ range: 0.5 });
  for (const step of [march(10.2), sidestep(9, 25), ABOUT_FACE, wheel(10), form('road-column')]) {
    expect(battle.checkMove('blue', [step])).toMatchObject({ rule: 'F4.5' });
  }
  expect(battle.move('blue', [sidestep(9)]).checkMove('blue', [ABOUT_FACE])).toBeNull();
});

test('F4.5, T1.5 it cannot back through an enemy that touches its rear', () => {
  const battle = duel({ red: platoon('red', [8.5, 24]) });
  expect(battle.checkMove('blue', [sidestep(6)]) ?? battle.move('blue', [sidestep(6)]).unit('blue').at).toMatchObject({
    rule: 'T1.5',
  });
});
