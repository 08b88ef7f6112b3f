import { expect, test } from 'vitest';
import { boardOf, inContactWith } from '@main/systems/frontier/board';
import { obstructionOf } from '@main/systems/frontier/placing';
import { distance } from '@shared/geometry/point';
import { figuresOf } from '@shared/systems/frontier/units';
import { across, duel, platoon } from '../../support/frontier';

/** The river runs from 28″ to 32″ across the table, and its ford from 18″ to 22″ down it. */
const terrain = [across('river', 30, { width: 4 }), { kind: 'ford', from: [27, 20], to: [33, 20], width: 4 }];

/** Red is on the west bank, with its back over the water. */
const atFord = (y) => duel({ terrain, blue: platoon('blue', [17.5, y]), red: platoon('red', [27.5, y], 180) });

const TWO_KILLED = [1, 1, 2, 2, 3, 4, 5, 6];

const boardIn = ({ game, state }) => boardOf(game.scenario, state);

test('F1.4 a platoon whose closed ranks no longer reach the ford steps out of the river', () => {
  const battle = atFord(23.6);
  expect(obstructionOf(boardIn(battle), battle.unit('red'))).toBeNull();
  const red = battle.fire('blue', 'red', TWO_KILLED).unit('red');
  expect(figuresOf(red)).toBe(8);
  expect(obstructionOf(boardIn(battle), red)).toBeNull();
  expect(distance(red.at, [27.5, 23.6])).toBeCloseTo(0.5);
  expect(red.facing).toBe(180);
});

test('F1.4 one that still reaches the ford stays where it is', () => {
  const red = atFord(23).fire('blue', 'red', TWO_KILLED).unit('red');
  expect(figuresOf(red)).toBe(8);
  expect(red.at).toEqual([27.5, 23]);
});

test('F1.4 stepping out of the river does not take it out of a melee', () => {
  const battle = atFord(23.6)
    .set('blue', { at: [27, 23.6] })
    .set('red', { enlisted: 7, usp: 121 });
  // F7.2: the tie leaves them engaged, and its 5 USP cost red a figure.
  const red = battle.endWith(() => 1).unit('red');
  expect(figuresOf(red)).toBe(8);
  expect(obstructionOf(boardIn(battle), red)).toBeNull();
  expect(inContactWith(boardIn(battle), red).map(({ id }) => id)).toEqual(['blue']);
});
