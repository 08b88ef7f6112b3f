import { expect, test } from 'vitest';
import { beginBattle, rematch } from '@main/match/beginning';
import { branch } from '@main/match/branch';
import { upTo } from '@shared/lists';
import { inTheOpen } from '../match/support';
import { finished, newStore, playOn, SEATINGS } from './branching';
import { firefights } from './fields';

const [SOLO, SWAPPED, HOT_SEAT] = SEATINGS;
const terms = (players) => ({ players, openTable: false });

test.each(firefights(2))('a battle of $system is played on from any point, by any players', async (scenario) => {
  const store = newStore();
  for (const [index, players] of [SOLO, HOT_SEAT].entries()) {
    const id = await finished(store, scenario, players);
    const last = store.load(id).steps.length - 1;
    for (const part of upTo(3)) await playOn(store, id, Math.floor((part * last) / 3), SEATINGS[(part + index) % 3]);
  }
});

test('in Colors a sealed sheet is torn up, so that a player who takes the computer’s side writes his own', async () => {
  const store = newStore();
  const id = await finished(store, firefights(1)[2], SOLO);
  expect(store.stateAfter(id, 1).sealed.b).not.toBeNull();
  const { pushes } = await playOn(store, id, 1, SWAPPED);
  expect(pushes.find(({ seat }) => seat).view).toMatchObject({ turn: 1, pending: [{ side: 'b', kind: 'orders' }] });
});

test('in hot-seat each player gets his briefing behind the curtain, though his side has acted before', async () => {
  const store = newStore();
  const id = await finished(store, firefights(4)[0], SOLO);
  const step = Math.max(...['a', 'b'].map((side) => store.load(id).steps.findIndex((each) => each.side === side)));
  const { pushes } = await playOn(store, id, step, HOT_SEAT);
  expect(pushes[0].type).toBe('curtain');
  expect(pushes.flatMap(({ recap, seat }) => (recap?.briefing ? seat : [])).sort()).toEqual(['a', 'b']);
});

test('it is told apart in the list, outlives its original, and its rematch is a battle like any other', async () => {
  const store = newStore();
  const id = await finished(store, inTheOpen({ turns: 2 }), SOLO);
  const child = branch(store, id, 1, terms(SOLO));
  const again = rematch(store, child, false);
  const { turn } = store.stateAfter(id, 1);
  store.delete(id);
  const origins = Object.fromEntries(store.list().map((battle) => [battle.id, battle.playedOn]));
  expect(origins).toEqual({ [child]: { step: 1, turn }, [again]: undefined });
  expect(store.stateAfter(child, 0).turn).toBe(1);
});

test('there is no playing on from a battle that is not over, or from its end', async () => {
  const store = newStore();
  const going = beginBattle(store, inTheOpen(), terms(SOLO), 1);
  expect(() => branch(store, going, 0, terms(SWAPPED))).toThrow('once it is over');
  const id = await finished(store, inTheOpen({ turns: 1 }), SOLO);
  expect(() => branch(store, id, store.load(id).steps.length - 1, terms(SOLO))).toThrow('over by then');
  expect(store.list()).toHaveLength(2);
});
