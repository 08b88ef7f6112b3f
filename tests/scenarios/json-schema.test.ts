import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { scenarioJsonSchema } from '@main/scenarios/json-schema';
import { checkScenario } from '@main/scenarios/read';
import { RESOURCES } from './support';

const read = (...path) => JSON.parse(readFileSync(join(RESOURCES, ...path), 'utf8'));
const published = read('scenario.schema.json');
const validate = new Ajv({ strict: true, code: { optimize: false } }).compile(published);

test('it is up to date: npm run -s muster -- schema > resources/scenario.schema.json', () => {
  expect(published).toEqual(scenarioJsonSchema());
});

test('it accepts every built-in scenario', () => {
  const names = readdirSync(join(RESOURCES, 'scenarios')).filter((name) => name.endsWith('.json'));
  expect(names.length).toBeGreaterThan(17);
  expect(names.filter((name) => !validate(read('scenarios', name)))).toEqual([]);
});

test.each([
  ['a link to the schema', true, (s) => (s.$schema = './scenario.schema.json')],
  ['no switches', true, (s) => delete s.switches],
  ['a newer version', false, (s) => (s.version = 2)],
  ['no title', false, (s) => delete s.title],
  ['a misspelt field', false, (s) => (s.forces.a[0].facign = 90)],
  ['another system’s forces', false, (s) => (s.system = 'squads')],
  ['an unknown terrain', false, (s) => (s.table.terrain[0].kind = 'lava')],
  ['a point with one number', false, (s) => (s.forces.a[0].at = [1])],
  ['a point with three', false, (s) => (s.forces.a[0].at = [1, 2, 3])],
  ['a table too long', false, (s) => (s.table.width = 1201)],
  ['an empty force', false, (s) => (s.forces.b = [])],
  ['an id with a space', false, (s) => (s.id = 'my battle')],
])('it agrees with the game on a file with %s', (_, sound, change) => {
  const file = read('scenarios', 'rolica.json');
  change(file);
  expect([validate(file), checkScenario(file).scenario !== null]).toEqual([sound, sound]);
});
