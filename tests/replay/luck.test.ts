import { describe, expect, test } from 'vitest';
import { systemOf } from '@main/systems/registry';
import { comparisonOf, verdictOf } from '@renderer/replay/luck-words';
import { rollsIn } from '@renderer/systems/frontier/rolls';
import { sum, upTo } from '@shared/lists';
import { SIDES } from '@shared/protocol/side';
import { firefights } from './fields';
import { facesThrown, playWithDice, spreadOf } from './games';

const LOW_IS_GOOD = {
  frontier: ['a morale check', 'the result of a failed check'],
  'will-to-fight': ['the will-to-fight test', 'rallying', 'closing with the enemy'],
  colors: ['one more hit', 'how badly it fails', 'disorder', 'pursuit'],
  squads: ['hit dice', 'morale', 'casualty figures', 'the order’s arrival', 'its rating'],
};

/** The best throw that there is, or the worst. A volley wants pairs. */
function loaded(system, { purpose, faces, count }, lucky) {
  if (purpose === 'a volley')
    return upTo(count).map((n) => (lucky ? 10 - (Math.floor(n / 2) % 10) : count < 5 ? n + 1 : 1));
  return upTo(count).map(() => (LOW_IS_GOOD[system].includes(purpose) === lucky ? 1 : faces));
}

describe.each(firefights(4))('$system', (scenario) => {
  const play = (seed, load) => playWithDice(systemOf(scenario.system), scenario, seed, { player: 'passive', load });

  test('every die is counted once, and fair dice have a mean z near 0 and a spread near 1', () => {
    const scores = upTo(40).flatMap((seed) => {
      const { thrown, luckFor } = play(seed);
      const { sides } = luckFor('open');
      for (const side of SIDES) expect(sides[side].faces).toMatchObject(facesThrown(thrown, side));
      return SIDES.map((side) => sides[side]).filter(({ dice }) => dice > 0);
    });
    const { count, mean, spread } = spreadOf(scores.map(({ z }) => z));
    // Three standard errors of each.
    expect(count).toBeGreaterThan(70);
    expect(Math.abs(mean)).toBeLessThan(0.35);
    expect(Math.abs(spread - 1)).toBeLessThan(0.25);
  });

  test('loaded dice show, in every kind of roll', () => {
    const luckWith = (lucky) =>
      play(1, (wanted) => loaded(scenario.system, wanted, lucky.includes(wanted.side))).luckFor('open');
    const [blessed, cursed] = [luckWith(SIDES).sides.a, luckWith([]).sides.a];
    expect(blessed.z).toBeGreaterThan(2);
    expect(cursed.z).toBeLessThan(-2);
    for (const { name, z } of blessed.kinds) expect(z, name).toBeGreaterThanOrEqual(0);
    for (const { name, z } of cursed.kinds) expect(z, name).toBeLessThanOrEqual(0);
    expect(luckWith(['a']).edge.z).toBeGreaterThan(2);
    expect(luckWith(['b']).edge.z).toBeLessThan(-2);
  });
});

test.each([1, 2, 3, 4])('a volley of %i dice is expected to do what all its throws do on average', (count) => {
  const scores = upTo(10 ** count).map((number) => {
    const dice = upTo(count).map((place) => (Math.floor(number / 10 ** place) % 10) + 1);
    return rollsIn([{ event: { type: 'volley', unit: { side: 'a' }, dice } }])[0].score;
  });
  const [{ expected, variance }] = scores;
  expect(sum(scores.map(({ got }) => got)) / scores.length).toBeCloseTo(expected, 8);
  expect(sum(scores.map(({ got }) => (got - expected) ** 2)) / scores.length).toBeCloseTo(variance, 8);
});

test('the verdict gives the odds, but not from a handful of dice', () => {
  expect(verdictOf({ dice: 3, z: 2.5, few: true }).verdict).toBe('Too few to judge');
  expect(verdictOf({ dice: 90, z: -0.9, few: false }).verdict).toBe('About average');
  expect(verdictOf({ dice: 90, z: -2.576, few: false })).toEqual({
    verdict: 'Decidedly unlucky',
    detail: expect.stringContaining('one battle in 100'),
  });
  expect(comparisonOf({ dice: 90, z: -1.645, few: false }, { a: 'British', b: 'Americans' })).toMatch(
    /to the Americans’ side.*one battle in 10\./,
  );
});
