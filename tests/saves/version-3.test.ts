// A database as version 3 wrote it. It is never regenerated: every later version must open it whole.
import { expect, test } from 'vitest';
import { editorOf } from '../editor/support';
import { opened, resumed, thawed } from './support';

test('the drafts open, one with its tracing, and that one can be changed and played', async () => {
  const { ask } = editorOf(thawed('version-3'));
  const cards = await ask('drafts.list');
  expect(cards).toMatchObject([
    { title: 'Untitled battle', system: 'colors', playable: false },
    { title: 'Heron Creek', system: 'frontier', playable: true },
  ]);
  const draft = cards[1].id;
  const { scenario, tracing, image } = await ask('draft.open', { draft });
  expect(tracing).toEqual({ at: [2, 3], width: 60, opacity: 0.4 });
  expect(image).toMatch(/^data:image\/png;base64,iVBOR.*ggg==$/);
  await ask('draft.save', { draft, scenario: { ...scenario, turns: 7 }, tracing });
  const terms = { players: { a: 'human', b: 'human' }, openTable: true };
  await ask('battle.create', { source: { kind: 'draft', id: draft }, terms, switches: {}, seed: 1 });
  expect(await ask('battles.list')).toContainEqual(expect.objectContaining({ id: 2, title: 'Heron Creek', turns: 7 }));
});

test('the battle still waits for the dice of its volley, takes them, and plays on to a verdict', async () => {
  const { store } = opened(thawed('version-3'));
  const { match, pushes, errors } = resumed(store, 1);
  const { roll } = pushes.at(-1);
  expect(roll).toMatchObject({ unit: 'first', faces: 10 });
  match.throwDice(roll.id, Array(roll.count).fill(7));
  for (await match.settled(); !pushes.at(-1).view.verdict; await match.settled()) {
    const { roll: next, view } = pushes.at(-1);
    if (next) match.throwDice(next.id, 'all');
    else expect(match.act(view.pending[0].id, { type: 'end' })).toBeNull();
  }
  const events = store.load(1).steps.flatMap(({ reports }) => reports.map(({ event }) => event));
  expect(events.find(({ type }) => type === 'volley').dice).toEqual(Array(roll.count).fill(7));
  expect(errors).toEqual([]);
});
