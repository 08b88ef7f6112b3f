import { expect, test } from 'vitest';
import { groundOf } from '@shared/geometry/ground';
import { coverOf } from '@main/systems/frontier/board';
import { band, box, company, party, platoon, squared } from '../support/frontier';
import { hold, SEEDS, watchEach } from './watch';

const DEFENDING = { a: { posture: 'defend' }, b: { posture: 'attack' } };
const firstOrders = ({ steps }) =>
  steps.filter(({ side, kind, before }) => side === 'a' && kind === 'orders' && before.turn === 1);
/** It cannot hurt anyone before the computer has had its card. */
const backTurned = (id, at, more = {}) => platoon(id, at, 0, more);

test('G3: with an enemy in close range it fires all its volleys, and does not march for the objective', () => {
  const scene = {
    objectives: [hold([30, 44])],
    a: [company('one', [platoon('first', [20, 24])])],
    b: [company('two', [backTurned('mark', [31, 24])])],
  };
  for (const battle of watchEach(scene)) {
    const { ips } = firstOrders(battle)[0].view.card.allowances.first.impulse;
    expect(battle.events('volley')[0]).toMatchObject({ turn: 1, order: { ips: ips - (ips % 6) } });
  }
});

test('G2: it fires and then charges at its temperament’s odds, and not below them', () => {
  const ordersAt = (ability, a) => {
    const scene = {
      turns: 1,
      sides: { b: { breaksAt: 1 } },
      a: [band('one', [party('first', [20, 24], 0, { ability: 11, warriors: 2 })])],
      b: [company('two', [platoon('mark', [23, 24], 180, { ability, men: 6, formation: 'road-column' })])],
    };
    return watchEach(scene, { a }).map(({ events }) =>
      [...events('volley'), ...events('melee')].map(({ type }) => type).join(),
    );
  };
  expect(ordersAt(9, 'doctrine:bold')).toContain('volley,melee');
  expect(ordersAt(12, 'doctrine:cautious').join()).not.toContain('melee');
});

const ambush = {
  terrain: [{ kind: 'woods', outline: squared(8, 26, 24, 36) }],
  sides: DEFENDING,
  objectives: [{ kind: 'exit', id: 'road', name: 'Road', points: 2, side: 'b', edge: 'west', span: [18, 24] }],
  a: [band('one', [party('first', [22, 28], 340)])],
  b: [company('two', [platoon('column', [70, 21], 180, { formation: 'field-column', ability: 4 })])],
};

test('G2: an ambush holds its fire for close range if bold, and opens from farther off if cautious', () => {
  const ranges = (a) =>
    watchEach(ambush, { a, b: 'doctrine:bold' }).map((battle) => battle.events('volley')[0].order.range);
  expect(Math.max(...ranges('doctrine:bold'))).toBeLessThanOrEqual(12);
  expect(Math.max(...ranges('doctrine:measured'))).toBeLessThanOrEqual(25);
  expect(Math.min(...ranges('doctrine:cautious'))).toBeGreaterThan(12);
});

test('G3: ambushers set up in cover, facing the enemy’s way, and not the same way each time', () => {
  const scene = {
    ...ambush,
    turns: 1,
    terrain: [...ambush.terrain, { kind: 'woods', outline: squared(26, 6, 42, 16) }],
    sides: { ...DEFENDING, a: { posture: 'defend', zones: [box(2, 2, 46, 46)] } },
    a: [band('one', [party('first', [6, 44], 90), party('second', [10, 44], 90)])],
  };
  const battles = watchEach(scene);
  const ambushers = battles.map(({ opening }) => opening.units.filter(({ side }) => side === 'a'));
  for (const unit of ambushers.flat()) {
    expect(coverOf(groundOf(battles[0].game.scenario.table), unit)).toBe('cover');
    expect(Math.sign(Math.sin((unit.facing * Math.PI) / 180))).toBe(Math.sign(21 - unit.at[1]));
  }
  expect(new Set(ambushers.map(([{ at }]) => at.join())).size).toBeGreaterThan(SEEDS.length / 2);
});

test('G3: a guard garrisons the building at its objective', () => {
  const scene = {
    terrain: [{ kind: 'building', id: 'fort', style: 'blockhouse', centre: [20, 24], length: 4, width: 4 }],
    sides: DEFENDING,
    objectives: [hold([20, 24], { heldBy: 'a' })],
    turns: 3,
    a: [company('one', [platoon('first', [15, 24], 0)])],
    b: [band('two', [party('raider', [66, 24])])],
  };
  for (const { end } of watchEach(scene)) expect(end.units[0].indoors?.id).toBe('fort');
});

test('G3: it turns to meet an enemy on its flank', () => {
  const scene = {
    sides: DEFENDING,
    objectives: [hold([20, 24], { heldBy: 'a' })],
    a: [company('one', [platoon('first', [20, 24], 0, { ability: 9 })])],
    b: [band('two', [party('raider', [19, 40], 90)])],
  };
  for (const battle of watchEach(scene)) expect(battle.events('volley')[0].turn).toBeLessThanOrEqual(2);
});

test('G3: a platoon comes out from behind its fellow to fire', () => {
  const scene = {
    turns: 3,
    sides: { b: { breaksAt: 1 } },
    a: [company('one', [platoon('front', [20, 24], 0, { men: 4 }), platoon('rear', [16, 24])])],
    b: [company('two', [backTurned('mark', [42, 24], { ability: 12 })])],
  };
  for (const battle of watchEach(scene)) expect(battle.events('volley').map(({ unit }) => unit.id)).toContain('rear');
});

test('G3: it beats the cover for a hidden enemy when it needs his losses to win', () => {
  const scene = {
    turns: 12,
    terrain: [{ kind: 'scrub', outline: squared(48, 30, 54, 36) }],
    objectives: [{ kind: 'losses', id: 'losses', name: 'Losses', points: 1, figures: 1 }],
    a: [band('one', [party('first', [10, 10], 0), party('second', [10, 14], 0)])],
    b: [band('two', [party('lurker', [53, 33], 0, { ability: 2 })])],
  };
  for (const { opening, end } of watchEach(scene)) {
    expect(opening.hidden).toEqual(['lurker']);
    expect(end.verdict.winner).toBe('a');
  }
});
