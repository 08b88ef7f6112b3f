import { describe, expect, test } from 'vitest';
import { company } from '../../support/frontier';
import {
  across,
  belt,
  blueMan,
  go,
  man,
  march,
  platoon,
  redMan,
  redUnit,
  shoot,
  skirmish,
} from '../../support/skirmish';

const needs = (battle) => battle.forecast(shoot()).shot?.toHit.needs;

describe('F8.3 an individual’s shot', () => {
  test('he starts loaded, and fires in any direction for 1 IP, or 3 with careful aim', () => {
    const after = (aimed) =>
      skirmish(man('blue', [10, 24], 180), redMan(10))
        .play(shoot({ aimed }), [10])
        .left();
    expect([after(false), after(true)]).toEqual([15, 13]);
  });

  test.each([
    ['rifle', [8, 7, 5, 3]],
    ['musket', [7, 6, 3, 1]],
    ['bow', [7, 6, 3]],
    ['pistol', [5]],
  ])('a %s hits on %j', (weapon, row) => {
    const at = (range) => {
      const battle = skirmish(blueMan({ weapon }), redMan(range));
      return battle.check(shoot()) ? undefined : needs(battle);
    };
    expect([6, 12, 25, 50].map(at)).toEqual([0, 1, 2, 3].map((band) => row[band]));
    expect([6.01, 12.01, 25.01, 50.01].map(at)).toEqual([1, 2, 3, 4].map((band) => row[band]));
  });

  test('on a d10 at or under the number, which careful aim does not change', () => {
    const hitsAfter = (dice, aimed) => skirmish(blueMan(), redMan(10)).play(shoot({ aimed }), dice).man('red').hits;
    expect([hitsAfter([6, 7], false), hitsAfter([7], false), hitsAfter([7], true)]).toEqual([1, 0, 0]);
  });

  test('less 2 for cover, or 4 for works', () => {
    const behind = (feature) => needs(skirmish(blueMan(), redMan(10), { terrain: [feature] }).reveal('red'));
    expect([belt('scrub', 18, 25), across('fence', 19.5), across('works', 19.5)].map(behind)).toEqual([4, 4, 2]);
  });

  test('he may pick any target, shoot as often as he can load, and then move away', () => {
    const battle = skirmish(blueMan(), [man('near', [15, 30]), redMan(20)])
      .play(shoot(), [10])
      .play(shoot(), [10]);
    expect([battle.left(), battle.check(go(march(5)))]).toEqual([8, null]);
  });

  test('a formed unit screens his shot, and another individual does not', () => {
    const past = (screen) => skirmish([blueMan(), screen], redMan(12)).bars(shoot());
    expect([past(platoon('screen', [16, 24])), past(man('screen', [16, 24]))]).toEqual(['T3.4', null]);
  });
});

test.each([
  [false, [7], 1],
  [false, [8], 2],
  [false, [9], 3],
  [false, [10], 4],
  [false, [6, 8], 2],
  [false, [1, 6], 0],
  [true, [4], 1],
  [true, [7], 4],
  [true, [8], 6],
  [true, [3, 5], 2],
  [true, [3, 3], 0],
])('F8.4 with careful aim %s, results %j give %i hits', (aimed, dice, hits) => {
  const battle = skirmish(blueMan(), redMan(10)).play(shoot({ aimed }), [1, ...dice]);
  expect([battle.man('red').hits, battle.unit('red').status]).toEqual([hits, hits < 6 ? 'on-table' : 'destroyed']);
});

describe('F8.5 at a unit', () => {
  test('he always hits, and the result comes off its USP, never re-rolled', () => {
    expect(skirmish(blueMan(), redUnit(12)).play(shoot(), [2]).unit('red').usp).toBe(138);
  });

  test('the worked example: two aimed shots, modified to 7 and 8, take 15 USP', () => {
    const aimed = shoot({ aimed: true });
    expect(skirmish(blueMan(), redUnit(11)).play(aimed, [4]).play(aimed, [5]).unit('red').usp).toBe(125);
  });

  test.each([
    ['musket', 12],
    ['bow', 12],
    ['rifle', 25],
    ['pistol', 6],
  ])('a %s reaches %i"', (weapon, reach) => {
    const bar = (range) => skirmish(blueMan({ weapon }), redUnit(range)).bars(shoot());
    expect([bar(reach), bar(reach + 0.01)]).toEqual([null, 'F8.5']);
  });

  test('a figure that goes with the USP calls for a morale check', () => {
    const battle = skirmish(blueMan(), redUnit(12)).set('red', { usp: 125 }).play(shoot(), [5]).end([1]);
    expect([battle.unit('red').enlisted, battle.events('morale').length]).toEqual([7, 1]);
  });
});

describe('F8.6 sniping', () => {
  const sniper = (parts) => skirmish(blueMan({ weapon: 'bow' }), redUnit(10), parts);
  const snipe = (leader, aimed = false) => shoot({ leader, aimed });

  test('he must first hit, and a result of 1–6 is a miss', () => {
    const battle = sniper().play(snipe('officer'), [7]).play(snipe('officer'), [6, 6]);
    expect([battle.unit('red').wounds?.officer ?? 0, battle.unit('red').usp]).toEqual([0, 140]);
  });

  test.each(['officer', 'sergeant'])('the %s has six hits, and his fall costs a check but no USP', (leader) => {
    const battle = sniper().play(snipe(leader), [1, 10]).play(snipe(leader), [1, 7]);
    expect(battle.unit('red')[leader]).toBe(true);
    expect(battle.play(snipe(leader), [1, 7]).unit('red')).toMatchObject({ [leader]: false, enlisted: 8, usp: 140 });
    expect(battle.check(snipe(leader))).not.toBeNull();
    expect(battle.end([1]).events('morale')).toHaveLength(1);
  });

  test.each([
    ['commander', 'commander'],
    ['company-sergeant', 'sergeant'],
  ])('the %s may be killed outright, which costs no check', (leader, role) => {
    const battle = sniper().play(snipe(leader, true), [1, 8]);
    expect([battle.leader('reds', role).status, battle.view().losses.b.lost]).toEqual(['dead', 1]);
    expect(battle.end().events('morale')).toEqual([]);
  });

  test('he may snipe beyond the range of F8.5', () => {
    expect(skirmish(blueMan({ weapon: 'rifle' }), redUnit(40)).forecast(snipe('officer')).shot.toHit.needs).toBe(3);
  });

  test('but not at a leader whom he cannot see', () => {
    const hidden = sniper({ terrain: [belt('woods', 18, 40)] });
    const masked = sniper({ terrain: [belt('hill', 13, 17, { levels: 1 })] });
    for (const battle of [hidden, masked]) {
      expect(['officer', 'commander'].map((leader) => battle.check(snipe(leader)))).not.toContain(null);
    }
  });

  test('a commander who takes over a platoon brings his hits with him', () => {
    const battle = skirmish(blueMan(), company('reds', [redUnit(10)])).play(snipe('commander'), [1, 9]);
    battle.set('red', { officer: false, sergeant: false, leaderlessSince: 0 }).end();
    expect(battle.play({ type: 'take-over', unit: 'red', leader: 'commander' }).unit('red').wounds.officer).toBe(3);
  });
});
