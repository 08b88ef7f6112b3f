import { describe, expect, test } from 'vitest';
import { startBattle } from '@main/engine/battle';
import { gameOf } from '@main/match/ledger';
import { builtInScenario } from '@main/scenarios/library';
import { checkScenario, readDraft, readScenario } from '@main/scenarios/read';
import { upTo } from '@shared/lists';
import { RESOURCES } from './support';

const lines = ({ problems }) => problems.map(({ field, message }) => `${field}: ${message}`);
const hut = (n) => ({
  kind: 'building',
  id: `hut-${n}`,
  style: 'cabin',
  centre: [10 + (n % 200) * 5, 500 + Math.floor(n / 200) * 5],
  length: 3,
  width: 3,
});

/** Each system's first command, cut down to one unit and repeated, on the largest table. */
function largest(id, units, features = 0) {
  const file = builtInScenario(RESOURCES, id);
  Object.assign(file.table, { width: 1200, height: 1200, terrain: upTo(features).map(hut) });
  for (const [side, y] of Object.entries({ a: 20, b: 1080 })) {
    const [entry] = file.forces[side];
    const list = ['units', 'companies', 'squads'].find((key) => key in entry);
    file.sides[side].zones = [];
    file.forces[side] = upTo(units).map((n) => {
      const own = { id: `${side}-${n}`, at: [20 + (n % 50) * 24, y + Math.floor(n / 50) * 24] };
      return list ? { ...entry, id: `of-${own.id}`, [list]: [{ ...entry[list][0], ...own }] } : { ...entry, ...own };
    });
  }
  return file;
}

describe.each(['first-fight', 'rolica', 'the-stone-wall', 'bushy-run'])('%s', (id) => {
  test('with 250 units a side on a 1,200″ table can be begun', () => {
    const { scenario, problems } = checkScenario(largest(id, 250));
    expect(problems).toEqual([]);
    expect(startBattle(gameOf({ scenario }), 1).state.verdict).toBeNull();
  });

  test('with 251 is refused, before its other faults are looked for', () => {
    const file = { ...largest(id, 250), turns: 'many' };
    const [entry] = file.forces.b;
    (entry.units ?? entry.companies ?? entry.squads ?? file.forces.b).push({});
    expect(lines(checkScenario(file))).toEqual(['forces.b: has 251 units, and the limit is 250 a side']);
  });
});

test('2,000 features are allowed; one more, or a longer table, is refused even as a draft', () => {
  const file = largest('rolica', 1, 2000);
  expect(checkScenario(file).problems).toEqual([]);
  file.table.terrain.push(null);
  file.table.height = 1200.5;
  expect(lines(readDraft(Buffer.from(JSON.stringify(file))))).toEqual([
    'table.height: is 1,200.5″, and the limit for a table is 1,200″',
    'table.terrain: has 2,001 features, and the limit is 2,000',
  ]);
});

test.each([
  ['summary: must have at most 4000 characters', (s) => (s.summary = '\n'.repeat(9e6))],
  ['id: must have at most 60 characters', (s) => (s.id = `${'a-'.repeat(9e6)}!`)],
  ['sides.a.zones[0]: has 9,000 entries, far more than it may', (s) => (s.sides.a.zones = [Array(9000).fill(0)])],
  ['brackets are nested more than 100 deep', (s) => (s.date = upTo(200).reduce((inner) => [inner], []))],
])('a monstrous field is named: %s', (message, change) => {
  const file = largest('rolica', 1);
  change(file);
  expect(lines(readScenario(Buffer.from(JSON.stringify(file))))).toEqual([expect.stringContaining(message)]);
});

test('a file of 20 MB is read, and one byte more is refused', () => {
  const bytes = Buffer.alloc(20 * 2 ** 20 + 1, ' ');
  bytes.write(JSON.stringify(largest('rolica', 1)));
  expect(readScenario(bytes.subarray(0, -1)).problems).toEqual([]);
  expect(lines(readScenario(bytes))).toEqual([': too big for a scenario: over 20 MB']);
});
