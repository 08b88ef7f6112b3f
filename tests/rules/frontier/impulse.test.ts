import { describe, expect, test } from 'vitest';
import { bluePlatoon, duel, march, party, platoon, ROAD } from '../../support/frontier';

const reds = [platoon('red', [60, 24], 180), platoon('second', [60, 29], 180)];
const warBand = [party('red', [60, 24]), party('second', [60, 29])];
const ipsOf = (battle, ...ids) => ids.map((id) => battle.allowance(id).left);
const LEADERLESS = { officer: false, sergeant: false, leaderlessSince: 0 };

test('F3.1 worked example: ability 5 with a d10 of 4 has 9 IPs; out of the radius, with a d6 of 2, it has 7', () => {
  const blue = [bluePlatoon({ ability: 5 }), platoon('far', [10, 44], 0, { ability: 5 })];
  const battle = duel({ blue, roll: [4, 2] });
  expect(ipsOf(battle, 'blue', 'far')).toEqual([9, 7]);
  expect(battle.allowance('far').impulse.die).toBe('d6');
});

test('F3.1 the commander’s d10 is rolled once, and added to each unit’s current ability', () => {
  expect(ipsOf(duel({ red: reds }).set('second', { usp: 81 }).end([9]), 'red', 'second')).toEqual([16, 14]);
});

test.each([
  [6, 'd10'],
  [6.01, 'd6'],
])('F3.1 at %d″ from its commander a unit has a %s', (gap, die) => {
  const battle = duel().play({ type: 'end' }, [1]);
  battle.leader('blues').at = [10.375 + gap, 24];
  expect(battle.end([1]).allowance('blue').impulse.die).toBe(die);
});

test('F3.1 IPs cannot be saved, or overspent', () => {
  const battle = duel().end([1]).end([1]);
  expect(ipsOf(battle, 'blue')).toEqual([8]);
  expect(battle.checkMove('blue', [march(14.05)])).toMatchObject({
    rule: 'F3.1',
    message: 'That costs 8.1 IP, and it has 8.',
  });
});

test('F3.1 a unit with no IPs left cannot creep on by the rounding', () => {
  const column = duel({ blue: bluePlatoon({ formation: 'road-column' }), terrain: [ROAD] }).move('blue', [march(44)]);
  expect(column.checkMove('blue', [march(44.03)])).toMatchObject({ code: 'too-few-ips' });
});

test('F3.1 with the commander dead each platoon rolls its own d6, while the company sergeant or its officer lives', () => {
  const battle = () => duel({ red: reds }).kill('reds').set('second', { officer: false });
  expect(ipsOf(battle().end([2, 6]), 'red', 'second')).toEqual([9, 13]);
  expect(ipsOf(battle().kill('reds', 'sergeant').end([2]), 'red', 'second')).toEqual([9, 7]);
});

test('F3.1 with the band leader dead a war party rolls a d6 while its leader lives, and otherwise nothing', () => {
  const battle = duel({ red: warBand }).kill('reds').set('second', { officer: false }).end([3]);
  expect(ipsOf(battle, 'red', 'second')).toEqual([10, 7]);
  expect(battle.allowance('red').impulse.die).toBe('d6');
});

test('F3.1, F2.3 the radius is judged as the card is drawn; then the commander leaves a fleeing platoon for the other', () => {
  const battle = duel({ red: [platoon('red', [50, 10], 180), platoon('second', [50, 35], 180)] });
  battle.set('red', LEADERLESS).end().end([6]);
  expect(battle.allowance('second').impulse.die).toBe('d6');
  expect(battle.leader('reds').at[1]).toBeCloseTo(35);
});

describe('a platoon without leaders', () => {
  const stricken = () =>
    duel({ red: [platoon('red', [30, 24], 180), platoon('second', [32, 29], 180)] })
      .set('red', { sergeant: false })
      .fire('blue', 'red', [6, 6, 6, 1]);
  const takeOver = (leader) => ({ type: 'take-over', unit: 'red', leader });

  test('F3.2 disintegrates only when it has lost both officer and sergeant', () => {
    expect(stricken().events('disintegrated')).toHaveLength(1);
    expect(duel({ range: 20 }).fire('blue', 'red', [6, 6, 6, 1]).events('disintegrated')).toEqual([]);
  });

  test('F3.2 a war party does not disintegrate', () => {
    const battle = duel({ red: party('red', [30, 24]) }).fire('blue', 'red', [6, 6, 6]);
    expect(battle.unit('red')).toMatchObject({ officer: false, leaderlessSince: null });
  });

  test('F3.2 stands idle that turn, and from the next moves 6″ homeward on each card, without firing', () => {
    const battle = stricken().end([1]).end([5]);
    expect(battle.unit('red').at).toEqual([30, 24]);
    expect(battle.checkFire('red', 'blue')).toMatchObject({ rule: 'F3.2' });
    expect(battle.checkMove('red', [march(29)])).toMatchObject({ rule: 'F3.2' });
    battle.end([5]).end().end([5]);
    expect(battle.unit('red')).toMatchObject({ at: [37.5, 24], facing: 0 });
    expect(battle.checkFire('red', 'blue')).toMatchObject({ rule: 'F3.2' });
  });

  test('F3.2 has fled when it reaches the table’s edge', () => {
    const battle = duel({ red: platoon('red', [68, 24], 180) })
      .set('red', LEADERLESS)
      .end()
      .end();
    expect(battle.unit('red').status).toBe('fled');
  });

  test('F3.2 the company sergeant can assume its lead, and is then its officer and no command figure', () => {
    const battle = stricken().end([1]).play(takeOver('sergeant'), [9]);
    expect(battle.unit('red')).toMatchObject({ officer: true, leaderlessSince: null });
    expect(battle.leader('reds', 'sergeant')).toMatchObject({ status: 'joined', at: null });
    expect(ipsOf(battle, 'red', 'second')).toEqual([16, 16]);
  });

  test('F3.2, F3.1 once the commander has taken it over, both platoons roll a d6', () => {
    const battle = stricken().end([1]).play(takeOver('commander'), [2, 3]);
    expect(ipsOf(battle, 'red', 'second')).toEqual([9, 10]);
  });

  test('F3.2 a commander who has taken it over counts as dead for volleys and morale', () => {
    const battle = stricken().end([1]).play(takeOver('commander'), [2, 3]).end([10]);
    expect(battle.fire('blue', 'red', [5, 5, 5, 5]).events('volley')[0].result.sets[0].victim).toBe('company-sergeant');
    battle.set('red', { usp: 130 }).end([2, 3]).end([10]).fire('blue', 'red', [1, 2, 3, 4]).end([1, 2, 3]);
    expect(battle.events('morale')[0].check.modifiers).toEqual([]);
  });

  test.each([
    [12, null],
    [12.01, { rule: 'F3.2' }],
  ])('F3.2 he must be within 12″: at %d″', (gap, refusal) => {
    const battle = duel({ range: 30 }).set('red', LEADERLESS);
    battle.leader('reds').at = [41.875 + gap, 24];
    expect(battle.end().check(takeOver('commander'))).toEqual(refusal && expect.objectContaining(refusal));
  });
});
