import { describe, expect, test } from 'vitest';
import { belt, blueMan, man, march, order, party, platoon, redMan, shoot, skirmish } from '../../support/skirmish';

const LOOK = order('look');
const SCRUB = belt('scrub', 14, 60);
const lurking = (range, more, others = []) =>
  skirmish([blueMan(more), ...others], party('red', [10 + range, 24]), { terrain: [SCRUB] });
const told = (battle, side) =>
  JSON.stringify([battle.view(side), battle.reports.filter(({ seenBy }) => seenBy.includes(side))]);

describe('F8.7 looking', () => {
  test.each([
    [5.9, false, 5],
    [6, false, 6],
    [17.9, false, 7],
    [18, false, 8],
    [18, true, 7],
    [35, false, 10],
  ])('at %d", a Native scout %s, he needs %i', (range, native, die) => {
    const finds = (rolled) => lurking(range, { native }).play(LOOK, [rolled]).sees('a', 'red');
    expect([finds(die - 1), finds(die)]).toEqual([false, true]);
  });

  test('costs 2 IPs, may be tried again, and cannot be taken back', () => {
    const battle = lurking(10).play(LOOK, [1]).play(LOOK, [10]);
    expect([battle.left(), battle.sees('a', 'red'), battle.chanced]).toEqual([12, true, true]);
  });

  test('there is a die for each hidden enemy in sight, and none for one out of it', () => {
    const enemies = [party('red', [20, 24]), man('second', [20, 32]), man('far', [38, 24])];
    const battle = skirmish(blueMan(), enemies, { terrain: [belt('woods', 18, 45)] }).play(LOOK, [1, 10]);
    expect(enemies.map(({ id }) => battle.sees('a', id))).toEqual([false, true, false]);
  });

  test('it stays acquired while he can see it, and no longer', () => {
    const parts = { terrain: [belt('woods', 0, 30)] };
    const battle = skirmish(blueMan(), party('red', [20, 24]), parts)
      .play(LOOK, [10])
      .passTo('blue');
    expect(battle.sees('a', 'red')).toBe(true);
    expect(battle.move('blue', [march(6)]).sees('a', 'red')).toBe(false);
    expect(battle.move('blue', [march(9)]).sees('a', 'red')).toBe(false);
  });

  test('it is lost when he is killed', () => {
    const battle = skirmish([blueMan(), platoon('line', [10, 30])], [man('killer', [10, 18]), party('red', [25, 24])], {
      terrain: [SCRUB],
    });
    battle.play(LOOK, [10]).passTo('killer');
    expect(battle.sees('a', 'red')).toBe(true);
    expect(battle.play(shoot({ unit: 'killer', target: 'blue', aimed: true }), [1, 10]).sees('a', 'red')).toBe(false);
  });

  test('he may shoot at what he has acquired', () => {
    const battle = lurking(10);
    expect(battle.check(shoot())).not.toBeNull();
    expect(battle.play(LOOK, [10]).check(shoot())).toBeNull();
  });

  test('a failure tells him no more than an empty wood, and neither can be taken back', () => {
    const [failed, empty] = [lurking(10).play(LOOK, [1]), lurking(45).play(LOOK)];
    expect(told(failed, 'a')).toBe(told(empty, 'a'));
    expect(empty.game.system.couldReveal(empty.game.scenario, empty.view(), LOOK)).toBe(true);
  });

  test('the enemy is not told that he has been found', () => {
    expect(told(lurking(10).play(LOOK, [10]), 'b')).toBe(told(lurking(10).play(LOOK, [1]), 'b'));
  });
});

test('F5.2 a platoon may fire at what an individual within 6" of it has acquired', () => {
  const may = (gap, die) => {
    const battle = lurking(11, {}, [platoon('line', [10, 24.5 + gap + 1.875])])
      .play(LOOK, [die])
      .end();
    return battle.checkFire('line', 'red') === null;
  };
  expect([may(6, 10), may(6.01, 10), may(6, 1)]).toEqual([true, false, false]);
});

describe('F5.2 a hidden individual', () => {
  const hidden = (at, more) =>
    skirmish(platoon('blue', [10, 24]), man('red', at, 180, more), { terrain: [belt('woods', 18, 30)] });

  test('leaks nothing, through his card, his moving, his looking or the enemy’s options', () => {
    const [one, other] = [hidden([20, 24], { officer: true }), hidden([25, 30], { weapon: 'rifle', bravery: 2 })];
    expect(one.options()).toEqual(other.options());
    expect(one.checkFire('blue', 'red')).toEqual(one.checkFire('blue', 'nobody'));
    expect(told(one.end(), 'a')).toBe(told(other.end(), 'a'));
    expect(told(one.move('red', [march(22)]), 'a')).toBe(told(other.play(order('look', 'red')), 'a'));
    expect(told(one, 'a')).not.toMatch(/"reds?"/);
  });

  test('draws no die from a volley at a unit beside him', () => {
    const enemies = [platoon('unit', [17, 24], 180), man('red', [21, 29])];
    const battle = skirmish(platoon('blue', [10, 24]), enemies, { terrain: [belt('scrub', 20, 30)] });
    expect(told(battle.fire('blue', 'unit', [1, 2, 3, 4, 5, 6, 7, 8]), 'a')).not.toContain('"red"');
    expect(battle.unit('unit').usp).toBe(104);
  });

  test('is revealed for good by shooting', () => {
    const battle = hidden([20, 24])
      .end()
      .play(shoot({ unit: 'red', target: 'blue' }), [1]);
    expect(
      battle
        .move('red', [march(21)])
        .passTo('blues')
        .checkFire('blue', 'red'),
    ).toBeNull();
  });

  test('is found by an enemy who comes within 1"', () => {
    const battle = skirmish(blueMan(), redMan(6), { terrain: [SCRUB] }).move('blue', [march(18)]);
    expect([battle.sees('a', 'red'), battle.unit('blue').at[0]]).toEqual([true, expect.closeTo(15, 1)]);
  });
});
