import { describe, expect, test } from 'vitest';
import { answerOf } from '@main/engine/umpire';
import { UMPIRE_RULES } from '@main/systems/registry';
import { upTo } from '@shared/lists';

const ask = (rule, request, dice) => answerOf(UMPIRE_RULES, { rule, ...request, ...(dice && { dice }) });

test('the working is given only to one who asks', () => {
  const squad = { ml: 20, men: 5 };
  expect(ask('squads.morale', squad, [1])).toEqual({ chance: 70, passed: true });
  expect(ask('squads.morale', { ...squad, working: true }, [1]).working.modifiers).toHaveLength(2);
});

describe('Frontier', () => {
  const line = { firer: 'line', muskets: 8, ips: 6, range: 11 };
  const platoon = { enlisted: 8, sergeant: true, officer: true, usp: 140 };

  test('horse and guns fire as F9 says', () => {
    expect(ask('frontier.fire', { ...line, ...platoon, mounted: true }).count).toBe(4);
    expect(ask('frontier.fire', { ...line, ...platoon, mounted: true, range: 13 }).count).toBe(0);
    expect(ask('frontier.fire', { ...line, ...platoon, firer: 'gun', muskets: 2, ips: 8, works: true }).count).toBe(3);
  });

  test('a volley at individuals is dealt round them, as in the printed example', () => {
    const three = { ...line, target: 'individual', individuals: 3 };
    expect(ask('frontier.fire', three, [3, 8, 4, 5, 5, 4]).individuals).toEqual([
      { dice: [3, 5], killed: true, hits: 6, instead: [1] },
      { dice: [8, 5], killed: false, hits: 2, instead: [] },
      { dice: [4, 4], killed: true, hits: 6, instead: [] },
    ]);
  });

  test('individuals beside a unit take the first dice, and a low one is rolled again', () => {
    const answer = ask('frontier.fire', { ...line, ...platoon, range: 20, individuals: 1 }, [2, 2, 5, 5, 9]);
    expect(answer).toMatchObject({ fallen: ['enlisted'], uspLost: 2, individuals: [{ dice: [2], hits: 3 }] });
  });

  test('an individual’s shot at a man, a leader and a unit', () => {
    const shot = (more, dice) => ask('frontier.shot', { weapon: 'rifle', range: 10, ...more }, dice);
    expect(shot({ cover: 'cover' }, [6])).toMatchObject({ hit: false, hits: 0 });
    expect(shot({}, [7, 6, 8])).toMatchObject({ hit: true, hits: 2, killed: false });
    expect(shot({ target: 'leader' }, [7, 6])).toMatchObject({ hit: true, hits: 0 });
    expect(shot({ aimed: true, hits: 4 }, [1, 6])).toMatchObject({ hits: 2, killed: true });
    expect(shot({ target: 'unit', aimed: true }, [5]).uspLost).toBe(8);
    expect(shot({ target: 'unit', range: 26 }, []).uspLost).toBe(0);
  });

  test('the odds of a shot match every throw of its three dice', () => {
    const aim = { weapon: 'musket', range: 8, cover: 'cover', aimed: true, hits: 2 };
    const counted = upTo(5).map(() => 0);
    for (const n of upTo(1000))
      counted[ask('frontier.shot', aim, [...`${1000 + n}`].slice(1).map(Number)).hits] += 0.001;
    expect(ask('frontier.shot', aim).odds).toEqual(counted.map((chance) => expect.closeTo(chance, 9)));
  });

  test('horse add 3 for a charge, and an individual loses hits where a unit loses USP', () => {
    const horse = { kind: 'platoon', ability: 5, charging: true };
    const melee = (defender, dice) =>
      ask('frontier.melee', { attacker: horse, defender, ground: 'open', working: true }, dice);
    expect(melee({ kind: 'platoon', ability: 5 }, [4, 5]).working.losses.defender).toEqual({
      figures: 1,
      usp: 4,
      hits: 0,
    });
    expect(melee({ kind: 'individual', ability: 10 }, [1, 10]).working.losses.defender).toEqual({
      figures: 0,
      usp: 0,
      hits: 3,
    });
  });

  test('evading and looking', () => {
    expect(ask('frontier.evade', {}, [0])).toEqual({ inches: 20 });
    expect([5, 6].map((die) => ask('frontier.look', { range: 12, native: true }, [die]).found)).toEqual([false, true]);
    expect(ask('frontier.look', { range: 36 }, []).found).toBe(false);
  });
});

describe('Will to Fight', () => {
  test('a strike adds its advantages, and a test takes its event', () => {
    const strike = { charging: true, sector: 'rear', slope: 'downhill', morale: 8 };
    expect(ask('will-to-fight.strike', strike, [3, 3, 3])).toEqual({ impact: 5, result: 'driven-back' });
    expect(ask('will-to-fight.test', { morale: 8, testEvent: 1 }, [4, 5]).result).toBe('passed');
    expect(ask('will-to-fight.test', { morale: 5 }, [5, 5])).toMatchObject({ result: 'routs', moraleLost: 2 });
  });

  test('a charge needs the distance, and then the nerve', () => {
    const charge = (dice) => ask('will-to-fight.charge', { type: 'infantry', needs: 8, morale: 7 }, dice);
    expect(charge([2])).toEqual({ result: 'fell-short', inches: 7 });
    expect([charge([3, 3, 4]).result, charge([3, 4, 4]).result]).toEqual(['contact', 'balked']);
    expect(charge().odds.contact).toBeCloseTo((2 / 3) * (21 / 36));
  });

  test('a rally is 2d6 at or under its morale', () => {
    expect([3, 4].map((die) => ask('will-to-fight.rally', { morale: 6 }, [3, die]).passed)).toEqual([true, false]);
  });
});

describe('Colors', () => {
  test('both sides strike in a melee, and neither loses more men than it has', () => {
    const attacker = { grade: 'veteran', skill: 1, men: 40, charging: true };
    const melee = (men, dice) => ask('colors.melee', { attacker, defender: { grade: 'green', men } }, dice);
    expect(melee(30, [5, 20, 5, 71])).toEqual({
      attacker: { lost: 2, heldInMelee: true },
      defender: { lost: 8, heldInMelee: false },
    });
    expect(melee(3, [5, 20, 5, 99]).defender.lost).toBe(3);
    expect(melee(30, [5, 20]).error).toMatch(/too few dice: the defender/);
    expect(melee(30).odds.attacker).toEqual([0, 0, expect.closeTo(0.3), expect.closeTo(0.7)]);
    expect(melee(3).odds.defender).toEqual([0, 0, 0, expect.closeTo(1)]);
  });

  test('who is hit, retiring and pursuit', () => {
    expect(ask('colors.casualties', { hits: 3 }, [9, 0, 1])).toEqual({ men: 2, leaders: 1 });
    expect(ask('colors.retire', { mounted: true }, [4])).toEqual({ inches: 8 });
    expect([6, 7].map((die) => ask('colors.pursuit', { skill: 2 }, [die]).may)).toEqual([true, false]);
  });
});

describe('Squads', () => {
  test('men pair off, and the spare add to their comrades', () => {
    const sides = { attacker: { troops: 'british', men: 4 }, defender: { troops: 'warriors', men: 3, cover: true } };
    // 5, 4 and 4 against 6 each: 50 to 24, 24 to 18, and 4 to 12.
    expect(ask('squads.melee', sides, [10, 6, 1, 4, 3, 2])).toEqual({
      attacker: { killed: 1, casualtyFigures: 0 },
      defender: { killed: 1, casualtyFigures: 1 },
      loser: 'defender',
    });
  });

  test('casualty figures and reaction orders', () => {
    expect(ask('squads.casualties', { casualtyFigures: 3 }, [50, 51, 0])).toEqual({ lost: 2 });
    expect([80, 81].map((die) => ask('squads.reaction', {}, [die]).arrives)).toEqual([true, false]);
  });
});
