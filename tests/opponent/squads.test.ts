// The general at Squads, in set positions.
import { expect, test } from 'vitest';
import { setupFor } from '@main/engine/battle';
import { decide, newMind } from '@main/opponent/players';
import { squads } from '@main/systems/squads';
import { doctrine } from '@main/systems/squads/doctrine';
import { belt, BREADTH, duel, WARRIORS } from '../support/squads';

function consult(battle, temperament = 'measured') {
  const { side } = battle.pending;
  const [player, setup] = [`doctrine:${temperament}`, setupFor(battle.game.scenario, side)];
  const { action } = decide({ rules: squads, doctrine }, player, setup, battle.view(), newMind(1, side, player));
  expect(battle.check(action)).toBeNull();
  return action;
}

test('S3.1: he spends his last reaction point on a good shot, and saves it from a poor one', () => {
  const reaction = (red, rp) => {
    const battle = duel({ red }).end().set('reds', { rp });
    expect(battle.asked).toBe('b react');
    return consult(battle);
  };
  expect(reaction({ rating: 'excellent' }, 1)).toEqual({ type: 'fire', squad: 'red', target: 'blue' });
  expect(reaction({ men: 3 }, 1)).toEqual({ type: 'end' });
  expect(reaction({ men: 3 }, 4).type).not.toBe('end');
});

test('S2.2: his reserve goes to a strong squad that is near breaking, and not to a scratch or a last man', () => {
  const battle = duel({ card: 7 }).set('blue', { ml: 12 }).set('blue-2', { ml: 42 }).set('blue-3', { ml: 12, men: 1 });
  expect(battle.end().asked).toBe('a reserve');
  const { gifts } = consult(battle);
  expect(gifts.map(({ squad }) => squad)).toEqual(['blue']);
  expect(gifts[0].ml).toBeGreaterThanOrEqual(20);
});

test('G2: warriors charge a weak squad, and colonials do not charge warriors', () => {
  const orders = (blue, red) => {
    const battle = duel({ range: 5, blue, red });
    // It may fire first.
    battle.state.bound.card.deeds.blue.fired = true;
    return consult(battle, 'bold').type;
  };
  expect(orders(WARRIORS, { troops: 'colonials', men: 3 })).toBe('charge');
  expect(orders({ troops: 'colonials', men: 4 }, WARRIORS)).not.toBe('charge');
});

test('G3: guarding a place under fire, he takes the cover beside him', () => {
  const objectives = [{ kind: 'hold', id: 'ford', name: 'The Ford', points: 3, at: [22, 24], radius: 6, heldBy: 'a' }];
  const battle = duel({ range: 15, objectives, table: { terrain: [belt('scrub', 22, 28)] } });
  battle.state.bound.card.deeds.blue.fired = true;
  const action = consult(battle, 'cautious');
  expect(battle.forecast(action).move).toMatchObject({ inCover: true });
  expect(action.path.at(-1)[0]).toBeLessThan(28 + BREADTH / 2);
});
