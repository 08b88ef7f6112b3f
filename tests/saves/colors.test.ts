// A Colors battle as database version 2 wrote it, in the middle of a turn. It is never regenerated.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { Match } from '@main/match/match';
import { BattleStore } from '@main/storage/battles';
import { openDatabase } from '@main/storage/database';
import { blankSheet, deskOf } from '@main/systems/colors/sheet/desk';
import { scratchFolder, think } from '../match/support';

test('the Colors battle resumes between impulses with its orders, and plays on to a verdict', async () => {
  const file = join(scratchFolder(), 'muster.sqlite');
  writeFileSync(file, gunzipSync(readFileSync(join(import.meta.dirname, 'version-2', 'colors.sqlite.gz'))));
  const db = openDatabase(file);
  onTestFinished(() => db.close());
  const store = new BattleStore(db);
  const [pushes, errors] = [[], []];
  const match = new Match(
    { store, thinker: { think }, push: (push) => pushes.push(push), logError: (error) => errors.push(error) },
    1,
  );
  expect(pushes).toMatchObject([{ seat: 'a', view: { turn: 1, impulse: 3, pending: [{ kind: 'adjust' }] } }]);
  const { scenario } = store.load(1);
  async function carryOn() {
    const { view } = pushes.at(-1);
    const sheet = blankSheet(deskOf(scenario, view));
    expect(match.act(view.pending[0].id, { type: 'seal', sheet, through: true })).toBeNull();
    await match.settled();
  }
  const northing = () => pushes.at(-1).view.companies.find(({ id }) => id === 'indiana-d').at[1];
  expect(northing()).toBe(80);
  while (pushes.at(-1).seat) await carryOn();
  expect(northing()).toBe(74);
  expect(errors).toEqual([]);
  expect(store.load(1).snapshot.state.verdict).not.toBeNull();
});
