import { expect, test } from 'vitest';
import { ambush, inTheOpen, matchOf } from './support';

const apartFromDecision = (battle) => ({
  ...battle,
  snapshot: { ...battle.snapshot, state: { ...battle.snapshot.state, decision: 0 } },
});

test('undo takes back the effect, the log line and the saved step, and redo restores them', async () => {
  const table = matchOf(inTheOpen(), { b: 'passive' });
  await table.until('a');
  const before = table.saved();
  const lines = table.last.log.from + table.last.log.entries.length;
  expect(table.march('first', [11, 24])).toBeNull();
  const after = table.saved();
  expect(after.snapshot.state.units[0].at).toEqual([11, 24]);

  table.match.undo();
  expect(apartFromDecision(table.saved())).toEqual(apartFromDecision(before));
  expect(table.last).toMatchObject({ log: { from: lines, entries: [] }, canUndo: false, canRedo: true });

  table.match.redo();
  expect(apartFromDecision(table.saved())).toEqual(apartFromDecision(after));
  expect(table.store.stateAfter(table.id, after.steps.length - 1)).toEqual(table.saved().snapshot.state);
});

test('a late click on a decision that was undone is harmless', async () => {
  const table = matchOf(inTheOpen(), { b: 'passive' });
  await table.until('a');
  const decision = table.last.view.pending[0].id;
  table.march('first', [11, 24]);
  table.match.undo();
  expect(table.match.act(decision, { type: 'end' }).code).toBe('stale');
});

test('undo never crosses a roll', async () => {
  const table = matchOf(inTheOpen(), { b: 'passive' });
  await table.until('a');
  table.march('first', [10.25, 24]);
  expect(table.last.canUndo).toBe(true);
  expect(table.act({ type: 'fire', unit: 'first', target: 'heron', ips: 6 })).toBeNull();
  const fired = table.saved();
  table.match.undo();
  expect(table.last.canUndo).toBe(false);
  expect(table.saved()).toEqual(fired);
});

test('undo never crosses a move that could have found someone, even if it found no one', async () => {
  const scenario = ambush();
  scenario.forces.a[0].units[0].at = [38, 19];
  scenario.forces.a[0].units[0].facing = 270;
  const table = matchOf(scenario, { b: 'passive' });
  await table.until('a');
  const isFinal = (goal) =>
    table.match.preview({ type: 'drag', units: ['first'], waypoints: [goal], keepFacing: false }).final;
  expect([isFinal([38, 18.5]), isFinal([38, 16])]).toEqual([false, true]);
  expect(table.march('first', [38, 18.5])).toBeNull();
  expect(table.last.canUndo).toBe(true);
  expect(table.march('first', [38, 16])).toBeNull();
  expect(table.last.view.enemyHidden).toBe(true);
  expect(table.last.canUndo).toBe(false);
});

test('a new action forgets what could have been redone', async () => {
  const table = matchOf(inTheOpen(), { b: 'passive' });
  await table.until('a');
  table.march('first', [11, 24]);
  table.match.undo();
  table.march('first', [10.5, 24]);
  expect(table.last.canRedo).toBe(false);
});
