import { expect, test } from 'vitest';
import { formatJson } from '@main/scenarios/json';
import { readScenario } from '@main/scenarios/read';
import { generate } from '@main/systems/frontier/generate';
import { isOnTable } from '@shared/geometry/ground';
import { upTo } from '@shared/lists';
import { unreachable } from './support';

const usual = upTo(40).map((seed) => generate(seed));
const sized = [1, 1, 2, 2, 3, 5, 6, 8, 9, 12, 17, 24, 40, 60].map((units, seed) => [units, generate(seed, units)]);
const battles = [...usual, ...sized.map(([, battle]) => battle)];
const unitsOf = (force) => force.flatMap(({ units }) => units);

test('every battle passes its check, and reads back as it was written', () => {
  for (const battle of battles) {
    expect(readScenario(Buffer.from(formatJson(battle))), battle.id).toEqual({ scenario: battle, problems: [] });
  }
});

test('the same seed makes the same battle, and another makes another', () => {
  expect(generate(7)).toEqual(usual[7]);
  expect(new Set(usual.map(({ table }) => JSON.stringify(table.terrain))).size).toBe(usual.length);
});

test('the sides average the units asked for, and each is within half of it', () => {
  for (const [units, { forces }] of sized) {
    const counts = [unitsOf(forces.a).length, unitsOf(forces.b).length];
    expect(Math.abs((counts[0] + counts[1]) / 2 - units)).toBeLessThanOrEqual(0.5);
    for (const count of counts) expect(Math.abs(count - units)).toBeLessThanOrEqual(units / 2);
  }
});

test('every objective can be reached', () => {
  for (const battle of battles) expect(unreachable(battle), battle.id).toEqual([]);
  const { table, ...rest } = usual.find(({ table }) => table.terrain.some(({ kind }) => kind === 'river'));
  const unbridged = { ...table, terrain: table.terrain.filter((feature) => !feature.from) };
  expect(unreachable({ ...rest, table: unbridged })).toHaveLength(rest.objectives.length);
});

test('water and the highway run off the table at both ends, and the water has a crossing', () => {
  for (const { id, table } of battles) {
    const runsOff = ({ path }) => !isOnTable(table, [path[0]]) && !isOnTable(table, [path.at(-1)]);
    const water = table.terrain.filter(({ kind }) => kind === 'stream' || kind === 'river');
    expect(water.every(runsOff), id).toBe(true);
    expect(
      table.terrain.some((feature) => feature.kind === 'road' && runsOff(feature)),
      id,
    ).toBe(true);
    expect(
      table.terrain.some((feature) => feature.from),
      id,
    ).toBe(water.length > 0);
  }
});

test('the defender holds an odd number of places, so the attacker must come and a draw is rare', () => {
  for (const { objectives } of battles) {
    expect(objectives.length % 2).toBe(1);
    expect(new Set(objectives.map(({ heldBy, points }) => `${heldBy} ${points}`))).toEqual(new Set(['b 1']));
  }
});

test('platoons attack war parties, are attacked by them, and fight each other', () => {
  const matchUps = new Set(usual.map(({ forces }) => `${forces.a[0].kind} v ${forces.b[0].kind}`));
  expect([...matchUps].sort()).toEqual(['company v company', 'company v war-band', 'war-band v company']);
});

test('no two units, commands or objectives share a name', () => {
  for (const { id, forces, objectives } of battles) {
    const commands = [...forces.a, ...forces.b];
    const names = [...commands, ...unitsOf(commands), ...objectives].map(({ name }) => name);
    expect(new Set(names).size, id).toBe(names.length);
  }
});
