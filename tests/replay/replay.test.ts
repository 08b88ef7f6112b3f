import { expect, test } from 'vitest';
import { Replays } from '@main/match/replay';
import { review } from '@main/match/review';
import { ambush, matchOf } from '../match/support';

const replaysOf = (table) => new Replays(table.store, () => table.match.atTable);

/** All that a viewer's replay hands the page. */
function filmOf(table, viewer) {
  const replays = replaysOf(table);
  const recording = replays.open(table.id, viewer);
  return { ...recording, views: recording.lines.map((_, step) => replays.view(table.id, recording.viewer, step)) };
}

test('against the computer, an unfinished battle shows only the player’s own view', async () => {
  const table = matchOf(ambush(), { b: 'passive' });
  await table.until('a');
  const film = filmOf(table, null);
  expect(film).toMatchObject({ viewer: 'a', viewers: ['a'], finished: false, actions: null });
  expect(JSON.stringify(film)).not.toContain('heron');
  for (const viewer of ['b', 'open']) {
    expect(() => replaysOf(table).open(table.id, viewer)).toThrow('only what your side saw');
    expect(() => replaysOf(table).view(table.id, viewer, 0)).toThrow('only what your side saw');
  }
  expect(() => replaysOf(table).view(table.id, 'a', film.lines.length)).toThrow('no step');
});

test('in hot-seat it is for the player who has the table, and for no one while the curtain is due', async () => {
  const table = matchOf(ambush());
  const replays = replaysOf(table);
  expect(() => replays.open(table.id, null)).toThrow('who has the table');
  await table.until('b');
  expect(replays.open(table.id, null).viewers).toEqual(['b']);
  expect(() => replays.open(table.id, 'a')).toThrow('only what your side saw');
  while (table.last.seat === 'b') table.act({ type: 'end' });
  expect(() => replays.view(table.id, 'b', 0)).toThrow('who has the table');
  table.match.liftCurtain();
  expect(() => replays.view(table.id, 'b', 0)).toThrow('only what your side saw');
});

test('an open table may be seen in any view', () => {
  expect(filmOf(matchOf(ambush(), { openTable: true }), null).viewers).toEqual(['a', 'b', 'open']);
});

test('a side’s replay is the same, however many moves the hidden enemy made', async () => {
  const [still, restless] = await Promise.all(
    [
      [],
      [
        [29.5, 8],
        [29, 8],
      ],
    ].map(async (moves) => {
      const table = matchOf(ambush());
      await table.until('b');
      for (const to of moves) expect(table.march('heron', to)).toBeNull();
      await table.until('a');
      return { film: filmOf(table, 'a'), actions: table.saved().steps.length };
    }),
  );
  expect(restless.actions).toBe(still.actions + 2);
  expect(restless.film).toEqual(still.film);
});

test('a finished battle has every view, and with everything shown each step is as it is reviewed', async () => {
  const table = matchOf(ambush(), { b: 'doctrine' });
  await table.playOut();
  const [open, own] = [filmOf(table, null), filmOf(table, 'a')];
  expect(open.lines).toHaveLength(table.saved().steps.length);
  for (const [step, view] of open.views.entries()) {
    const reviewed = review(table.store, table.id, step);
    expect({ ...view, pending: null }).toEqual({ ...reviewed.view, pending: null });
    expect(open.log.slice(0, open.lines[step])).toEqual(reviewed.log);
  }
  expect(own.views.at(-1)).toEqual(table.last.view);
  expect(own.actions.at(-1)).toBe(open.actions.at(-1));
});
