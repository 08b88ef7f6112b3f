import { describe, expect, test } from 'vitest';
import {
  across,
  belt,
  blueUnit,
  cabin,
  go,
  march,
  party,
  redMan,
  redUnit,
  ROAD,
  skirmish,
  volley,
} from '../../support/skirmish';

const HORSE = { arm: 'horse' };
const GUN = { arm: 'gun' };
const GROUND = {
  road: [ROAD],
  open: [],
  hill: [belt('hill', 0, 40, { levels: 1 })],
  woods: [belt('woods', 0, 40)],
};
const costOf = (blue, ground) =>
  13 -
  skirmish(blueUnit(blue), redUnit(55), { terrain: GROUND[ground] })
    .move('blue', [march(12)])
    .left();

/** Whether it can get past a feature that begins 1" ahead. */
const passes = (blue, feature) =>
  skirmish(blueUnit({ ability: 12, ...blue }), redUnit(55), { terrain: [feature] })
    .move('blue', [march(12)])
    .unit('blue').at[0] > 11;

describe('F9.1 horse', () => {
  test.each([
    ['line', 'open', 1],
    ['line', 'hill', 1 / 2],
    ['line', 'woods', 1 / 4],
    ['field-column', 'open', 2],
    ['field-column', 'woods', 1 / 2],
    ['road-column', 'road', 4],
  ])('in %s on %s ground it goes %d" an IP', (formation, ground, inches) => {
    expect(costOf({ ...HORSE, formation }, ground)).toBeCloseTo(2 / inches);
  });

  test('it cannot enter marsh, works or a building, but may on foot', () => {
    for (const feature of [belt('marsh', 11, 20), across('works', 11)]) {
      expect([passes(HORSE, feature), passes({ ...HORSE, dismounted: true }, feature)]).toEqual([false, true]);
    }
    const enters = (blue) =>
      skirmish(blueUnit(blue), redUnit(55), { terrain: [cabin([12.5, 24])] }).check(
        go({ do: 'enter', building: 'cabin' }),
      );
    expect([enters(HORSE)?.rule, enters({ ...HORSE, dismounted: true })]).toEqual([expect.stringMatching(/^F9/), null]);
  });

  test('it fires half its shots, to 12" only', () => {
    expect(skirmish(blueUnit(HORSE), redUnit(12)).diceAt('blue', 'red')).toBe(4);
    expect(skirmish(blueUnit(HORSE), redUnit(12.01)).check(volley())).not.toBeNull();
  });

  test('mounting or dismounting costs 4 IPs, and on foot it is a platoon', () => {
    const battle = skirmish(blueUnit(HORSE), redUnit(20)).move('blue', [{ do: 'dismount' }]);
    expect([battle.left(), battle.diceAt('blue', 'red')]).toEqual([9, 4]);
    expect([battle.move('blue', [{ do: 'mount' }]).left(), battle.unit('blue').mounted]).toEqual([5, true]);
    expect(skirmish(blueUnit(), redUnit(20)).check(go({ do: 'mount' }))).not.toBeNull();
  });

  describe('adds 3 in melee', () => {
    const totalAfter = (battle) =>
      battle.endWith((purpose) => (purpose === 'a melee' ? 5 : 1)).events('melee')[0].totals[0];
    const ridden = (inches, parts) =>
      skirmish(blueUnit(HORSE), redUnit(inches + 1), parts).move('blue', [march(10 + inches)]);

    test('after riding 4" straight into contact', () => {
      expect([4, 3.9].map((inches) => totalAfter(ridden(inches)))).toEqual([15, 12]);
    });

    test('only in the open', () => {
      expect(totalAfter(ridden(4, { terrain: [belt('woods', 14.5, 30)] }))).toBe(12);
      expect(totalAfter(ridden(4, { terrain: [across('fence', 12)] }))).toBe(12);
    });

    test('and only in the first round', () => {
      const battle = ridden(4).end([1, 1, 2, 5]);
      expect([battle.events('melee')[0].totals, totalAfter(battle)]).toEqual([[12, 12], 12]);
    });
  });
});

describe('F9.2 guns', () => {
  const diceAt = (red, parts, blue) =>
    skirmish(blueUnit({ ...GUN, ...blue }), red, parts)
      .reveal('red')
      .diceAt('blue', 'red', 8);

  test('a gun has 4 crew and a gunner, who is its officer', () => {
    expect(skirmish(blueUnit(GUN), redUnit(55)).unit('blue')).toMatchObject({
      enlisted: 4,
      officer: true,
      sergeant: false,
    });
  });

  test.each([
    ['road', 1],
    ['open', 1 / 2],
    ['hill', 1 / 4],
    ['woods', 1 / 4],
  ])('on %s ground it goes %d" an IP', (ground, inches) => expect(costOf(GUN, ground)).toBeCloseTo(2 / inches));

  test('it never enters marsh', () => expect(passes(GUN, belt('marsh', 11, 20))).toBe(false));

  test('a shot costs 8 IPs', () => {
    const battle = skirmish(blueUnit({ ...GUN, ability: 10 }), redUnit(30));
    expect([6, 12].map((ips) => battle.check(volley('red', ips)))).not.toContain(null);
    expect([battle.diceAt('blue', 'red', 16), battle.play(volley('red', 8), [1, 2, 3]).left()]).toEqual([6, 8]);
  });

  test('it rolls 10 dice to 12", 6 to 25" and 3 to 72"', () => {
    const wide = { table: { width: 100 } };
    expect([12, 12.01, 25, 25.01, 72].map((range) => diceAt(redUnit(range), wide))).toEqual([10, 6, 6, 3, 3]);
    expect(skirmish(blueUnit(GUN), redUnit(72.01), wide).check(volley('red', 8))).not.toBeNull();
  });

  test('halved with fewer than 3 crew', () => {
    expect([3, 2].map((men) => diceAt(redUnit(12), {}, { men }))).toEqual([10, 5]);
    expect(diceAt(redUnit(30), {}, { men: 2 })).toBe(1);
  });

  test('works take off 2 dice, a war party 1 and individuals 2, and there is no national bonus', () => {
    expect(diceAt(redUnit(12), { terrain: [across('works', 21.5)] })).toBe(8);
    expect([party('red', [22, 24]), redMan(12)].map((red) => diceAt(red, {}, { regulars: 'british' }))).toEqual([9, 8]);
  });

  test('it is lost if its crew loses a melee, and not on a tie', () => {
    const fought = (dice) => skirmish(blueUnit(), redUnit(1, GUN)).end([1, 1, ...dice]);
    expect(fought([5, 5]).unit('red').status).toBe('on-table');
    const beaten = fought([6, 5]);
    expect(beaten.events('gun-lost')).toMatchObject([{ why: 'melee' }]);
    expect(beaten.view('a').losses.b.lost).toBeGreaterThanOrEqual(5);
  });

  test('or if it runs, and not if it retreats', () => {
    const failing = (result) =>
      skirmish(blueUnit(), redUnit(20, GUN)).kill('reds').play(volley(), [1, 1, 2, 3]).end([10, result]);
    expect([9, 10].map((result) => failing(result).unit('red').status === 'on-table')).toEqual([true, false]);
  });
});
