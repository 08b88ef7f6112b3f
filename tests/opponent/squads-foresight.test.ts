// G1, G4: the General at Squads.
import { describe, expect, test } from 'vitest';
import { pendingOf, setupFor, startBattle, submit, viewOf } from '@main/engine/battle';
import { seededDice, streamOf } from '@main/engine/dice';
import { decide, newMind } from '@main/opponent/players';
import { squads } from '@main/systems/squads';
import { doctrine } from '@main/systems/squads/doctrine';
import { foresight } from '@main/systems/squads/foresight';
import { generate } from '@main/systems/squads/generate';
import { battleOf, belt, command, duel, fire, squad } from '../support/squads';

const module = { rules: squads, doctrine, foresight };

const sampleOf = (scenario, view) =>
  foresight.sample(setupFor(scenario, view.viewer), view, seededDice(streamOf('sample')));

function advise(scenario, view, player = 'search:measured', seed = 1) {
  const setup = setupFor(scenario, view.viewer);
  const answer = decide(module, player, setup, view, newMind(seed, view.viewer, player));
  expect(answer.fault).toBeUndefined();
  expect(squads.check(setup, view, answer.action)).toBeNull();
  return answer;
}

/** The deciding side's view at each decision of a battle between novices who give every fifth order at random. */
function* viewsOf(scenario, seed) {
  const game = { system: squads, scenario };
  const minds = { a: newMind(seed, 'a', 'novice'), b: newMind(seed, 'b', 'novice') };
  for (let { state } = startBattle(game, seed); !state.verdict;) {
    const [{ id, side }] = pendingOf(game, state);
    const view = viewOf(game, state, side);
    yield view;
    const { action, mind } = decide(module, id % 5 ? 'novice' : 'random', setupFor(scenario, side), view, minds[side]);
    minds[side] = mind;
    ({ state } = submit(game, state, { side, decision: id, action }));
  }
}

describe('G1: a sample', () => {
  test('gives the view that it came from, at every decision of a battle with reinforcements', () => {
    const scenario = generate(2);
    let unseen = 0;
    for (const view of viewsOf(scenario, 1)) {
      const before = structuredClone(view);
      const sampled = sampleOf(scenario, view);
      expect(viewOf({ system: squads, scenario: sampled.scenario }, sampled.state, view.viewer)).toEqual(before);
      unseen += Number(view.turn > 0 && sampled.state.squads.length > view.squads.length);
      for (const each of sampled.state.squads) each.fallen.push(0);
      expect(view).toEqual(before);
    }
    expect(unseen).toBeGreaterThan(0);
  });

  test('knows how many men are yet to come, and not who they are, or when or where', () => {
    const sampleWith = (entry, arrives) => {
      const battle = duel({ b: [command('late', [entry], { arrives })] });
      return sampleOf(battle.game.scenario, battle.view());
    };
    const one = sampleWith(squad('guards', [60, 10], { troops: 'british', rating: 'excellent' }), { turn: 2 });
    expect(one).toEqual(sampleWith(squad('militia', [60, 40], { troops: 'colonials', rating: 'poor' }), { turn: 5 }));
    expect(one.state.squads.filter(({ status }) => status === 'to-arrive')).toMatchObject([{ side: 'b', men: 5 }]);
  });
});

test('T1.6: he fires at a shaken squad with its back to the table’s edge, where a captain takes the one in the middle', () => {
  const battle = battleOf({
    a: [command('blues', [squad('blue', [30, 22], { rating: 'excellent' })])],
    b: [command('reds', [squad('middle', [48, 22]), squad('cornered', [30, 4]), squad('far', [69, 45])])],
  });
  battle.set('middle', { ml: 22 }).set('cornered', { ml: 28 }).state.bound.card.deeds.blue.left = 0;
  expect(advise(battle.game.scenario, battle.view(), 'doctrine:measured').action).toEqual(fire('blue', 'middle'));
  expect(advise(battle.game.scenario, battle.view(), 'search:0.001').action).toEqual(fire('blue', 'cornered'));
});

test('G4: looking ahead, he fires at the squad that keeps him from the objective, though another is the better mark', () => {
  const battle = battleOf({
    turns: 1,
    objectives: [{ kind: 'hold', id: 'ford', name: 'The Ford', points: 1, at: [36, 24], radius: 4, heldBy: 'b' }],
    table: { terrain: [belt('scrub', 37, 43)] },
    a: [command('blues', [squad('blue', [33, 24], { rating: 'excellent' })])],
    b: [command('reds', [squad('far', [69, 45]), squad('holder', [40, 24], { men: 1 }), squad('open', [33, 36])])],
  });
  battle
    .set('holder', { ml: 3 })
    .set('reds', { rp: 0, deck: [1] })
    .set('blues', { rp: 0 });
  battle.set('open', { ml: 20 }).state.bound.card.deeds.blue.left = 0;
  const { scenario } = battle.game;
  expect(advise(scenario, battle.view(), 'search:0.001').action).toEqual(fire('blue', 'open'));
  const { action, reason } = advise(scenario, battle.view());
  expect(action).toEqual(fire('blue', 'holder'));
  expect(reason.foreseen).toMatch(/^In \d+ trials .*this (cost|did better) .*(?<!blue )firing at open/);
});

test('G4: a hint is legal at any decision, with a mind that has seen none of the battle', () => {
  const scenario = generate(2, 3);
  const kinds = new Set();
  let foreseen = 0;
  for (const view of viewsOf(scenario, 2)) {
    kinds.add(view.pending[0].kind);
    const effort = view.pending[0].id % 6 === 0 ? 0.3 : 0.001;
    foreseen += Number(advise(scenario, view, `search:${effort}`).reason?.foreseen !== undefined);
  }
  expect([...kinds].sort()).toEqual(['deploy', 'orders', 'react', 'reserve']);
  expect(foreseen).toBeGreaterThan(0);
});

test('G4: hints that are followed set up each squad once, and then end the deployment', () => {
  const game = { system: squads, scenario: generate(2, 3) };
  let { state } = startBattle(game, 1);
  const [{ side }] = pendingOf(game, state);
  const moved = [];
  while (pendingOf(game, state)[0].side === side && moved.length < 10) {
    const { action } = advise(game.scenario, viewOf(game, state, side));
    moved.push(action.squad ?? action.type);
    ({ state } = submit(game, state, { side, decision: state.decision, action }));
  }
  expect(moved.length).toBeGreaterThan(1);
  expect(moved).toEqual([...new Set(moved)]);
  expect(moved.at(-1)).toBe('end');
});
