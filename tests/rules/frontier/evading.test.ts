import { describe, expect, test } from 'vitest';
import { submit } from '@main/engine/battle';
import { across, belt, blueMan, blueUnit, man, march, redMan, redUnit, skirmish } from '../../support/skirmish';

const EVADE = { type: 'evade' };

/** A platoon has marched up to "red", and its card has ended. */
const caught = (parts, others = []) =>
  skirmish(blueUnit(), [redMan(3), ...others], parts)
    .move('blue', [march(12.1)])
    .end();

describe('F7.3 evading', () => {
  test('he is asked before the melee, and the unit takes no check for him', () => {
    const battle = caught();
    expect([battle.pending, battle.view().evasion]).toMatchObject([
      { side: 'b', kind: 'evade' },
      { unit: 'red', from: 'blue' },
    ]);
    expect([...battle.events('morale'), ...battle.events('melee')]).toEqual([]);
  });

  test('he moves 2 × d10 inches away, ignoring terrain, and takes one hit', () => {
    const battle = skirmish(blueUnit(), redMan(3), { terrain: [belt('marsh', 16, 40), across('wall', 18)] });
    battle
      .move('blue', [march(12.1)])
      .end()
      .play(EVADE, [7]);
    const [x, y] = battle.unit('red').at;
    // He may have turned about on his 1" base.
    expect([[27, 28].includes(x), y, battle.man('red').hits, battle.events('melee')]).toEqual([true, 24, 1, []]);
  });

  test('the hit may be his sixth', () => {
    const battle = caught({}, [man('other', [60, 40])]).setMan('red', { hits: 5 });
    expect(battle.options().evasion.fatal).toBe(true);
    expect(battle.play(EVADE, [3]).unit('red').status).toBe('destroyed');
  });

  test('running off the table is fleeing', () => {
    expect(
      caught({ table: { width: 24 } })
        .play(EVADE, [10])
        .unit('red').status,
    ).toBe('fled');
  });

  test('each man is asked in turn, and a state saved between them resumes there', () => {
    const battle = caught({}, [man('other', [13, 25.5])]).play(EVADE, [2]);
    const { game, state, pending } = battle;
    expect(battle.view().evasion.unit).toBe('other');
    const submission = { side: 'b', decision: pending.id, action: EVADE };
    const resumed = submit(game, JSON.parse(JSON.stringify(state)), submission);
    expect(resumed).toEqual(submit(game, state, submission));
    expect(resumed.state.units.map((unit) => unit.man?.hits)).toEqual([undefined, 1, 1]);
  });

  test('he cannot evade another individual, nor on his own card', () => {
    expect(skirmish(blueMan(), redMan(1)).end([5, 5]).events('melee')).toHaveLength(1);
    expect(skirmish(blueMan(), redUnit(1)).end([10, 1]).events('melee')).toHaveLength(1);
    expect(skirmish(blueMan(), redUnit(1)).check(EVADE)).not.toBeNull();
  });
});

describe('F7.4 standing', () => {
  const WOODS = { terrain: [belt('woods', 12.5, 30)] };
  const inWoods = (dice) => {
    const battle = skirmish(blueUnit(), redMan(1), { terrain: [belt('woods', 10.5, 30)] });
    return battle.end().end(dice);
  };

  test('F7.1 a unit has ×3 against an individual in the open, and not in woods', () => {
    expect(caught().end([1, 10]).events('melee')[0].totals).toEqual([24, 20]);
    expect(caught(WOODS).end([1, 10]).events('melee')[0].totals).toEqual([8, 20]);
  });

  test.each([
    [0, 0],
    [1, 1],
    [3, 1],
    [4, 2],
    [6, 2],
  ])('losing by %i costs him %i hits, and the unit nothing', (margin, hits) => {
    const battle = inWoods([4 + margin, 1]);
    expect([battle.man('red').hits, battle.unit('blue').usp, battle.unit('red').at]).toEqual([hits, 140, [11, 24]]);
  });

  test('winning takes the margin from the unit’s USP, and no figure', () => {
    expect(inWoods([1, 5]).unit('blue')).toMatchObject({ usp: 133, enlisted: 8, at: [10, 24] });
  });

  test('each rolls separately, against a fresh roll by the unit', () => {
    const battle = caught({}, [man('other', [13, 25.5])])
      .end()
      .end([1, 10, 2, 10]);
    expect([battle.man('red').hits, battle.man('other').hits]).toEqual([2, 3]);
  });

  test('he has his current bravery, and nothing for works', () => {
    const battle = skirmish(blueUnit(), redMan(1), { terrain: [across('works', 10.5)] }).setMan('red', { hits: 3 });
    expect(battle.end().end([5, 5]).events('melee')[0].totals).toEqual([12, 12]);
  });

  test('two individuals fight the same way, for hits', () => {
    const hitsAfter = (dice) => {
      const battle = skirmish(blueMan(), redMan(1, { bravery: 6 })).end(dice);
      return [battle.man('blue').hits, battle.man('red').hits];
    };
    expect([hitsAfter([5, 5]), hitsAfter([1, 6]), hitsAfter([1, 5])]).toEqual([
      [0, 2],
      [1, 0],
      [0, 0],
    ]);
  });
});
