// F8, F9 and T5 in quick battles.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { offerOf, quickBattle } from '@main/quick-battle/battle';
import { readCode } from '@main/quick-battle/code';
import { checkScenario } from '@main/scenarios/read';
import { quick } from '@main/systems/frontier/generate';
import { upTo } from '@shared/lists';
import { priceOf, QUICK_POSTURES } from '@shared/protocol/quick-battle';

const pick = (troop, ...traits) => ({ troop, traits });
const [platoon, scout, rifleman] = [
  pick('kentucky-militia', '3', '5'),
  pick('scout', '4', 'pistol'),
  pick('rifleman', '3', 'rifle'),
];
const ohio = { seed: 1, list: 'ohio', army: 'united-states' };

// The code with its forces written out, the two budgets, and a hash of the scenario, from before there were individuals.
test.each([
  ['F11A1-0-13-01', 28, 13, 'ef99fee4'],
  ['F11D3-1-0C0L-0J0J9S9J', 43, 69, '89405eb6'],
  ['F21D1-4-0A-13', 15, 35, '65f489e9'],
  ['F31R3-5-3U3U13-010A6J', 73, 41, 'c6d2160f'],
  ['F12R1-8-AA-0A', 25, 15, 'd4539e74'],
  ['F22D4-10-0C0C3C-13133U3U13', 58, 136, 'eb7bb02b'],
])('the seed of %s gives the battle that it always did', (code, a, b, hash) => {
  const choices = readCode([quick], code);
  const { seed, units, posture } = choices;
  const { levies, forces } = offerOf(quick, { seed, units, posture });
  expect([levies.a.budget, levies.b.budget, forces]).toEqual([a, b, choices.forces]);
  const text = JSON.stringify(quickBattle(quick, choices));
  expect(createHash('sha1').update(text).digest('hex').slice(0, 8)).toBe(hash);
});

test('picked individuals, horse and guns take the field as they were picked', () => {
  const a = [pick('horse', '5', '6'), scout, pick('gun', '4', '3'), rifleman];
  const battle = quickBattle(quick, { ...ohio, forces: { a, b: [pick('scout', '9', 'bow')] } });
  expect(checkScenario(battle).problems).toEqual([]);
  expect(battle.forces).toMatchObject({
    a: [
      {
        kind: 'company',
        units: [
          { arm: 'horse', ability: 5, men: 6 },
          { arm: 'gun', ability: 4, men: 3 },
        ],
      },
      { kind: 'individuals', units: [{ weapon: 'pistol', bravery: 4, native: false }, { weapon: 'rifle' }] },
    ],
    b: [{ kind: 'individuals', units: [{ weapon: 'bow', bravery: 9, native: true }] }],
  });
  expect(battle.sides.a.briefing).toContain('You lead 2 scouts, and 2 units of dragoons and gunners.');
});

test('T5: a force may have two riflemen for each enemy unit, and any number against individuals alone', () => {
  const fielding = (count, a) => () => quickBattle(quick, { ...ohio, forces: { a, b: Array(count).fill(rifleman) } });
  expect(fielding(2, [platoon, scout])).not.toThrow();
  expect(fielding(3, [platoon, scout])).toThrow(/^Side b .* two riflemen for each enemy unit \(T5\): 2 here.* has 3/);
  expect(fielding(4, [platoon, platoon])).not.toThrow();
  expect(fielding(4, [scout])).not.toThrow();
});

test('the seed gives the Legion horse to attack with and a gun to defend with, and both sides individuals', () => {
  for (const seed of upTo(8)) {
    const posture = QUICK_POSTURES[seed % 4];
    const battle = quickBattle(quick, { seed, army: 'legion', posture, units: seed < 4 ? 4 : 8 });
    expect(checkScenario(battle).problems).toEqual([]);
    const arms = battle.forces.a.flatMap(({ units }) => units.flatMap(({ arm }) => arm ?? []));
    expect(arms).toEqual([battle.sides.a.posture === 'defend' ? 'gun' : 'horse']);
    for (const force of Object.values(battle.forces)) expect(force.at(-1).kind).toBe('individuals');
  }
});

test('as many troops of horse as are allowed find room to stand', () => {
  for (const seed of upTo(8)) {
    const choices = { seed, list: 'revolution', posture: QUICK_POSTURES[seed % 2] };
    const { levies } = offerOf(quick, choices);
    const horde = ({ troops, budget, mostUnits }) => {
      const troop = pick('horse', '4', '5');
      return Array(Math.min(mostUnits, Math.floor(budget / priceOf(troops, troop)))).fill(troop);
    };
    const battle = quickBattle(quick, { ...choices, forces: { a: horde(levies.a), b: horde(levies.b) } });
    expect(checkScenario(battle).problems).toEqual([]);
  }
});
