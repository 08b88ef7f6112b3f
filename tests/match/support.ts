// A match on a real database, with the computer thinking in this thread.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { beginBattle } from '@main/match/beginning';
import { Match } from '@main/match/match';
import { decide } from '@main/opponent/players';
import { BattleStore } from '@main/storage/battles';
import { openDatabase } from '@main/storage/database';
import { systemOf } from '@main/systems/registry';
import { band, company, party, platoon, scenarioOf, squared } from '../support/frontier';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'muster-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const think = async ({ system, player, setup, view, mind }) =>
  decide(systemOf(system), player, setup, view, mind);

export const inTheOpen = (more = {}) =>
  scenarioOf({
    turns: 3,
    a: [company('blue', [platoon('first', [10, 24])])],
    b: [band('red', [party('heron', [32, 24])])],
    ...more,
  });

/** Side b lies hidden in a wood in the north-east. */
export const ambush = () =>
  inTheOpen({
    terrain: [{ kind: 'woods', outline: squared(24, 2, 40, 14) }],
    b: [band('red', [party('heron', [30, 8])])],
  });

export function matchOf(scenario, { a = 'human', b = 'human', openTable = false, seed = 1, thinker = { think } } = {}) {
  const file = join(scratchFolder(), 'test.sqlite');
  const db = openDatabase(file);
  onTestFinished(() => db.close());
  const store = new BattleStore(db);
  const id = beginBattle(store, scenario, { players: { a, b }, openTable }, seed);
  const pushes = [];
  const errors = [];
  const venue = {
    store,
    thinker,
    push: (push) => pushes.push(JSON.parse(JSON.stringify(push))),
    logError: (error) => errors.push(error),
  };
  const table = {
    db,
    store,
    id,
    pushes,
    errors,
    match: new Match(venue, id),
    get last() {
      return pushes.at(-1);
    },
    saved: () => store.load(id),
    reopen() {
      table.match.close();
      table.match = new Match(venue, id);
    },
    act: (action) => table.match.act(table.last.view.pending[0].id, action),
    march: (unit, to) => table.act({ type: 'move', orders: [{ unit, steps: [{ do: 'march', to }] }] }),
    /** Lifts curtains and ends cards until a side has orders to give. */
    async until(side) {
      await table.match.settled();
      while (table.last.seat !== side) {
        if (table.last.seat) table.act({ type: 'end' });
        else table.match.liftCurtain();
        await table.match.settled();
      }
    },
    async playOut() {
      await table.match.settled();
      while (!table.last.view?.verdict) {
        if (table.last.seat) table.act({ type: 'end' });
        else table.match.liftCurtain();
        await table.match.settled();
      }
    },
  };
  return table;
}
