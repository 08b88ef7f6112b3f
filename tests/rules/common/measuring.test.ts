import { expect, test } from 'vitest';
import { isInArc, sectorOf } from '@shared/geometry/arcs';
import { gapBetween } from '@shared/geometry/polygon';
import { footprintOf, middleOf } from '@shared/systems/frontier/formations';
import {
  across,
  bluePlatoon,
  blueParty,
  box,
  cabin,
  duel,
  form,
  march,
  platoon,
  sidestep,
  wheel,
} from '../../support/frontier';

const EAST = { at: [0, 0], facing: 0 };
const gap = (battle, one, other) => gapBetween(footprintOf(battle.unit(one)), footprintOf(battle.unit(other))).inches;

test('T1.1 a unit may stop anywhere, with no grid', () => {
  expect(
    duel({ blue: blueParty() })
      .move('blue', [march(13.217, 24.731)])
      .unit('blue').at,
  ).toEqual([13.217, 24.731]);
});

test('T1.2 distance runs between the nearest points of two footprints, and a limit includes its own value', () => {
  // Red stands side on, with its centre 13.875" away.
  expect(duel({ red: platoon('red', [23.875, 24], 90) }).diceAt('blue', 'red')).toBe(8);
  expect(duel({ red: platoon('red', [23.885, 24], 90) }).diceAt('blue', 'red')).toBe(4);
});

test('T1.2 a refusal never shows a rounded distance that looks legal', () => {
  expect(duel({ range: 50.003 }).checkFire('blue', 'red').message).toContain('50.1″');
});

test('T1.3 the arc is splayed 30° from the front corners, and any part of a target will do', () => {
  const edge = 2 + 10 * Math.tan(Math.PI / 6);
  for (const hand of [1, -1]) {
    expect(isInArc(EAST, 4, box(9, hand * edge, 10, hand * (edge + 5)))).toBe(true);
    expect(isInArc(EAST, 4, box(9, hand * (edge + 0.01), 10, hand * (edge + 5)))).toBe(false);
  }
  expect(isInArc(EAST, 4, box(-3, -1, -0.1, 1))).toBe(false);
  expect(isInArc(EAST, 4, box(1, -50, 2, 50))).toBe(true);
});

test('T1.4 lines at 45° from the corners divide front, flanks and rear', () => {
  const sectors = [
    [3.01, 5],
    [2.99, 5],
    [2.99, -5],
    [-4.99, 5],
    [-5.01, -5],
    [-3, 0],
  ].map((point) => sectorOf(EAST, 4, 2, point));
  expect(sectors).toEqual(['front', 'flank', 'flank', 'flank', 'rear', 'rear']);
});

test('T1.4 an enemy is in the sector that holds its centre, and a garrison has only a front', () => {
  const flanks = (parts) => duel(parts).reveal('red').view().card.flanks;
  // Blue's front is in red's front sector, but its centre is not.
  expect(flanks({ blue: platoon('blue', [16.5, 19], 180), red: platoon('red', [20, 24], 180) })).toContainEqual([
    'blue',
    'red',
  ]);
  expect(flanks({ red: platoon('red', [20, 24], 0) })).toEqual([['blue', 'red']]);
  expect(flanks({ red: platoon('red', [20, 24], 0), terrain: [cabin([20, 24])] })).toEqual([]);
});

test('T1.5 a unit may pass through friends if it ends clear of them; bases may touch', () => {
  const battle = duel({ blue: [bluePlatoon(), platoon('second', [13, 24])] });
  expect(battle.checkMove('blue', [march(14.4)])).toMatchObject({ rule: 'T1.5', code: 'overlap' });
  expect(battle.move('blue', [march(14.5)]).unit('blue').at).toEqual([14.5, 24]);
});

test('T1.5 it may not wheel or change formation onto friends', () => {
  const battle = duel({ blue: [bluePlatoon(), platoon('second', [8, 24])] });
  expect(battle.checkMove('blue', [form('road-column')])).toMatchObject({ code: 'overlap' });
  expect(battle.checkMove('second', [wheel(30)])).toMatchObject({ code: 'overlap' });
});

test('T1.5 a move stops at an enemy, a building or the table’s edge', () => {
  const stop = (parts, step) =>
    duel({ blue: blueParty(), ...parts })
      .move('blue', [step])
      .events('moved')[0];
  expect(stop({ range: 5 }, march(25))).toMatchObject({
    track: { halt: 'enemy' },
    unit: { at: [expect.closeTo(14, 1), 24] },
  });
  expect(stop({ terrain: [cabin([18, 24])] }, march(25))).toMatchObject({
    track: { halt: 'building' },
    unit: { at: [expect.closeTo(16, 1), 24] },
  });
  expect(stop({}, sidestep(2))).toMatchObject({ track: { halt: 'edge' }, unit: { at: [expect.closeTo(4, 1), 24] } });
});

/** Red is shot at from the west, and falls back 7″. */
function driveBack(parts) {
  const battle = duel({ range: 20, ...parts })
    .kill('reds')
    .fire('blue', 'red', [1, 1, 2, 3]);
  const dice = { 'a morale check': 10, 'the result of a failed check': 8 };
  return battle.endWith((purpose) => dice[purpose] ?? 1);
}

test('T1.6 a forced move goes directly away from its cause', () => {
  const battle = driveBack({ blue: platoon('blue', [10, 12], 45), red: platoon('red', [22, 24], 225) });
  const [x, y] = middleOf(battle.unit('red'));
  expect([x - 22.53, y - 24.53]).toEqual([expect.closeTo(7 / Math.SQRT2), expect.closeTo(7 / Math.SQRT2)]);
});

test('T1.6 it bends round what it cannot cross', () => {
  const battle = driveBack({ terrain: [across('river', 35, { width: 2 })] });
  expect(battle.events('compelled')[0].inches).toBe(7);
  expect(Math.max(...footprintOf(battle.unit('red')).map(([x]) => x))).toBeLessThan(34);
});

test('T1.6 it keeps more than 1″ from enemies on the way', () => {
  const battle = driveBack({ blue: [bluePlatoon(), platoon('behind', [36, 24], 180)], roll: [10, 6] });
  expect(battle.unit('red').status).toBe('on-table');
  expect(gap(battle, 'red', 'behind')).toBeGreaterThan(1);
});

test('T1.6 it carries on until clear of friends', () => {
  const battle = driveBack({ red: [platoon('red', [30, 24], 180), platoon('second', [37, 24], 180)] });
  expect(battle.events('compelled')[0].inches).toBe(8.5);
});

test('T1.6 a unit forced off the table has fled', () => {
  expect(driveBack({ table: { width: 36 } }).unit('red').status).toBe('fled');
});

test('T1.6 one that runs into a dead end halts there', () => {
  const walls = [
    [36.6, 24],
    [34, 20.1],
    [34, 27.9],
  ].map((centre, n) => ({ ...cabin(centre), id: `cabin-${n}` }));
  expect(driveBack({ terrain: walls }).unit('red')).toMatchObject({
    status: 'on-table',
    at: [expect.closeTo(34.5, 0), expect.closeTo(24, 0)],
  });
});

test('T1.6 one with no way out surrenders', () => {
  const walls = [
    [33.6, 24],
    [31, 20.1],
    [31, 27.9],
  ].map((centre, n) => ({ ...cabin(centre), id: `cabin-${n}` }));
  expect(driveBack({ terrain: walls }).unit('red').status).toBe('surrendered');
});
