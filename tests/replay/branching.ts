// Battles on a real store, played on from their middles.
import { expect, onTestFinished } from 'vitest';
import { pendingOf, viewOf } from '@main/engine/battle';
import { beginBattle } from '@main/match/beginning';
import { branch } from '@main/match/branch';
import { gameOf } from '@main/match/ledger';
import { Match } from '@main/match/match';
import { decide, newMind } from '@main/opponent/players';
import { BattleStore } from '@main/storage/battles';
import { openDatabase } from '@main/storage/database';
import { systemOf } from '@main/systems/registry';
import { think } from '../match/support';

export const SEATINGS = [
  { a: 'human', b: 'doctrine' },
  { a: 'doctrine', b: 'human' },
  { a: 'human', b: 'human' },
];

export function newStore() {
  const db = openDatabase(':memory:');
  onTestFinished(() => db.close());
  return new BattleStore(db);
}

/** A human plays as doctrine would, from what is pushed to his screen. Returns the pushes. */
async function playOut(store, id) {
  const pushes = [];
  const errors = [];
  const match = new Match(
    { store, thinker: { think }, push: (push) => pushes.push(push), logError: (error) => errors.push(error) },
    id,
  );
  const minds = { a: newMind(1, 'a', 'doctrine'), b: newMind(1, 'b', 'doctrine') };
  for (await match.settled(); !pushes.at(-1).view?.verdict; await match.settled()) {
    const { type, seat, setup, view, handOver } = pushes.at(-1);
    if (errors.length > 0) throw errors[0];
    if (!seat) {
      expect(type === 'curtain' || handOver, 'someone is wanted').toBeTruthy();
      match.liftCurtain();
      continue;
    }
    const module = systemOf(setup.system);
    const answer = decide(module, 'doctrine', setup, view, minds[seat]);
    minds[seat] = answer.mind;
    expect(match.act(view.pending[0].id, answer.action)).toBeNull();
  }
  expect(errors).toEqual([]);
  return pushes;
}

export async function finished(store, scenario, players, seed = 1) {
  const id = beginBattle(store, scenario, { players, openTable: false }, seed);
  await playOut(store, id);
  return id;
}

const isGenerals = ({ event }) => ['temperament', 'plan'].includes(event.type);
const historyOf = (steps) => steps.map(({ side, reports }) => [side, reports.filter((report) => !isGenerals(report))]);

/** Branches, plays to a verdict, and checks what holds of every such battle. */
export async function playOn(store, id, step, players, seed = step) {
  const original = store.load(id);
  const game = gameOf(original);
  const child = branch(store, id, step, { players, openTable: false }, 1000 + seed);
  const [before, opening] = [store.stateAfter(id, step), store.load(child)];
  const { state } = opening.snapshot;
  expect(state.rolls).not.toEqual(before.rolls);
  expect(state.draws).not.toEqual(before.draws);
  expect(pendingOf(game, state)).not.toEqual([]);
  expect(viewOf(game, state, 'open').losses).toEqual(viewOf(game, before, 'open').losses);
  expect(historyOf(opening.steps)).toEqual(historyOf(original.steps.slice(0, step + 1)));

  const pushes = await playOut(store, child);
  const { steps, snapshot } = store.load(child);
  expect(store.stateAfter(child, steps.length - 1)).toEqual(snapshot.state);
  expect(store.stateAfter(child, step)).toEqual(state);
  const generals = steps.flatMap(({ reports }) => reports.filter(isGenerals).map(({ event }) => event));
  expect(generals.filter(({ side }) => players[side] === 'human')).toEqual([]);
  const told = generals.filter(({ type }) => type === 'temperament');
  expect(told.length).toBeLessThan(2);
  for (const { side, temperament } of told)
    expect(temperament).toBe(newMind(1000 + seed, side, players[side]).temperament);
  expect(store.load(id)).toEqual(original);
  return { child, pushes };
}
