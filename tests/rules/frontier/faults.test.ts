// Faults that players report in similar games.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { volleyOdds } from '@main/systems/frontier/fire/odds';
import { strikeWithDice } from '@main/systems/frontier/fire/volley-result';
import { step } from '@shared/geometry/point';
import { upTo } from '@shared/lists';
import { figuresOf } from '@shared/systems/frontier/units';
import { across, battleOf, belt, bluePlatoon, company, duel, march, party, platoon } from '../../support/frontier';

const ANY_FACING = upTo(52).map((n) => n * 7);

test.each([
  [12, 8],
  [25, 4],
  [50, 2],
])('a target set down at just %i″ is in that band, whichever way the two face', (range, dice) => {
  for (const facing of ANY_FACING) {
    const red = platoon('red', step([60, 60], facing, range), facing + 180);
    const battle = duel({ blue: platoon('blue', [60, 60], facing), red, table: { width: 120, height: 120 } });
    expect(battle.diceAt('blue', 'red'), `facing ${facing}`).toBe(dice);
  }
});

test('a friend whose base touches the firer’s blocks nothing, whichever way they face', () => {
  for (const facing of ANY_FACING) {
    const blue = [platoon('blue', [30, 24], facing), platoon('second', step([30, 24], facing, 0, 3.75), facing)];
    const battle = duel({ blue, red: platoon('red', step([30, 24], facing, 10, 8), facing + 180) });
    expect([battle.checkFire('blue', 'red'), battle.checkFire('second', 'red')], `facing ${facing}`).toEqual([
      null,
      null,
    ]);
    expect(battle.checkMove('blue', [march(...step([30, 24], facing, 1))]), `facing ${facing}`).toBeNull();
  }
});

test('the preview of a volley has exactly the modifiers that the roll applies', () => {
  const battle = duel({
    blue: bluePlatoon({ regulars: 'us' }),
    red: party('red', [24, 24]),
    terrain: [across('wall', 23.5)],
  }).reveal('red');
  const [{ volley: afterMoving }] = battle.preview({
    type: 'drag',
    units: ['blue'],
    waypoints: [[12, 24]],
    keepFacing: false,
  }).moves;
  const action = { type: 'fire', unit: 'blue', target: 'red', ips: 12 };
  const { volley } = battle.move('blue', [march(12)]).preview({ type: 'action', action });
  const [{ order }] = battle.play(action, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]).events('volley');
  expect(order.volleys[0].modifiers.map(({ value }) => value)).toEqual([1, -4]);
  expect([afterMoving.order, volley.order]).toEqual([order, order]);
});

test('the preview of a charge has exactly the modifiers that the checks and the melee apply', () => {
  const battle = duel({
    blue: party('blue', [10, 24], 0, { ability: 4 }),
    red: platoon('red', [16, 24], 0, { ability: 3 }),
    terrain: [belt('woods', 12, 30), across('wall', 14)],
  }).reveal('red');
  const { action, moves } = battle.preview({ type: 'charge', unit: 'blue', target: 'red' });
  const [{ melee, steady }] = moves[0].melees;
  battle.play(action).endWith(() => 1);
  expect(melee).toMatchObject({ attacker: { multiplier: 2 }, defender: { modifiers: [{ value: 3 }] } });
  expect(battle.events('melee')[0].melee).toEqual(melee);
  expect(steady).toEqual({ attacker: 0.6, defender: 0.8 });
  expect(
    battle
      .events('morale')
      .slice(0, 2)
      .map(({ check }) => check.modifiers.length),
  ).toEqual([1, 2]);
});

test('the odds of a volley agree with rolling every throw of the dice', async () => {
  const whereabouts = fc.constantFrom('near', 'far', 'dead');
  const marks = fc.record({
    usp: fc.integer({ min: 1, max: 70 }),
    enlisted: fc.integer({ min: 1, max: 3 }),
    sergeant: fc.boolean(),
    officer: fc.boolean(),
    commander: whereabouts,
    companySergeant: whereabouts,
  });
  function agrees(mark, count) {
    const counted = { meanKilled: 0, meanUsp: 0, leaderFalls: 0, destroyed: 0, none: 0 };
    for (let n = 0; n < 10 ** count; n++) {
      const struck = { ...mark };
      const { sets, worn } = strikeWithDice(
        struck,
        upTo(count).map((die) => (Math.floor(n / 10 ** die) % 10) + 1),
      );
      const fallen = [...sets.map(({ victim }) => victim), ...worn].filter(Boolean);
      counted.meanKilled += fallen.length;
      counted.meanUsp += mark.usp - struck.usp;
      counted.leaderFalls += Number(fallen.some((victim) => victim !== 'enlisted'));
      counted.destroyed += Number(struck.usp === 0 || figuresOf(struck) === 0);
      counted.none += Number(fallen.length === 0);
    }
    const odds = volleyOdds(count, mark);
    for (const [what, total] of Object.entries(counted))
      expect(odds[what] ?? odds.killed[0], what).toBeCloseTo(total / 10 ** count, 9);
  }
  await fc.assert(fc.property(marks, fc.integer({ min: 0, max: 4 }), agrees), { seed: 1, numRuns: 25 });
  agrees({ usp: 45, enlisted: 2, sergeant: true, officer: true, commander: 'near', companySergeant: 'near' }, 5);
});

test.each([8, 24, 66])('the odds of %i dice add up to 1', (count) => {
  const { killed } = volleyOdds(count, {
    usp: 140,
    enlisted: 8,
    sergeant: true,
    officer: true,
    commander: 'near',
    companySergeant: 'near',
  });
  expect(killed.reduce((all, chance) => all + chance)).toBeCloseTo(1, 9);
});

test('a unit may have the id "constructor"', () => {
  const a = [company('blues', [bluePlatoon()]), company('others', [platoon('constructor', [10, 40])])];
  const battle = battleOf({ a, b: [company('reds', [platoon('red', [60, 24], 180)])] }, [10]);
  expect(battle.checkMove('constructor', [march(11, 40)])).toMatchObject({ code: 'not-active' });
  expect(Object.keys(battle.options().units)).toEqual(['blue']);
  expect(
    battle
      .end([10])
      .move('constructor', [march(11, 40)])
      .allowance('constructor').left,
  ).toBe(15);
});
