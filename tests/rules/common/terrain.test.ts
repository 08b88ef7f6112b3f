import { describe, expect, test } from 'vitest';
import { sizeOf } from '@shared/systems/frontier/formations';
import {
  across,
  belt,
  bluePlatoon,
  blueParty,
  cabin,
  duel,
  face,
  march,
  party,
  platoon,
  ROAD,
  sidestep,
} from '../../support/frontier';

const column = bluePlatoon({ formation: 'field-column' });
const costOver = (terrain, blue = column, steps = [march(14)]) =>
  duel({ blue, terrain }).move('blue', steps).events('moved')[0].track.ips;
const STYLES = { crops: { crop: 'corn' }, rough: { style: 'rocks' }, hill: { levels: 1 } };
const ground = (kind, left = 0, right = 40) => belt(kind, left, right, STYLES[kind]);

/** What red has against blue's fire, from 10″. */
function coverIn(terrain, red = platoon('red', [20, 24], 180), blue = bluePlatoon()) {
  const { volley } = duel({ blue, red, terrain })
    .reveal('red')
    .preview({ type: 'action', action: { type: 'fire', unit: 'blue', target: 'red', ips: 6 } });
  if (volley.order.volleys[0].modifiers.some(({ value }) => value === -4)) return 'works';
  return volley.inCover ? 'cover' : 'none';
}

test.each([
  ['woods', 8, 'cover'],
  ['scrub', 4, 'cover'],
  ['crops', 4, 'cover'],
  ['rough', 8, 'cover'],
  ['hill', 8, 'none'],
  ['marsh', 16, 'none'],
])('T2 4″ of %s costs a column %i IPs, and its cover is: %s', (kind, ips, cover) => {
  expect([costOver([ground(kind)]), coverIn([ground(kind, 19)])]).toEqual([ips, cover]);
});

test.each([
  ['fence', 'cover'],
  ['hedge', 'cover'],
  ['wall', 'works'],
  ['works', 'works'],
])('T2 a %s costs 2 IPs to cross, and counts as %s', (kind, cover) => {
  expect([costOver([across(kind, 12)]), coverIn([across(kind, 19.5)])]).toEqual([expect.closeTo(6, 1), cover]);
});

test.each([12, 11.9996])('T2 a fence is paid for once, by a unit that halts on it at %d', (x) => {
  expect(costOver([across('fence', 12)], column, [march(x), march(14)])).toBeCloseTo(6, 1);
});

test('T2 the ground under the centre of the front edge sets the rate, stretch by stretch', () => {
  expect(costOver([ground('woods', 11, 12), ground('marsh', 13, 40)])).toBe(1 + 2 + 1 + 4);
  expect(costOver([ground('marsh', 0, 9.9)])).toBe(4);
});

test('T2 the worst applies where kinds overlap', () => {
  expect(costOver([ground('woods'), ground('marsh')])).toBe(16);
  expect(costOver([ground('woods'), ground('hill')], blueParty())).toBe(8);
});

test('T2 a road cancels what it runs through: for movement, cover and sight, and a wall too', () => {
  expect(costOver([ground('marsh'), across('wall', 12), ROAD])).toBe(4);
  expect(coverIn([ground('woods'), ROAD], platoon('red', [25, 24], 180, { formation: 'road-column' }))).toBe('none');
});

test('T2 a unit is in cover with half its footprint in the feature', () => {
  expect([20.75, 21].map((left) => coverIn([ground('woods', left)]))).toEqual(['cover', 'none']);
});

test('T2 or within 1″ behind a line that the fire crosses', () => {
  expect([19, 18.99, 22].map((x) => coverIn([across('wall', x)]))).toEqual(['works', 'none', 'none']);
});

test('T2 fire that rakes along a wall is not stopped by it', () => {
  const wall = {
    kind: 'wall',
    path: [
      [11, 24.1],
      [30, 24.1],
    ],
  };
  expect(coverIn([wall], platoon('red', [23, 24.2], 270), platoon('blue', [10, 23.5]))).toBe('none');
});

describe('a river', () => {
  const river = across('river', 14, { width: 2 });
  const crossing = (kind, width) => ({ kind, from: [12, 24], to: [16, 24], width });

  test('T2 is impassable, even by road', () => {
    const [{ unit, track }] = duel({ blue: column, terrain: [river, ROAD] })
      .move('blue', [march(20)])
      .events('moved');
    expect([track.halt, unit.at[0]]).toEqual(['river', expect.closeTo(13, 1)]);
  });

  test('T2 cannot be jumped by turning on its bank', () => {
    const battle = duel({ blue: party('blue', [12.7, 24], 90), terrain: [across('river', 14, { width: 0.5 })] });
    expect(battle.checkMove('blue', [face(0), march(22, 22)])).toMatchObject({ code: 'impassable' });
  });

  test.each(['bridge', 'ford'])('T2 is open ground at a %s', (kind) => {
    expect(costOver([river, crossing(kind, 3)], column, [march(20)])).toBe(10);
  });

  test('T2 a unit wider than the crossing narrows, at half rate, and may not fire until it is across', () => {
    const battle = duel({ blue: column, range: 20, terrain: [river, crossing('bridge', 2)] }).move('blue', [march(16)]);
    expect([battle.allowance('blue').left, sizeOf(battle.unit('blue')).frontage]).toEqual([7, 1.5]);
    expect(battle.checkFire('blue', 'red')).toMatchObject({ rule: 'T2', code: 'narrowed' });
    expect(
      battle
        .end([1])
        .end([10])
        .move('blue', [march(19)])
        .checkFire('blue', 'red'),
    ).toBeNull();
  });

  test('T2 cannot be entered off the side of a bridge', () => {
    const battle = duel({ blue: column, terrain: [river, crossing('bridge', 3)] }).move('blue', [
      march(14),
      sidestep(14, 28),
    ]);
    expect(battle.unit('blue').at[1]).toBeLessThanOrEqual(25.5);
  });
});

describe('a building', () => {
  const enter = { do: 'enter', building: 'cabin' };

  test('T2 costs 4 IPs to enter, from within 1″, and 4 to leave', () => {
    expect(duel({ terrain: [cabin([13.01, 24])] }).checkMove('blue', [enter])).toMatchObject({ code: 'too-far' });
    const battle = duel({ terrain: [cabin([13, 24])] }).move('blue', [enter]);
    expect([battle.allowance('blue').left, battle.unit('blue').indoors.id]).toEqual([13, 'cabin']);
    expect(battle.checkMove('blue', [march(20)])).toMatchObject({ code: 'indoors' });
    battle.move('blue', [{ do: 'leave', facing: 90 }]);
    expect([battle.allowance('blue').left, battle.unit('blue').indoors]).toEqual([9, null]);
  });

  test('T2 holds one unit', () => {
    const battle = duel({ blue: [bluePlatoon(), platoon('second', [13, 24])], terrain: [cabin([13, 24])] });
    expect(battle.checkMove('blue', [enter])).toMatchObject({ code: 'building-held' });
  });

  test('T2 its garrison fires in any direction, as a line', () => {
    const battle = duel({
      blue: platoon('blue', [30, 24], 0, { formation: 'road-column' }),
      red: platoon('red', [20, 24]),
      terrain: [cabin([30, 24])],
    });
    expect(battle.diceAt('blue', 'red')).toBe(8);
  });

  test('T2 its garrison cannot leave with an enemy within 1″', () => {
    const battle = duel({ blue: platoon('blue', [8, 24]), range: 1, terrain: [cabin([8, 24])] });
    expect(battle.checkMove('blue', [{ do: 'leave', facing: 180 }])).toMatchObject({ code: 'in-contact' });
  });
});
