import { describe, expect, test } from 'vitest';
import { belt, duel, fire, hitting, move, WARRIORS } from '../../support/squads';

describe('S4.1 fire', () => {
  test('muskets reach 20"', () => {
    expect([20, 20.01].map((range) => duel({ range }).refuses(fire()))).toEqual([null, 'out-of-range']);
  });

  test('the hit dice are d10s, and each 1, 2 or 3 hits', () => {
    const battle = duel().play(fire(), [1, 2, 3, 4, 10, 1]);
    expect(battle.throws[0]).toMatchObject({ side: 'a', faces: 10, count: 5 });
    expect(battle.events('fired')[0].hits).toBe(3);
  });

  test('switch d6s: they are d6s', () => {
    const battle = duel({ switches: { d6s: true } });
    expect(battle.forecast(fire()).shot.hits[0]).toBeCloseTo(1 / 32);
    expect(battle.play(fire(), hitting(1)).throws).toMatchObject([{ faces: 6, count: 5 }]);
  });

  test('one fewer at a target in cover, and none fewer from it', () => {
    expect(duel({ terrain: [belt('scrub', 34, 42)] }).play(fire(), hitting(0, 4)).throws[0].count).toBe(4);
    expect(duel({ terrain: [belt('scrub', 16, 24)] }).play(fire(), hitting(0)).throws[0].count).toBe(5);
  });

  test('a squad with no hit dice cannot fire', () => {
    expect(duel({ blue: { rating: 'poor', men: 1 } }).refuses(fire())).toBe('no-dice');
  });

  test('friends are no target', () => expect(duel().refuses(fire('blue', 'blue-2'))).toBe('no-target'));

  test('the odds shown are those of the dice', () => {
    const { hits } = duel({ blue: { men: 2 } }).forecast(fire()).shot;
    expect(hits).toEqual([0.49, 0.42, 0.09, 0, 0, 0].map((chance) => expect.closeTo(chance, 9)));
  });
});

test.each([
  [0, 45, 0, 5, false],
  [1, 42, 0, 5, false],
  [2, 42, 1, 5, true],
  [3, 40, 1, 5, true],
  [4, 40, 1, 4, true],
  [5, 35, 1, 3, true],
  [7, 35, 1, 3, true],
])('S4.2 %i hits leave ML %i, %i casualty figures and %i men; test: %s', (hits, ml, casualtyFigures, men, tests) => {
  const battle = duel({ blue: { rating: 'excellent' } }).play(fire(), [...hitting(hits, 7), ...(tests ? [1] : [])]);
  expect(battle.squad('red')).toMatchObject({ ml, casualtyFigures, men });
  expect(battle.events('tested')).toHaveLength(Number(tests));
});

describe('S4.3 casualty figures', () => {
  test('a 7 or 8 settles both sides’: fit on 1–50, and otherwise lost', () => {
    const battle = duel({ card: 8 }).set('blue-2', { casualtyFigures: 2 }).set('red', { casualtyFigures: 3 });
    battle.end([50, 51, 1, 100, 77]);
    expect([battle.squad('blue-2'), battle.squad('red')]).toMatchObject([
      { men: 4, casualtyFigures: 0, ml: 45 },
      { men: 3, casualtyFigures: 0, ml: 45 },
    ]);
    expect(battle.throws).toMatchObject([{ faces: 100 }, { faces: 100 }]);
  });

  test('one that the 7’s own fire made is settled with them', () => {
    const battle = duel({ card: 7 }).play(move('blue', 21));
    expect(battle.play(fire(), [...hitting(2), 1, 51]).squad('red')).toMatchObject({ men: 4, casualtyFigures: 0 });
  });

  test('until then they do not lower N, or count as lost', () => {
    const battle = duel().set('blue', { casualtyFigures: 3 });
    expect([battle.forecast(fire()).shot.count, battle.view().losses.a.lost]).toEqual([5, 0]);
  });

  test('a squad holds no more of them than it has men', () => {
    const battle = duel().set('red', { men: 3, casualtyFigures: 3 });
    expect(battle.play(fire(), [...hitting(4), 1]).squad('red')).toMatchObject({ men: 2, casualtyFigures: 2 });
  });

  test('a squad that loses its last man to them leaves the table', () => {
    expect(duel({ card: 7 }).set('red', { men: 1, casualtyFigures: 1 }).end([51]).squad('red').status).toBe(
      'destroyed',
    );
  });

  test('the man who falls is drawn by lot, and named', () => {
    const battle = duel({ card: 7, red: { roll: ['Abel', 'Ben', 'Caleb'] } }).set('red', { casualtyFigures: 2 });
    expect(battle.end([51, 51], [1, 1]).events('settled')[0].names).toEqual(['Ben', 'Caleb']);
  });
});

describe('S5.1 the morale test', () => {
  const testOf = (battle, hits, d100 = 1) => battle.play(fire(), [...hitting(hits), d100]).events('tested')[0];

  test('is 50 + ML, −5 a casualty figure, −5 a man under five, with that fire’s losses counted', () => {
    expect(testOf(duel(), 2).test.chance).toBe(50 + 42 - 5);
    expect(testOf(duel().set('red', { ml: 30, casualtyFigures: 1 }), 5).test.chance).toBe(50 + 20 - 10 - 10);
  });

  test('passes on a d100 at or under it', () => {
    expect([87, 88].map((d100) => testOf(duel(), 2, d100).passed)).toEqual([true, false]);
  });

  test('is taken after each fire that calls for it', () => {
    const battle = duel().end();
    const chances = [1, 2].map(
      () => battle.play(fire('red', 'blue'), [1, ...hitting(2), 1]).events('tested')[0].test.chance,
    );
    expect(chances).toEqual([87, 79]);
  });

  test('a full Native squad starts at −5', () => expect(testOf(duel({ red: WARRIORS }), 2).test.chance).toBe(82));

  test('switch nativesFromFour: Native squads count from four, and no others', () => {
    const chanceOf = (red, hits) => testOf(duel({ red, switches: { nativesFromFour: true } }), hits).test.chance;
    expect([chanceOf(WARRIORS, 2), chanceOf(WARRIORS, 4), chanceOf({ men: 4 }, 2)]).toEqual([87, 80, 82]);
  });
});

describe('S5.2 failure', () => {
  const FAIL = [...hitting(2), 100];
  const red = { at: [35, 24] };

  test('costs 10 ML, and it falls back 10" from the firer', () => {
    expect(duel({ red }).play(fire(), FAIL).squad('red')).toMatchObject({ ml: 32, at: [45, 24] });
    expect(
      duel({ red: { at: [29, 12] } })
        .play(fire(), FAIL)
        .squad('red').at,
    ).toEqual([35, 4]);
  });

  test('a squad that passes stays', () => {
    expect(
      duel({ red })
        .play(fire(), [...hitting(2), 1])
        .squad('red'),
    ).toMatchObject({ ml: 42, at: [35, 24] });
  });

  test('one with no ML or no men leaves without testing', () => {
    expect(duel().set('red', { ml: 3 }).play(fire(), hitting(2)).squad('red').status).toBe('broken');
    expect(duel().set('red', { men: 1 }).play(fire(), hitting(5)).squad('red')).toMatchObject({
      status: 'destroyed',
      men: 0,
    });
  });

  test('one whose failure takes its last ML leaves at once', () => {
    const statusAt = (ml) => duel().set('red', { ml }).play(fire(), FAIL).squad('red').status;
    expect([13, 14].map(statusAt)).toEqual(['broken', 'on-table']);
  });
});
