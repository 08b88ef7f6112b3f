import { describe, expect, test } from 'vitest';
import { middleOf } from '@shared/systems/frontier/formations';
import {
  ABOUT_FACE,
  across,
  battleOf,
  bluePlatoon,
  company,
  duel,
  march,
  party,
  platoon,
  sidestep,
} from '../../support/frontier';

const checked = (battle) => battle.events('morale').map(({ unit }) => unit.id);
const A_PAIR = [1, 1, 2, 3];

/** Red, of ability 7 and with no commander, has lost a man and 5 USP, and blue's card is about to end. */
const bloodied = () => duel({ range: 20 }).kill('reds').fire('blue', 'red', A_PAIR);

test('F6.1 a unit checks after the fire if it lost a figure, and not for USP alone', () => {
  const battle = bloodied();
  expect(checked(battle)).toEqual([]);
  expect(checked(battle.end([1, 1]))).toEqual(['red']);
  expect(checked(duel({ range: 20 }).fire('blue', 'red', [1, 2, 3, 4]).end([1]))).toEqual([]);
  expect(checked(duel({ range: 20 }).fire('blue', 'red', [2, 3, 5, 10]).end([1, 1]))).toEqual(['red']);
});

test('F6.1 both check within 1″ of each other, war parties too, and not at 1.01″', () => {
  expect(checked(duel({ red: party('red', [11, 24]) }).end([1, 1, 4, 5, 1]))).toEqual(['blue', 'red']);
  expect(checked(duel({ range: 1.01 }).end([1]))).toEqual([]);
});

test('F6.1 it checks once whatever the causes, and once more if it loses a figure in the melee', () => {
  const battle = duel({ range: 3 })
    .fire('blue', 'red', [1, 1, 2, 2, 3, 3, 4, 5])
    .move('blue', [march(13)]);
  expect(checked(battle.end([1, 1, 6, 5, 1]))).toEqual(['blue', 'red', 'red']);
});

test('F6.1, F7.1 contact counts only where one of the two is on the active card', () => {
  const a = [company('idle', [platoon('far', [10, 5])]), company('blues', [bluePlatoon()])];
  const battle = battleOf({ a, b: [company('reds', [platoon('red', [10.5, 24], 180)])] }, [1]).end([1]);
  expect([checked(battle), battle.events('melee')]).toEqual([[], []]);
});

test('F6.1 losses from a failed check cause no new check', () => {
  const battle = bloodied().end([8, 10, 1]);
  expect([checked(battle), battle.unit('red').enlisted]).toEqual([['red'], 5]);
});

test('F6.2 it passes on a d10 at or under its current ability', () => {
  const passed = (usp, dice) => bloodied().set('red', { usp }).end(dice).events('morale')[0].outcome.passed;
  expect([passed(121, [7, 1]), passed(121, [8, 1, 1]), passed(120, [7, 1, 1])]).toEqual([true, false, false]);
});

test('F6.2 both rolls take −2 with the commander within 6″', () => {
  const outcome = (dice) => duel({ range: 20 }).fire('blue', 'red', A_PAIR).end(dice).events('morale')[0].outcome;
  expect(outcome([9, 1]).passed).toBe(true);
  expect(outcome([10, 7, 1])).toMatchObject({ passed: false, result: 5 });
});

test('F6.2 both rolls take −3 in works, and a result under 1 has no effect', () => {
  const behindWall = (dice) => {
    const battle = duel({ red: platoon('red', [20, 24], 180, { ability: 3 }), terrain: [across('wall', 19.5)] });
    battle.kill('reds').reveal('red');
    return battle.fire('blue', 'red', A_PAIR).end(dice);
  };
  expect(behindWall([6, 1]).events('morale')[0].outcome.passed).toBe(true);
  expect(behindWall([7, 8, 6]).allowance('red').left).toBe(4);
  expect(behindWall([7, 2, 6]).allowance('red').left).toBe(9);
});

test('F6.2 those who storm a wall have no shelter from it', () => {
  const battle = duel({ range: 4, terrain: [across('wall', 13.5)] })
    .move('blue', [march(13.2)])
    .end([1, 1, 8, 5, 1]);
  const shifts = battle.events('morale').map(({ check }) => check.modifiers.map(({ value }) => value));
  expect(shifts).toEqual([[-2], [-2, -3]]);
});

test.each([1, 2, 3, 4, 5])('F6.2 a result of %i loses that many IPs, on its next card only', (result) => {
  const battle = bloodied().end([8, result, 3]);
  expect([battle.allowance('red').left, battle.unit('red').usp]).toEqual([10 - result, 135]);
  expect(battle.end([1]).end([3]).allowance('red').left).toBe(10);
});

test('F6.2 lost IPs add up, down to 0', () => {
  expect(bloodied().set('red', { lostIps: 4 }).end([8, 5, 3]).allowance('red').left).toBe(1);
  const spent = bloodied().set('red', { lostIps: 5 }).end([8, 5, 1, 1]);
  expect(spent.events('impulse')[0].units[0].impulse.ips).toBe(0);
});

describe.each([
  [6, 'is shaken', [], 0, 180, 10],
  [7, 'recoils a d6, facing the enemy', [4], 4, 180, 15],
  [8, 'falls back its IPs, back turned', [], 7, 0, 20],
  [9, 'retreats twice its IPs, back turned', [], 14, 0, 30],
  [10, 'runs three times its IPs, back turned', [], 21, 0, 40],
])('on a result of %i', (result, does, more, inches, facing, usp) => {
  test(`F6.2 it ${does}, and loses ${usp} USP`, () => {
    const battle = bloodied().end([8, result, ...more, 1]);
    const red = battle.unit('red');
    expect(middleOf(red)).toEqual([expect.closeTo(30.75 + inches), expect.closeTo(24)]);
    expect([red.facing, red.usp]).toEqual([facing, 135 - usp]);
  });

  if (result !== 8) {
    test('F6.2 it has no action on its next card, and is itself again on the one after', () => {
      const battle = bloodied().end([8, result, ...more, 1]);
      expect(battle.events('impulse')[0].units).toEqual([{ id: 'red', impulse: null, limit: 'nothing' }]);
      expect(battle.end([1]).checkMove('red', [ABOUT_FACE])).toBeNull();
    });
  }
});

test('F6.2 one that fell back may only about-face, once', () => {
  const battle = bloodied().end([8, 8, 6]);
  expect(battle.checkMove('red', [sidestep(38)])).toMatchObject({ rule: 'F6.2' });
  expect(battle.checkMove('red', [ABOUT_FACE, march(36)])).toMatchObject({ rule: 'F6.2' });
  expect(battle.move('red', [ABOUT_FACE]).checkFire('red', 'blue')).toMatchObject({ rule: 'F6.2' });
  expect(battle.checkMove('red', [ABOUT_FACE])).not.toBeNull();
});

test('F6.2 its IPs are the total it last rolled, and terrain is ignored', () => {
  const terrain = [across('stream', 35, { width: 2 }), across('wall', 38)];
  const battle = duel({ range: 20, terrain })
    .kill('reds')
    .end([4])
    .end([10])
    .fire('blue', 'red', A_PAIR)
    .end([8, 8, 1]);
  expect(battle.events('compelled')[0].inches).toBe(11);
});

test('F6.2 a loss of 30 can cost two figures', () => {
  expect(bloodied().set('red', { usp: 130 }).end([8, 9, 1]).events('morale')[0].worn).toHaveLength(2);
});
