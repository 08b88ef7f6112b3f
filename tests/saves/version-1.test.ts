// Files as version 1 wrote them. They are never regenerated: every later version must open them whole.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { Match } from '@main/match/match';
import { review } from '@main/match/review';
import { readScenario } from '@main/scenarios/read';
import { playGame } from '@main/simulation/game';
import { BattleStore } from '@main/storage/battles';
import { openDatabase } from '@main/storage/database';
import { loadSettings } from '@main/storage/settings';
import { systemOf } from '@main/systems/registry';
import { describe as inWords } from '@renderer/systems/frontier/log-lines';
import { scratchFolder, think } from '../match/support';

const frozen = (name) => readFileSync(join(import.meta.dirname, 'version-1', name));

function thawed() {
  const file = join(scratchFolder(), 'muster.sqlite');
  writeFileSync(file, gunzipSync(frozen('muster.sqlite.gz')));
  const db = openDatabase(file);
  onTestFinished(() => db.close());
  return { db, store: new BattleStore(db) };
}

test('the database lists its battles and keeps its settings', () => {
  const { db, store } = thawed();
  expect(loadSettings(db)).toMatchObject({ speed: 'fast', textScale: 1.125 });
  expect(store.list()).toMatchObject([
    { id: 2, title: 'The Ford at Sycamore Creek', turn: 3, verdict: null },
    { id: 1, title: 'First Fight: The Cornfields', verdict: { winner: 'a', by: 'break' } },
  ]);
});

test('the finished battle replays, and its log can be read', () => {
  const { store } = thawed();
  expect(review(store, 1, 0).view.losses).toMatchObject({ a: { lost: 0 }, b: { lost: 0 } });
  const { setup, view, log, steps } = review(store, 1, null);
  expect([steps, view.verdict.winner]).toEqual([17, 'a']);
  expect(log.map(({ event }) => inWords(event, setup, view)).at(-1).subject).toBe('Victory: United States');
});

test('the battle in progress resumes mid-card, and plays on against the computer to a verdict', async () => {
  const { store } = thawed();
  const pushes = [];
  const errors = [];
  const match = new Match(
    { store, thinker: { think }, push: (push) => pushes.push(push), logError: (error) => errors.push(error) },
    2,
  );
  expect(pushes).toMatchObject([{ seat: 'a', view: { turn: 3 }, log: { entries: { length: 67 } } }]);
  while (pushes.at(-1).seat) {
    expect(match.act(pushes.at(-1).view.pending[0].id, { type: 'end' })).toBeNull();
    await match.settled();
  }
  expect(errors).toEqual([]);
  expect(store.load(2).snapshot.state.verdict).not.toBeNull();
});

test('the scenario file is read and played', () => {
  const { scenario, problems } = readScenario(frozen('scenario.json'));
  expect(problems).toEqual([]);
  const game = playGame(systemOf(scenario.system), { scenario, players: { a: 'doctrine', b: 'passive' }, seed: 1 });
  expect(game).toMatchObject({ stall: null, bloodless: false });
});
