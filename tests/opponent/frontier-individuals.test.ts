import { expect, test } from 'vitest';
import { setupFor } from '@main/engine/battle';
import { decide, newMind, standFast } from '@main/opponent/players';
import { band, battleOf, box, company, march, party, platoon, squared } from '../support/frontier';
import { DEFENDING, man, men, unitIn } from './frontier-troops';
import { FRONTIER, hold, watch, watchEach } from './watch';

const answerOf = (battle, player = 'doctrine:measured') => {
  const { side } = battle.pending;
  return decide(FRONTIER, player, setupFor(battle.game.scenario, side), battle.view(), newMind(1, side, player));
};

test('G3, F8.7: a scout goes ahead of the column, and finds the war party before the column walks into it', () => {
  const scene = {
    turns: 12,
    terrain: [{ kind: 'woods', outline: squared(26, 0, 46, 48) }],
    objectives: [hold([40, 24])],
    a: [
      company('one', [platoon('column', [10, 24], 0, { formation: 'field-column' })]),
      men('scouts', [man('scout', [14, 24], { native: true })]),
    ],
    // They have too few IPs to fire, and so give themselves away only by being found.
    b: [band('two', [party('lurker', [44, 30], 0, { ability: 1 })])],
  };
  for (const { steps, reasons } of watchEach(scene)) {
    const finding = steps.find(({ state }) => state.acquired?.length > 0);
    expect(finding.state.acquired).toEqual([{ unit: 'lurker', by: 'scout' }]);
    expect(unitIn(finding.state, 'scout').at[0]).toBeGreaterThan(unitIn(finding.state, 'column').at[0]);
    expect(reasons.join()).toContain('scout scouts ahead of one');
  }
});

test('G3, F5.2: he goes to where a platoon can fire at what he has found', () => {
  const scene = {
    turns: 4,
    terrain: [{ kind: 'scrub', outline: squared(38, 18, 48, 30) }],
    sides: DEFENDING,
    objectives: [hold([20, 24], { heldBy: 'a' })],
    a: [
      company('one', [platoon('line', [20, 24])]),
      men('scouts', [man('scout', [27, 30], { weapon: 'pistol', native: true })]),
    ],
    b: [band('two', [party('lurker', [43, 24], 0)])],
  };
  const volleys = watchEach(scene).map((battle) => battle.events('volley')[0]?.target.id);
  expect(volleys.filter((target) => target === 'lurker').length).toBeGreaterThanOrEqual(3);
});

test('G3, F8.6: a rifleman in cover snipes at a leader with careful aim, and then loads', () => {
  const scene = {
    turns: 5,
    terrain: [{ kind: 'woods', outline: squared(4, 16, 14, 32) }],
    sides: DEFENDING,
    objectives: [hold([10, 24], { heldBy: 'a' })],
    a: [men('rifles', [man('rifleman', [12, 24])])],
    b: [company('two', [platoon('mark', [42, 24], 180)])],
  };
  for (const { events, reasons } of watchEach(scene)) {
    expect(events('shot')[0].shot).toMatchObject({ aimed: true, leader: expect.stringMatching(/officer|commander/) });
    expect(reasons.join()).toMatch(/snipes at the \w+ of mark, with careful aim: 30% to hit.*loads his rifle/);
    expect(events('volley', 'b')).toEqual([]);
  }
});

test('G3: caught in the open by a platoon, he makes for cover', () => {
  const scene = {
    a: [men('rifles', [man('rifleman', [20, 24])])],
    b: [company('two', [platoon('mark', [33, 24], 180)])],
    terrain: [{ kind: 'woods', outline: squared(6, 26, 22, 40) }],
    sides: DEFENDING,
  };
  const battle = battleOf(scene, [6]);
  Object.assign(battle.unit('rifleman').man, { toLoad: 10 });
  expect(answerOf(battle).reason.text).toMatch(/^rifleman takes cover/);
});

/** A platoon has just marched up to him. */
function charged(changes) {
  const scene = {
    a: [company('one', [platoon('blue', [10, 24])])],
    b: [men('lone', [man('scout', [13, 24], { facing: 180 })])],
  };
  const battle = battleOf(scene, [10]);
  Object.assign(battle.unit('scout').man, changes);
  battle.move('blue', [march(12.2)]).end();
  expect(battle.pending).toMatchObject({ side: 'b', kind: 'evade' });
  return battle;
}

test('G3, F7.3: he evades a platoon, unless the hit would kill him', () => {
  expect(answerOf(charged({})).action).toEqual({ type: 'evade' });
  expect(answerOf(charged({ hits: 5 })).reason.text).toBe('scout stands against blue: one more hit would kill him');
  const battle = charged({});
  expect(answerOf(battle, 'passive').action).toEqual({ type: 'end' });
  expect(battle.check(standFast(FRONTIER, setupFor(battle.game.scenario, 'b'), battle.view()))).toBeNull();
});

test('G3, F5.7: a matching set is given to the officer, rather than the nearest man', () => {
  const scene = {
    a: [company('one', [platoon('blue', [10, 24])])],
    b: [men('theirs', [man('near', [20, 24]), man('chief', [21, 26], { officer: true })])],
  };
  const battle = battleOf(scene, [10]).fire('blue', 'near', [5, 5, 1, 2, 3, 4]);
  expect(answerOf(battle).action).toEqual({ type: 'choose-victim', victim: 'chief' });
  expect(FRONTIER.rules.candidates(setupFor(battle.game.scenario, 'a'), battle.view())).toHaveLength(2);
});

test('G2: an ambush is not sprung on a lone scout while a platoon follows him', () => {
  const scene = (b) => ({
    terrain: [{ kind: 'woods', outline: squared(10, 16, 22, 32) }],
    sides: DEFENDING,
    objectives: [hold([18, 24], { heldBy: 'a' })],
    a: [band('one', [party('ambush', [20, 24], 0)])],
    b: [men('lone', [man('scout', [30, 24])]), ...b],
  });
  const following = company('two', [platoon('column', [66, 44], 180)]);
  expect(answerOf(battleOf(scene([following]), [10])).action.type).not.toBe('fire');
  expect(answerOf(battleOf(scene([]), [10])).action).toMatchObject({ type: 'fire', target: 'scout' });
});

const skirmish = {
  turns: 8,
  terrain: [{ kind: 'woods', outline: squared(18, 28, 34, 40) }],
  sides: { a: { zones: [box(2, 10, 12, 38)] } },
  objectives: [hold([36, 24], { heldBy: 'b' })],
  a: [men('ours', [man('first', [6, 20], { officer: true }), man('second', [6, 28], { weapon: 'bow' })])],
  b: [men('theirs', [man('far', [70, 2], { weapon: 'pistol' })])],
};

test('G3: individuals alone set up and take the objective, with a reason for every order', () => {
  const { steps, events } = watch(skirmish);
  expect(events('objective-taken')).toHaveLength(1);
  const orders = steps.filter(({ side, action }) => side === 'a' && action.type !== 'end');
  expect(orders.filter(({ reason }) => !reason)).toEqual([]);
  for (const { setup, view, action } of orders) expect(FRONTIER.rules.candidates(setup, view)).toContainEqual(action);
});

test('G4: novice and random play individuals to a verdict, with nothing refused', () => {
  const close = { ...skirmish, turns: 4, b: [men('theirs', [man('near', [24, 24]), man('next', [24, 32])])] };
  expect(watch(close, { a: 'novice', b: 'random' }).events('shot').length).toBeGreaterThan(0);
});
