// "Undo takes back the report but not the effect".
import { expect, test } from 'vitest';
import { seededDice, streamOf } from '@main/engine/dice';
import { matchOf } from '../match/support';
import { firefights } from '../replay/fields';
import { actAtRandom, fixturesOf, SYSTEM_IDS } from './support';

/** What is saved and what the page holds, but for the decision's id, which undo renews. */
function standingOf({ saved, pushes, last }) {
  const { snapshot, steps } = saved();
  const log = pushes.reduce((held, { log: { from, entries } }) => [...held.slice(0, from), ...entries], []);
  const { view, options } = last;
  return {
    state: { ...snapshot.state, decision: 0 },
    steps,
    log,
    view: { ...view, pending: view.pending.length },
    options,
  };
}

test.each(SYSTEM_IDS)('in %s, undo restores the table, the log and the save, and redo the same', (system) => {
  const scenario = system === 'colors' ? fixturesOf(system)[0] : firefights(20).find((each) => each.system === system);
  const table = matchOf(scenario, { openTable: true });
  // Colors suggests no way of setting up, and in it nothing else can be undone: a sealed sheet is final.
  const given = system === 'colors' ? [{ type: 'deploy', unit: 'woodsmen', at: [32, 24], facing: 180 }] : [];
  const chooser = seededDice(streamOf(1, 'undo'));
  let undone = 0;
  while (undone < (system === 'colors' ? 1 : 3)) {
    const before = standingOf(table);
    if (given.length > 0) expect(table.act(given.pop())).toBeNull();
    else actAtRandom(table, chooser);
    if (!table.last.canUndo) continue;
    const after = standingOf(table);
    table.match.undo();
    expect(standingOf(table)).toEqual(before);
    table.match.redo();
    expect(standingOf(table)).toEqual(after);
    if (system === 'colors' || after.log.length > before.log.length) undone++;
  }
  const { snapshot, steps } = table.saved();
  expect(table.store.stateAfter(table.id, steps.length - 1)).toEqual(snapshot.state);
});
