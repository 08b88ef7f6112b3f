import { describe, expect, test } from 'vitest';
import { abilityOf, bowsOf } from '@shared/systems/frontier/units';
import { answerOf } from '@main/engine/umpire';
import { umpire } from '@main/systems/frontier/umpire';
import { across, belt, bluePlatoon, blueParty, cabin, duel, party, platoon } from '../../support/frontier';

const diceOf = (parts, ips = 6) => duel(parts).reveal('red').diceAt('blue', 'red', ips);
const targets = (red) =>
  duel({ red })
    .options()
    .units.blue.targets.map(({ id }) => id);

test('F5.1 a unit fires only within its 30° arc', () => {
  expect(duel({ red: platoon('red', [20, 40], 180) }).checkFire('blue', 'red')).toMatchObject({
    rule: 'F5.1',
    code: 'out-of-arc',
  });
  expect(duel({ red: platoon('red', [20, 32], 180) }).checkFire('blue', 'red')).toBeNull();
});

test('F5.1 it must fire at the nearest, if that one has it in its own arc', () => {
  const red = [platoon('far', [31, 30], 180), platoon('near', [30, 20], 180)];
  expect(targets(red)).toEqual(['near']);
  expect(duel({ red }).checkFire('blue', 'far')).toMatchObject({ rule: 'F5.1', code: 'not-nearest' });
});

test('F5.1 if the nearest does not have it in its arc, the nearest that does may be chosen instead', () => {
  expect(targets([platoon('away', [22, 19], 0), platoon('threat', [35, 30], 180)])).toEqual(['away', 'threat']);
  expect(targets([platoon('away', [22, 19], 0), platoon('also-away', [35, 30], 0)])).toEqual(['away']);
});

test('F5.1 two that are equally near may either be chosen', () => {
  expect(targets([platoon('left', [30, 20], 180), platoon('right', [30, 28], 180)]).sort()).toEqual(['left', 'right']);
});

test('F5.1 an enemy at which it would roll no dice is not one that it can fire at', () => {
  const battle = duel({
    red: [platoon('garrison', [30, 18]), platoon('red', [34, 28], 180)],
    terrain: [cabin([30, 18])],
  });
  battle.reveal('garrison');
  expect(battle.checkFire('blue', 'garrison')).toMatchObject({ code: 'no-dice' });
  expect(battle.checkFire('blue', 'red')).toBeNull();
});

test('F5.3 a volley costs 6 IPs, and a fire order spends an even number', () => {
  const battle = duel({ range: 20 });
  expect(battle.checkFire('blue', 'red', 4)).toMatchObject({ rule: 'F5.3' });
  expect(battle.checkFire('blue', 'red', 7)).toMatchObject({ rule: 'F5.3' });
  expect(battle.checkFire('blue', 'red', 18)).toMatchObject({ code: 'too-few-ips' });
  expect(battle.options().units.blue.targets[0].ips).toEqual([6, 12]);
  expect(battle.fire('blue', 'red', [1, 2, 3, 4]).allowance('blue').left).toBe(11);
});

test('F5.3 within 25″ a bow shoots once per 2 IPs, and what is left of 6 is a volley of bows alone', () => {
  const blue = blueParty({ bows: 2 });
  expect([2, 4, 6, 8, 10, 12].map((ips) => diceOf({ blue, range: 10 }, ips))).toEqual([2, 4, 10, 12, 14, 20]);
});

test('F5.3 beyond 25″ a bow shoots once per 6 IPs', () => {
  const blue = blueParty({ bows: 6 });
  expect([diceOf({ blue, range: 25 }), diceOf({ blue, range: 25.01 }), diceOf({ blue, range: 25.01 }, 10)]).toEqual([
    9, 1, 1,
  ]);
});

test('F5.3 bowmen fall in proportion', () => {
  expect(
    bowsOf(
      duel({ blue: blueParty({ bows: 3 }) })
        .set('blue', { enlisted: 3 })
        .unit('blue'),
    ),
  ).toBe(2);
});

test('F5.3 worked example: 3 muskets and 3 bows, with 6 IPs at 20″, make 12 shots and 6 dice', () => {
  const battle = duel({ blue: blueParty({ bows: 3 }), range: 20 }).fire('blue', 'red', [1, 2, 3, 4, 5, 6]);
  expect(battle.events('volley')[0].order.volleys).toMatchObject([{ shots: 12, dice: 6 }]);
});

test('F5.4 a platoon fires with its enlisted men, and a war party with all', () => {
  expect([
    diceOf({ range: 5 }),
    diceOf({ range: 5, blue: bluePlatoon({ men: 3 }) }),
    diceOf({ range: 5, blue: blueParty() }),
  ]).toEqual([8, 3, 6]);
});

test('F5.4 a die for each shot to 12″, half to 25″, a quarter to 50″, and none beyond', () => {
  expect([12, 12.01, 25, 25.01, 50].map((range) => diceOf({ range }))).toEqual([8, 4, 4, 2, 2]);
  expect(duel({ range: 50.01 }).checkFire('blue', 'red')).toMatchObject({ rule: 'F5.4' });
});

test.each([
  [20, 4, 3],
  [40, 2, 1],
])('F5.4 worked example: at %i″, 8 men roll %i dice and 7 men %i', (range, eight, seven) => {
  expect([8, 7].map((men) => diceOf({ range, blue: bluePlatoon({ men }) }))).toEqual([eight, seven]);
});

test('F5.4 a column fires with its front rank only', () => {
  expect(
    ['field-column', 'road-column'].map((formation) => diceOf({ range: 10, blue: bluePlatoon({ formation }) })),
  ).toEqual([4, 2]);
});

describe('modifiers', () => {
  const red = party('red', [20, 24]);

  test('F5.5 −1 at a war party, in the open or in cover; cover alone takes nothing off', () => {
    const terrain = [belt('woods', 19, 30)];
    expect([diceOf({ red }), diceOf({ red, terrain }), diceOf({ range: 10, terrain })]).toEqual([7, 7, 8]);
  });

  test('F5.5 −4 at anything in works or a building, in place of the other rows', () => {
    expect(diceOf({ red, terrain: [across('works', 19.5)] })).toBe(4);
    expect(diceOf({ range: 10, terrain: [cabin([21, 24])] })).toBe(4);
  });

  test('F5.5 +1 for British regulars at any range, and for United States regulars within 25″', () => {
    const dice = (regulars) => [25, 25.01].map((range) => diceOf({ range, blue: bluePlatoon({ regulars }) }));
    expect([dice('british'), dice('us'), dice('other'), dice(undefined)]).toEqual([
      [5, 3],
      [5, 2],
      [4, 2],
      [4, 2],
    ]);
  });

  test('F5.5 each volley is figured on its own', () => {
    expect(diceOf({ range: 20, blue: bluePlatoon({ men: 7 }) }, 12)).toBe(6);
    expect(diceOf({ range: 20, blue: bluePlatoon({ regulars: 'british' }) }, 12)).toBe(10);
  });

  test('F5.5 a volley with no shots gets no bonus, and none goes below 0 dice', () => {
    expect(diceOf({ range: 20, blue: bluePlatoon({ regulars: 'british' }) }, 8)).toBe(5);
    expect(diceOf({ blue: blueParty({ bows: 1 }), range: 10, terrain: [across('wall', 19.5)] }, 8)).toBe(4);
  });

  test('F5.5 worked example: 4 dice at a target in a building are 0 dice', () => {
    expect(() => diceOf({ range: 20, terrain: [cabin([31, 24])] })).toThrow(/F5\.5.*no dice/);
  });

  test('F5.5 worked example: a full platoon rolls 6 dice at three individuals in the open at 11″', () => {
    const request = {
      rule: 'frontier.volley-dice',
      firer: 'line',
      muskets: 8,
      ips: 6,
      range: 11,
      target: 'individual',
    };
    expect(answerOf(umpire, request)).toEqual({ count: 6 });
  });

  test('F5.5 worked example: a US platoon rolls 4 dice at a war party in the open at 20″', () => {
    expect(diceOf({ blue: bluePlatoon({ regulars: 'us' }), red: party('red', [30, 24]) })).toBe(4);
  });
});

describe('results', () => {
  const at20 = () => duel({ range: 20 });
  const victims = (battle, dice, ips = 6) =>
    battle
      .fire('blue', 'red', dice, ips)
      .events('volley')[0]
      .result.sets.map(({ victim }) => victim);
  function away(battle, role, gap) {
    battle.leader('reds', role).at = [31.875 + gap, 24];
    return battle;
  }
  const FOUR = [5, 5, 5, 5];

  test('F5.6 two alike kill a figure, and the unmatched dice come off the USP, with 0 as 10', () => {
    expect(at20().fire('blue', 'red', [0, 3, 3, 2]).unit('red')).toMatchObject({ enlisted: 7, usp: 128 });
  });

  test('F5.6 three alike kill the officer; failing him the sergeant; failing both an enlisted man', () => {
    const strengths = [{}, { officer: false }, { officer: false, sergeant: false }];
    expect(strengths.flatMap((strength) => victims(at20().set('red', strength), [6, 6, 6, 1]))).toEqual([
      'officer',
      'sergeant',
      'enlisted',
    ]);
  });

  test('F5.6 four or more kill the commander if he is within 6″, and no one else', () => {
    const battle = away(at20(), 'commander', 6);
    expect(victims(battle, [5, 5, 5, 5, 5, 5, 1, 2], 12)).toEqual(['commander']);
    expect(battle.leader('reds').status).toBe('dead');
    expect(battle.view().losses.b.lost).toBe(1);
  });

  test('F5.6 a living commander out of reach makes it three alike', () => {
    expect(victims(away(at20(), 'commander', 6.01), FOUR)).toEqual(['officer']);
  });

  test('F5.6 if he is dead they kill the company sergeant, who must be within 6″ too; failing both, as three alike', () => {
    expect(victims(at20().kill('reds'), FOUR)).toEqual(['company-sergeant']);
    expect(victims(away(at20().kill('reds'), 'sergeant', 6.01), FOUR)).toEqual(['officer']);
    expect(victims(at20().kill('reds').kill('reds', 'sergeant'), FOUR)).toEqual(['officer']);
    expect(victims(at20(), [...FOUR, 2, 2, 2, 2], 12)).toEqual(['commander', 'company-sergeant']);
  });

  test('F5.6 larger sets go first, and the USP loss last', () => {
    const battle = at20().set('red', { enlisted: 0, usp: 121 });
    expect(victims(battle, [2, 2, 9, 9, 9, 1, 3, 4], 12)).toEqual(['officer', 'sergeant']);
    expect(battle.events('volley')[0].result.worn).toEqual([]);
  });

  test('F5.6 for a war party read its leader and the band leader; it has no sergeants', () => {
    const warParty = () => duel({ red: party('red', [20, 24]) });
    expect(victims(warParty(), [...FOUR, 6, 6, 6])).toEqual(['commander', 'officer']);
    expect(victims(warParty().kill('reds'), [...FOUR, 6, 6, 6])).toEqual(['officer', 'enlisted']);
  });

  test('F5.6 worked example: two volleys of 0, 7, 7, 5, 3, 6, 6, 6 kill a man and the officer, and leave 122 USP', () => {
    const red = at20().fire('blue', 'red', [0, 7, 7, 5, 3, 6, 6, 6], 12).unit('red');
    expect(red).toMatchObject({ enlisted: 7, sergeant: true, officer: false, usp: 122 });
    expect(abilityOf(red)).toBe(7);
  });
});
