// Squads' quick battles and built-in scenarios.
import { expect, test } from 'vitest';
import { findScenario } from '@main/scenarios/library';
import { generate } from '@main/systems/squads/generate';
import { pointsOf } from '@main/systems/squads/generate/troops';
import { gapBetween } from '@shared/geometry/polygon';
import { neighbours, upTo } from '@shared/lists';
import { SIDES } from '@shared/protocol/side';
import { RATINGS, TROOPS } from '@shared/systems/squads/tables';
import { RESOURCES } from './support';

const usual = upTo(12).map((seed) => generate(seed));
const squadsIn = ({ forces }) => SIDES.flatMap((side) => forces[side]).flatMap(({ squads }) => squads);

test('T5: the usual battle is on 48″ × 36″, 30″ apart, for 15 turns', () => {
  for (const { table, sides, turns } of usual) {
    expect([table.width, table.height].sort()).toEqual([36, 48]);
    expect(gapBetween(sides.a.zones[0], sides.b.zones[0]).inches).toBeCloseTo(30, 0);
    expect(turns).toBe(15);
  }
});

test.each([3, 6, 9])('S1.1: about %i squads a side, in at most three commands, all but the last full', (units) => {
  for (const force of upTo(4).flatMap((seed) => Object.values(generate(seed, units).forces))) {
    const sizes = force.map(({ squads }) => squads.length);
    expect(sizes.length).toBeLessThanOrEqual(3);
    expect(sizes.slice(0, -1).filter((size) => size !== 3)).toEqual([]);
    expect(Math.abs(force.flatMap(({ squads }) => squads).length - units)).toBeLessThanOrEqual(units / 3);
  }
});

test('S1.3: all four troops and ratings take the field, and the British are always excellent', () => {
  const squads = usual.flatMap(squadsIn);
  expect(new Set(squads.map(({ troops }) => troops))).toEqual(new Set(TROOPS));
  expect(new Set(squads.map(({ rating }) => rating))).toEqual(new Set(RATINGS));
  expect(squads.filter(({ troops, rating }) => troops === 'british' && rating !== 'excellent')).toEqual([]);
});

test.each(TROOPS)('T5: %s cost more for each step of rating, and for each man', (troops) => {
  const byRating = RATINGS.map((rating) => pointsOf(troops, rating, 4));
  const byMen = [1, 2, 3, 4].map((men) => pointsOf(troops, 'good', men));
  for (const [less, more] of [...neighbours(byRating), ...neighbours(byMen)]) expect(more).toBeGreaterThan(less);
});

test('Bushy Run is one command a side, and opens with no deployment', () => {
  const { sides, forces } = findScenario(RESOURCES, 'bushy-run');
  expect([sides.a.zones, sides.b.zones, forces.a.length, forces.b.length]).toEqual([[], [], 1, 1]);
});
