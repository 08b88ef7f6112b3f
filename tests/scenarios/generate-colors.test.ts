import { expect, test } from 'vitest';
import { offerOf, quickBattle } from '@main/quick-battle/battle';
import { readCode } from '@main/quick-battle/code';
import { checkScenario } from '@main/scenarios/read';
import { generate, quick } from '@main/systems/colors/generate';
import { musterRegiment } from '@main/systems/colors/muster';
import { groundOf, isOnTable, obstaclesOn } from '@shared/geometry/ground';
import { relativeTo, step } from '@shared/geometry/point';
import { areWithin, contains } from '@shared/geometry/polygon';
import { sum, upTo } from '@shared/lists';
import { footprintOf } from '@shared/systems/colors/shapes';

const usual = upTo(16).map((seed) => generate(seed));
const footOf = (force) => force.flatMap(({ companies }) => companies).filter(({ arm }) => arm === 'foot');
const lineOf = ({ table, forces }, side) => musterRegiment(groundOf(table), side, forces[side][0], null).companies;
const isWalled = ({ table }) => table.terrain.some(({ kind }) => kind === 'wall');

test('C1.1: the usual battle is a regiment a side on 144″ by 108″, with its officers and no river', () => {
  for (const { id, table, forces } of usual) {
    expect([table.width, table.height], id).toEqual([144, 108]);
    expect(table.terrain.map(({ kind }) => kind)).not.toContain('river');
    for (const force of [forces.a, forces.b]) {
      expect(force[0].companies).toEqual(footOf(force));
      expect(force[0].companies.length, id).toBeGreaterThanOrEqual(6);
      expect(force[0].name).toMatch(/^\d+(st|nd|rd|th) [A-Z]/);
      expect(force[0].staff).toHaveLength(5);
      for (const { men, leaders } of footOf(force))
        expect([men >= 25, men <= 50, leaders.length]).toEqual([true, true, 4]);
    }
  }
});

test('T5, C8.1: the lines are 90″ apart, with room for a reserve behind each', () => {
  const gaps = usual.map(({ forces: { a, b }, sides }) => {
    for (const [{ at, facing }, { zones }] of [
      [a[0], sides.a],
      [b[0], sides.b],
    ]) {
      expect(contains(zones[0], step(at, facing, -22))).toBe(true);
    }
    return Math.floor(relativeTo(a[0], b[0].at)[0]);
  });
  expect(new Set(gaps)).toEqual(new Set([90]));
});

test('T2, T5: a defender with a wall stands within 1″ behind it, and has about two-thirds of the points', () => {
  const walled = usual.filter(isWalled);
  expect(walled.length).toBeGreaterThan(1);
  for (const battle of walled) {
    const line = lineOf(battle, 'b');
    const covered = line.filter(
      ({ at, facing }) => obstaclesOn(groundOf(battle.table), at, step(at, facing, 1)).length > 0,
    );
    expect(covered.length, battle.id).toBeGreaterThanOrEqual(line.length - 1);
    const { levies } = offerOf(quick, { seed: usual.indexOf(battle) });
    expect(levies.b.budget).toBeLessThan(0.8 * levies.a.budget);
  }
});

test('T4.2: the defender’s line stands in every place, and the attacker’s in none', () => {
  for (const battle of usual) {
    for (const { at, radius } of battle.objectives) {
      const isIn = (company) => areWithin(footprintOf(company), [at], radius);
      expect([lineOf(battle, 'a').some(isIn), lineOf(battle, 'b').some(isIn)], battle.id).toEqual([false, true]);
    }
  }
});

test.each([2, 37, 100])('%i companies a side stand on the table, in regiments of at most ten', (units) => {
  for (const posture of ['attack', 'defend']) {
    const battle = quickBattle(quick, { seed: units, units, posture });
    expect(checkScenario(battle).problems).toEqual([]);
    expect(Math.abs(footOf(battle.forces.a).length - units)).toBeLessThanOrEqual(units / 4);
    expect(
      isOnTable(
        battle.table,
        battle.objectives.map(({ at }) => at),
      ),
    ).toBe(true);
  }
});

test('better grades and weapons cost more, so the same budget buys fewer men', () => {
  const { troops } = offerOf(quick, { seed: 1, list: 'late-war', army: 'union' }).levies.a;
  const [rifles, repeaters] = ['rifles', 'repeaters'].map((id) => troops.find((troop) => troop.id === id).points);
  for (const byGrade of rifles) expect(byGrade).toEqual([...new Set(byGrade)].sort((a, b) => a - b));
  expect(repeaters[0][3]).toBeGreaterThan(rifles[0][3]);
  const menOf = (grade) =>
    usual
      .filter(({ forces }) => forces.a.length === 1 && forces.a[0].grade === grade)
      .map(({ forces }) => sum(footOf(forces.a).map(({ men }) => men)));
  expect(Math.min(...menOf('green'))).toBeGreaterThan(Math.max(...menOf('grizzled-veteran')));
  expect([menOf('green').length, menOf('grizzled-veteran').length]).not.toContain(0);
});

test('a code carries a size of 100, and guns are limited in Colors’ own words', () => {
  expect(readCode([quick], 'C21A100-7').units).toBe(100);
  const gun = { troop: 'gun', traits: ['8', 'veteran'] };
  expect(() => quickBattle(quick, { seed: 1, forces: { a: [gun] } })).toThrow(
    'Guns may be a fifth of a force at most: 0 of 1',
  );
});
