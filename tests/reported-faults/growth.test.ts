// "The game slows as the battle goes on". Work is counted, not timed.
import { expect, test, vi } from 'vitest';
import { seededDice, streamOf, pickFrom } from '@main/engine/dice';
import { systemOf } from '@main/systems/registry';
import { sum } from '@shared/lists';
import { matchOf } from '../match/support';
import { hold } from '../opponent/watch';
import { firefights } from '../replay/fields';
import { across } from '../support/colors';

const TURNS = 18;

/** The sides march about with a river between them and out of range, so the last turns are as busy as the first. */
const apart = ({ table, forces, ...scenario }) => ({
  ...scenario,
  table: { ...table, width: 400, terrain: [across('river', 170, { width: 30 })] },
  objectives: [{ ...hold([300, 24]), scored: 'each-turn' }],
  forces: {
    a: forces.a,
    b: JSON.parse(JSON.stringify(forces.b), (key, value) => (key === 'at' ? [value[0] + 320, value[1]] : value)),
  },
});

/** Counts each look at a step of the battle's history, and each statement sent to the database. */
function metered(table) {
  const { store, db } = table;
  const load = store.load.bind(store);
  let stepsRead = 0;
  const counting = { get: (steps, key) => (typeof key === 'string' && /^\d/.test(key) && stepsRead++, steps[key]) };
  store.load = (id) => ((battle) => ({ ...battle, steps: new Proxy(battle.steps, counting) }))(load(id));
  table.reopen();
  const prepare = vi.spyOn(db, 'prepare');
  const snapshot = db.prepare('SELECT length(state) + length(minds) FROM snapshots').pluck();
  const saved = db.prepare('SELECT sum(length(reports) + length(patch)) FROM steps').pluck();
  const totals = () => ({
    stepsRead,
    statements: prepare.mock.calls.length,
    bytesAdded: saved.get(),
  });
  return { totals, snapshotBytes: () => snapshot.get() };
}

test.each(firefights(TURNS).map(apart))(
  'in $system, a late action costs no more than an early one',
  async (scenario) => {
    const table = matchOf(scenario, { b: 'doctrine' });
    await table.match.settled();
    const { totals, snapshotBytes } = metered(table);
    const chooser = seededDice(streamOf(1, 'growth'));
    const { rules } = systemOf(scenario.system);

    /** The mean for an action, by either side, from now until that turn. */
    async function costsUntil(turn) {
      const [before, from] = [totals(), table.pushes.length];
      while (table.last.view.turn < turn) {
        expect(table.act(pickFrom(chooser, rules.candidates(table.last.setup, table.last.view)))).toBeNull();
        await table.match.settled();
      }
      const pushes = table.pushes.slice(from);
      return {
        ...Object.fromEntries(
          Object.entries(totals()).map(([what, total]) => [what, (total - before[what]) / pushes.length]),
        ),
        bytesPushed: sum(pushes.map((push) => JSON.stringify(push).length)) / pushes.length,
        snapshotBytes: snapshotBytes(),
      };
    }

    const early = await costsUntil(TURNS / 3);
    await costsUntil((2 * TURNS) / 3);
    const late = await costsUntil(TURNS);
    expect(table.errors).toEqual([]);
    // Whatever grew with the history would be three times as much by now, or more.
    for (const [what, cost] of Object.entries(late)) expect(cost, what).toBeLessThan(early[what] * 1.5);
  },
);
