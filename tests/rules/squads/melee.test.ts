import { describe, expect, test } from 'vitest';
import { across, belt, cabin, charge, duel, fire, move, WARRIORS } from '../../support/squads';

const near = ({ red, ...parts } = {}) => duel({ red: { at: [30, 24], ...red }, ...parts });
const valuesOf = (parts) => {
  const { attacker, defender } = near(parts).forecast(charge()).melee;
  return [attacker.values, defender.values];
};
const ONE = { blue: { men: 1 }, red: { men: 1 } };

/** A pair's dice, the attacker's first. */
const [WINS, LOSES, KILLS, TIES] = [
  [6, 5],
  [5, 6],
  [9, 1],
  [5, 5],
];

describe('S6.1 melee', () => {
  test('is fought as soon as squads touch, before any reaction', () => {
    const battle = near(ONE).play(charge(), TIES);
    expect(battle.reports.slice(0, 2).map(({ event }) => event.type)).toEqual(['moved', 'melee']);
    expect(battle.throws).toMatchObject([
      { side: 'a', faces: 10 },
      { side: 'b', faces: 10 },
    ]);
  });

  test('contact must be within the move', () => {
    expect([10, 10.02].map((range) => duel({ range }).refuses(charge()))).toEqual([null, 'too-far']);
    expect(duel({ range: 6 }).play(move('blue', 15)).refuses(charge())).toBe('too-far');
  });

  test('a squad that has been moved right up to the enemy can still charge', () => {
    for (const range of [0.245, 0.25, 0.3]) expect(duel({ range }).refuses(charge())).toBeNull();
  });

  test('a drag that ends on the enemy is a charge', () =>
    expect(near().drag('blue', [30, 24]).action).toEqual(charge()));

  test.each([
    ['british', 4],
    ['regulars', 4],
    ['colonials', 3],
    ['warriors', 5],
  ])('%s have a CV of %i', (troops, value) => {
    expect(valuesOf({ blue: { troops, men: 1 }, red: { troops, men: 1 } })).toEqual([[value], [value]]);
  });

  test('a man in cover has +1: the defender of a wall or a building, or anyone in woods', () => {
    expect(valuesOf({ ...ONE, terrain: [across('wall', 28.5)] })).toEqual([[4], [5]]);
    expect(valuesOf({ ...ONE, terrain: [cabin([30, 24])] })).toEqual([[4], [5]]);
    expect(valuesOf({ ...ONE, terrain: [belt('woods', 25, 35)] })).toEqual([[5], [5]]);
  });
});

describe('S6.2 the pairs', () => {
  test('each spare man adds 1 to a comrade, spread evenly', () => {
    expect(valuesOf({ red: WARRIORS })).toEqual([
      [5, 4, 4, 4],
      [5, 5, 5, 5],
    ]);
    expect(valuesOf({ blue: { men: 2 } })).toEqual([
      [4, 4],
      [6, 5],
    ]);
  });

  test('a man scores d10 × CV', () => {
    const battle = near({ blue: { men: 1 }, red: { ...WARRIORS, men: 1 } }).play(charge(), [10, 8]);
    expect(battle.events('melee')[0].duels).toMatchObject([{ scores: [40, 40], loser: null }]);
  });

  test('more than double kills, any other win is a casualty figure, and a tie does nothing', () => {
    const battle = near().play(charge(), [...[7, 3], ...[6, 3], ...TIES, ...[1, 3], ...WINS, 1]);
    expect([battle.squad('blue'), battle.squad('red')]).toMatchObject([
      { men: 4, casualtyFigures: 0 },
      { men: 4, casualtyFigures: 2 },
    ]);
  });

  test('contact ends the attacker’s action, though it may fire first', () => {
    const battle = near({ ...ONE, card: 4 }).play(charge(), [...WINS, 1]);
    expect([fire(), move('blue', 26)].map(battle.refuses)).toEqual(['fired', 'moved']);
    expect(near(ONE).play(fire(), [9]).refuses(charge())).toBeNull();
  });

  test('the odds shown are those of the dice', () => {
    expect(near(ONE).forecast(charge()).melee).toMatchObject({ wins: 0.45, ties: 0.1, loses: 0.45 });
  });
});

describe('S6.3 the result', () => {
  const TWO = { blue: { men: 2 }, red: { men: 2 } };
  const fellBack = (battle) => battle.events('fell-back').map(({ squad, inches }) => [squad.id, Math.round(inches)]);

  test('the squad that lost more pairs loses 5 ML, falls back 10" and tests', () => {
    const battle = near(TWO).play(charge(), [...WINS, ...TIES, 70]);
    expect([battle.squad('blue').ml, battle.squad('red').ml, battle.squad('red').at]).toEqual([45, 40, [40, 24]]);
    expect(battle.events('tested')).toMatchObject([{ test: { chance: 50 + 40 - 5 - 15 }, passed: true }]);
  });

  test('failure costs 10 ML more, but no second move', () => {
    const battle = near(TWO).play(charge(), [...LOSES, ...TIES, 71]);
    expect([battle.squad('blue').ml, fellBack(battle)]).toEqual([30, [['blue', 10]]]);
  });

  test('on a tie in pairs, however they were lost, the attacker falls back 5" and no one tests', () => {
    const battle = near(TWO).play(charge(), [...KILLS, ...LOSES]);
    expect([battle.squad('blue').ml, battle.squad('red').ml, fellBack(battle)]).toEqual([45, 45, [['blue', 5]]]);
  });

  test('a loser with no men or no ML leaves without testing', () => {
    expect(near(ONE).play(charge(), KILLS).squad('red').status).toBe('destroyed');
    expect(near(ONE).set('red', { ml: 5 }).play(charge(), WINS).squad('red').status).toBe('broken');
    expect(
      near(ONE)
        .set('red', { ml: 15 })
        .play(charge(), [...WINS, 100])
        .squad('red').status,
    ).toBe('broken');
  });

  test('a beaten garrison is put out of its building', () => {
    const battle = near({ ...ONE, terrain: [cabin([30, 24])] }).play(charge(), [8, 5, 1]);
    expect(battle.squad('red')).toMatchObject({ indoors: null, at: [40, 24] });
  });
});
