// Files as version 1 wrote them. They are never regenerated: every later version must open them whole.
import { expect, test } from 'vitest';
import { review } from '@main/match/review';
import { readScenario } from '@main/scenarios/read';
import { playGame } from '@main/simulation/game';
import { loadSettings } from '@main/storage/settings';
import { systemOf } from '@main/systems/registry';
import { describe as inWords } from '@renderer/systems/frontier/log-lines';
import { frozen, opened, resumed, thawed } from './support';

test('the database lists its battles and keeps its settings', () => {
  const { db, store } = opened(thawed('version-1'));
  expect(loadSettings(db)).toMatchObject({ speed: 'fast', textScale: 1.125 });
  expect(store.list()).toMatchObject([
    { id: 2, title: 'The Ford at Sycamore Creek', turn: 3, verdict: null },
    { id: 1, title: 'First Fight: The Cornfields', verdict: { winner: 'a', by: 'break' } },
  ]);
});

test('the finished battle replays, and its log can be read', () => {
  const { store } = opened(thawed('version-1'));
  expect(review(store, 1, 0).view.losses).toMatchObject({ a: { lost: 0 }, b: { lost: 0 } });
  const { setup, view, log, steps } = review(store, 1, null);
  expect([steps, view.verdict.winner]).toEqual([17, 'a']);
  expect(log.map(({ event }) => inWords(event, setup, view)).at(-1).subject).toBe('Victory: United States');
});

test('the battle in progress resumes mid-card, and plays on against the computer to a verdict', async () => {
  const { store } = opened(thawed('version-1'));
  const { match, pushes, errors } = resumed(store, 2);
  expect(pushes).toMatchObject([{ seat: 'a', view: { turn: 3 }, log: { entries: { length: 67 } } }]);
  while (pushes.at(-1).seat) {
    expect(match.act(pushes.at(-1).view.pending[0].id, { type: 'end' })).toBeNull();
    await match.settled();
  }
  expect(errors).toEqual([]);
  expect(store.load(2).snapshot.state.verdict).not.toBeNull();
});

test('the scenario file is read and played', () => {
  const { scenario, problems } = readScenario(frozen('version-1', 'scenario.json'));
  expect(problems).toEqual([]);
  const game = playGame(systemOf(scenario.system), { scenario, players: { a: 'doctrine', b: 'passive' }, seed: 1 });
  expect(game).toMatchObject({ stall: null, bloodless: false });
});
