import { expect, test } from 'vitest';
import { concede, submit } from '@main/engine/battle';
import { belt, blueParty, duel, march, party } from '../support/frontier';

const END = { type: 'end' };
const answer = (battle, action, changes = {}) =>
  submit(battle.game, battle.state, { side: 'a', decision: battle.state.decision, action, ...changes });

test('an action is refused if it comes twice, from the wrong side, or after the verdict', () => {
  const battle = duel();
  const { decision } = battle.state;
  expect(answer(battle, END, { side: 'b' }).refusal.code).toBe('not-your-turn');
  expect(answer(battle.move('blue', [march(11)]), END, { decision }).refusal.code).toBe('stale');
  expect(answer(battle.concede('a'), END).refusal.code).toBe('battle-over');
  expect(concede(battle.game, battle.state, 'b').refusal.code).toBe('battle-over');
});

test('an action is final if it rolls a die or finds something hidden', () => {
  const battle = duel({ blue: blueParty(), red: party('red', [21, 24]), terrain: [belt('woods', 20, 40)] });
  const moving = (x) => ({ type: 'move', orders: [{ unit: 'blue', steps: [march(x)] }] });
  expect([moving(15), moving(25), END].map((action) => answer(battle, action).chanced)).toEqual([false, true, true]);
});
