// A Colors battle as database version 2 wrote it, in the middle of a turn. It is never regenerated.
import { expect, test } from 'vitest';
import { blankSheet, deskOf } from '@main/systems/colors/sheet/desk';
import { opened, resumed, thawed } from './support';

test('the Colors battle resumes between impulses with its orders, and plays on to a verdict', async () => {
  const { store } = opened(thawed('version-2', 'colors.sqlite.gz'));
  const { match, pushes, errors } = resumed(store, 1);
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
