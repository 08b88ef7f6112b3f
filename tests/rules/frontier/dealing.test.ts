import { describe, expect, test } from 'vitest';
import { pendingOf } from '@main/engine/battle';
import { across, blueUnit, man, party, skirmish, volley } from '../../support/skirmish';

/** Listed out of order: "a" is the nearest, at 11". */
const THREE = [man('c', [21.6, 27]), man('a', [21, 24]), man('b', [21.3, 22])];
const firing = (enemies = THREE, parts = {}) => skirmish(blueUnit(), enemies, parts);
const hitsOf = (battle) =>
  ['a', 'b', 'c'].map((id) => (battle.unit(id).status === 'destroyed' ? 'dead' : battle.man(id).hits));
const choose = (victim) => ({ type: 'choose-victim', victim });
const dealt = (battle, target) => battle.forecast(volley(target)).volley.dealt.map(({ man: id, dice }) => [id, dice]);

describe('F5.7 a volley at individuals', () => {
  test('the worked example: a full platoon at three in the open at 11" rolls 6 dice, two each', () => {
    expect(dealt(firing(), 'a')).toEqual([
      ['a', 2],
      ['b', 2],
      ['c', 2],
    ]);
  });

  test('the worked example: A 3, 5; B 8, 5; C 4, 4; the firer picks A, so A and C die and B takes 2 hits', () => {
    const battle = firing().play(volley('a'), [3, 8, 4, 5, 5, 4]);
    expect(battle.pending).toMatchObject({ side: 'a', kind: 'choose-victim' });
    expect(battle.bars(choose('c'))).toBe('F5.7');
    expect(hitsOf(battle.play(choose('a')))).toEqual(['dead', 2, 'dead']);
  });

  test('had he picked B, A’s 3 would be rolled again', () => {
    expect(hitsOf(firing().play(volley('a'), [3, 8, 4, 5, 5, 4]).play(choose('b'), [9]))).toEqual([3, 'dead', 'dead']);
  });

  test('a state saved at the choice resumes there', () => {
    const battle = firing().play(volley('a'), [3, 8, 4, 5, 5, 4]);
    battle.state = JSON.parse(JSON.stringify(battle.state));
    expect(pendingOf(battle.game, battle.state)).toMatchObject([{ kind: 'choose-victim' }]);
    expect([hitsOf(battle.end()), battle.pending.kind]).toEqual([['dead', 2, 'dead'], 'orders']);
  });

  test('each survivor takes only the highest of his unmatched dice', () => {
    expect(hitsOf(firing().play(volley('a'), [7, 1, 2, 10, 8, 3, 6]))).toEqual([4, 2, 0]);
  });

  test('three alike kill one man, and the others have no use of those dice', () => {
    const battle = firing().play(volley('a'), [10, 10, 10, 7, 8, 9]).play(choose('b'));
    expect(hitsOf(battle)).toEqual([1, 'dead', 3]);
  });

  test('a set whose holders are already dead kills no one', () => {
    const battle = firing([man('a', [21, 24]), man('b', [21.3, 22]), man('c', [10, 40])]);
    battle.play(volley('a', 12), [1, 3, 1, 4, 2, 5, 2, 6, 9, 7, 9, 8]);
    expect(hitsOf(battle)).toEqual(['dead', 2, 0]);
  });

  test('range and cover are the nearest’s, odd dice go to the nearest, and only those in the arc draw any', () => {
    const spread = [man('a', [21, 24]), man('b', [30, 22]), man('c', [40, 28]), man('d', [45, 20]), man('e', [12, 40])];
    expect(dealt(firing(spread), 'a').map(([, dice]) => dice)).toEqual([2, 2, 1, 1]);
    expect(
      firing([man('a', [21, 24])], { terrain: [across('wall', 20.5)] })
        .reveal('a')
        .diceAt('blue', 'a'),
    ).toBe(4);
  });

  test('individuals never check morale', () => {
    expect(firing().play(volley('a'), [7, 1, 2, 10, 8, 3, 6]).end().events('morale')).toEqual([]);
  });
});

describe('F5.8 a volley at a unit and individuals', () => {
  const mixed = (more = []) =>
    skirmish(blueUnit({ regulars: 'us' }), [party('red', [30, 24]), man('b', [25, 19]), man('a', [18, 27]), ...more]);

  test('the worked example: a US platoon at a war party at 20" rolls 4 dice, one on each individual', () => {
    const battle = mixed().play(volley(), [7, 8, 2, 3]);
    expect([battle.man('a').hits, battle.man('b').hits, battle.unit('red').usp]).toEqual([1, 2, 135]);
  });

  test('matches are sought within each pool', () => {
    const apart = mixed().play(volley(), [7, 8, 7, 8]);
    expect([apart.man('a').hits, apart.man('b').hits, apart.unit('red')]).toMatchObject([
      1,
      2,
      { usp: 125, enlisted: 5 },
    ]);
    const within = mixed().play(volley(), [9, 9, 4, 4]).play(choose('b'));
    expect([within.man('a').hits, within.unit('b').status, within.unit('red').enlisted]).toEqual([0, 'destroyed', 4]);
  });

  test('the nearest take the dice while they last', () => {
    const battle = mixed([man('c', [27, 30]), man('d', [33, 32]), man('e', [40, 34])]).play(volley(), [7, 8, 9, 10]);
    expect([...'abcde'].map((id) => battle.man(id).hits)).toEqual([1, 2, 3, 4, 0]);
    expect(battle.unit('red').usp).toBe(140);
  });

  test('the range is the unit’s, so the nearer individuals cannot be picked instead', () => {
    expect(mixed().check(volley('a'))).not.toBeNull();
  });
});
