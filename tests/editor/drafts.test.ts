import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { builtInScenario } from '@main/scenarios/library';
import { readScenario } from '@main/scenarios/read';
import { SYSTEMS } from '@main/systems/registry';
import { RESOURCES } from '../scenarios/support';
import { editorOf } from './support';

const TERMS = { players: { a: 'human', b: 'human' }, openTable: true };
const TRACING = { at: [1, 2], width: 30, opacity: 0.5 };
const IMAGE = 'data:image/png;base64,AAAA';
const FIRST_FIGHT = { kind: 'built-in', id: 'first-fight' };

const fileOf = (bytes) => ({ kind: 'file', name: 'mine.json', base64: Buffer.from(bytes).toString('base64') });
const play = (ask, id) => ask('battle.create', { source: { kind: 'draft', id }, terms: TERMS, switches: {}, seed: 1 });

test.each(SYSTEMS.map(({ rules }) => rules.id))('a blank %s draft lacks only its troops', async (system) => {
  const { ask, begin } = editorOf();
  const { draft, scenario } = await begin({ kind: 'blank', system });
  expect(scenario).toMatchObject({
    objectives: [],
    table: { scenery: [] },
    sides: { a: { zones: [], breaksAt: 0.5 } },
  });
  expect(Object.keys(scenario.switches)).not.toEqual([]);
  const faults = (await ask('draft.check', { scenario })).filter(({ warning }) => !warning);
  expect(faults.map(({ field }) => field)).toEqual(['forces.a', 'forces.b']);
  await expect(play(ask, draft)).rejects.toThrow(/cannot be played yet. The .* side has no troops/);
  expect(await ask('drafts.list')).toMatchObject([{ id: draft, system, playable: false }]);
  expect((await ask('draft.check', { scenario })).at(-1).message).toMatch(/^The .* side has no briefing\.$/);
  const file = fileOf(readFileSync(await ask('draft.export', { draft })));
  for (const n of [2, 3])
    expect((await begin(file)).scenario).toEqual({
      ...scenario,
      id: `untitled-battle-${n}`,
      title: `Untitled battle (${n})`,
    });
});

test.each(SYSTEMS.map(({ rules }) => rules.id))(
  'a generated %s battle is exported, imported and played',
  async (system) => {
    const { ask, begin } = editorOf();
    const { draft, scenario } = await begin({ kind: 'generated', system, seed: 3, units: 3 });
    const bytes = readFileSync(await ask('draft.export', { draft }));
    expect(readScenario(bytes).scenario).toEqual(scenario);
    expect(bytes.toString()).not.toMatch(/^\s*-?[\d.]+,?$/m);
    await ask('draft.delete', { draft });
    const imported = await begin(fileOf(bytes));
    expect(imported.scenario).toEqual(scenario);
    expect(await play(ask, imported.draft)).toBe(1);
  },
);

test('a copy of a lesson is no lesson, and its id follows its title', async () => {
  const { ask, begin } = editorOf();
  const lesson = { ...builtInScenario(RESOURCES, 'first-fight'), title: 'First Fight', guided: true };
  const { draft, scenario } = await begin(fileOf(JSON.stringify(lesson)));
  expect(scenario).toEqual({ ...lesson, id: 'first-fight-edited', guided: false });
  for (const [title, name] of [
    ['Réaume’s <b>Farm</b>!', 'reaumes-b-farm-b.json'],
    ['関ヶ原', 'scenario.json'],
  ]) {
    await ask('draft.save', { draft, scenario: { ...scenario, title }, tracing: null });
    const file = await ask('draft.export', { draft });
    expect(basename(file)).toBe(name);
    expect(readScenario(readFileSync(file)).scenario).toMatchObject({ title, id: basename(name, '.json') });
  }
});

test('a file with a unit off the table opens to be mended, and one with a misspelt field does not', async () => {
  const { ask, begin } = editorOf();
  const file = builtInScenario(RESOURCES, 'first-fight');
  file.forces.a[0].units[0].at = [-9, 5];
  const { scenario } = await begin(fileOf(JSON.stringify(file)));
  expect(await ask('draft.check', { scenario })).toMatchObject([{ field: 'forces.a[0].units[0].at' }]);
  await expect(begin(fileOf(JSON.stringify({ ...file, trns: 3 })))).rejects.toThrow(/^mine.json: trns: .* "turns"/);
  expect(await ask('drafts.list')).toHaveLength(1);
});

test('a draft keeps its picture through a save and a copy, until it is deleted', async () => {
  const { ask, begin } = editorOf();
  const { draft, scenario } = await begin(FIRST_FIGHT);
  await ask('draft.set-image', { draft, image: IMAGE });
  await ask('draft.save', { draft, scenario: { ...scenario, title: 'Mine' }, tracing: TRACING });
  await expect(ask('draft.set-image', { draft, image: 'map.png' })).rejects.toThrow('not a picture');
  const copy = await begin({ kind: 'draft', id: draft });
  await ask('draft.delete', { draft });
  expect(await ask('draft.open', { draft: copy.draft })).toMatchObject({ image: IMAGE, tracing: TRACING });
  expect(await ask('drafts.list')).toMatchObject([{ title: 'Mine (copy)', playable: true }]);
  await expect(ask('draft.save', { draft, scenario, tracing: null })).rejects.toThrow('no longer in the list');
});

test.each([
  ['table: is missing', (s) => delete s.table],
  ['forces.a[0].units: must be a list', (s) => (s.forces.a[0].units = null)],
  ['system: must be one of', (s) => (s.system = 'chess')],
  ['outline: must have at least 3', (s) => s.table.terrain.push({ kind: 'woods', outline: [[1, 1]] })],
  ['at[0]: must be a number', (s) => (s.forces.a[0].units[0].at = [NaN, 1])],
])('what could not be opened again is not saved: %s', async (cause, change) => {
  const { ask, begin } = editorOf();
  const { draft, scenario } = await begin(FIRST_FIGHT);
  const broken = structuredClone(scenario);
  change(broken);
  await expect(ask('draft.save', { draft, scenario: broken, tracing: null })).rejects.toThrow(cause);
  expect((await ask('draft.open', { draft })).scenario).toEqual(scenario);
});

test('a draft just past a limit is saved and marked, but not exported', async () => {
  const { ask, begin } = editorOf();
  const { draft, scenario } = await begin({ kind: 'built-in', id: 'rolica' });
  const unit = { ...scenario.forces.a[0], arrives: { card: 'flank' } };
  scenario.forces.a = Array.from({ length: 251 }, (_, n) => ({ ...unit, id: `u${n}` }));
  await ask('draft.save', { draft, scenario, tracing: null });
  expect(await ask('draft.check', { scenario })).toEqual([
    { field: 'forces.a', message: 'The British side has 251 units, and the limit is 250 a side.' },
  ]);
  await expect(ask('draft.export', { draft })).rejects.toThrow('the limit is 250 a side');
});
