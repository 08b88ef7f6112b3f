import { expect, test } from 'vitest';
import { setupFor, viewOf } from '@main/engine/battle';
import { copy } from '@main/engine/copy';
import { seededDice, streamOf } from '@main/engine/dice';
import { decide, newMind } from '@main/opponent/players';
import { frontier } from '@main/systems/frontier';
import { foresight } from '@main/systems/frontier/foresight';
import { systemOf } from '@main/systems/registry';
import { band, battleOf, box, company, party, platoon, scenarioOf, squared } from '../support/frontier';
import { man, men } from './frontier-troops';
import { hold, watchScenario } from './watch';

const MODULE = systemOf('frontier');
const diceFor = (seed) => seededDice(streamOf(seed, 'sample'));
const WOODS = [{ kind: 'woods', outline: squared(36, 10, 50, 38) }];

/** Deployment, an ambush, scouts, horse and a gun, and a reinforcement for each side. */
const skirmish = scenarioOf({
  turns: 4,
  terrain: WOODS,
  sides: { a: { zones: [box(2, 10, 12, 38)] } },
  switches: { freeChoice: true },
  objectives: [hold([40, 24], { heldBy: 'b', scored: 'each-turn' })],
  a: [
    company('one', [platoon('first', [10, 20]), platoon('troop', [10, 30], 0, { arm: 'horse' })]),
    company('late', [platoon('gun', [4, 24], 0, { arm: 'gun' })], { arrives: { turn: 3 } }),
    men('scouts', [man('scout', [10, 12])]),
  ],
  b: [
    band('two', [party('near', [39, 20]), party('far', [39, 28])]),
    band('rear', [party('last', [66, 24])], { arrives: { turn: 2 } }),
    men('hunters', [man('hunter', [40, 14])]),
  ],
});
const played = watchScenario(skirmish, { a: 'doctrine', b: 'doctrine:bold' });

test('G1: a sample looks to its side as the battle did, and the view is left as it was', () => {
  const steps = played.steps.filter(({ view }) => view.turn > 0);
  expect(steps.some(({ view }) => view.enemyHidden)).toBe(true);
  for (const [n, { setup, view, side }] of steps.entries()) {
    const before = copy(view);
    const { scenario, state } = foresight.sample(setup, view, diceFor(n));
    const seen = viewOf({ system: frontier, scenario }, state, side);
    for (const part of ['units', 'pending', 'card', 'losses', 'score', 'held', 'yetToAct', 'lastSeen', 'enemyHidden']) {
      expect(seen[part], `${part} at step ${n}`).toEqual(view[part]);
    }
    expect(scenario.table).toBe(setup.table);
    expect(view).toEqual(before);
  }
});

test('G1: hidden warriors are guessed to be in the woods, and the guess is the same wherever they are', () => {
  const guessed = (y, seed) => {
    const battle = battleOf(
      {
        terrain: WOODS,
        a: [company('one', [platoon('first', [20, 24])])],
        b: [band('two', [party('near', [39, y]), party('far', [46, y])])],
      },
      [5],
    );
    const { state } = foresight.sample(setupFor(battle.game.scenario, 'a'), battle.view('a'), diceFor(seed));
    return state.units.filter(({ side }) => side === 'b');
  };
  const guess = guessed(14, 1);
  expect(guess).toMatchObject([
    { kind: 'war-party', fullFigures: 6 },
    { kind: 'war-party', fullFigures: 6 },
  ]);
  for (const { at } of guess) expect(at[0] > 36 && at[0] < 50 && at[1] > 10 && at[1] < 38).toBe(true);
  expect(guessed(34, 1)).toEqual(guess);
  expect(guessed(14, 2)).not.toEqual(guess);
});

test('G4: he springs an ambush early, where waiting for close range would let the enemy get away', () => {
  const battle = battleOf(
    {
      terrain: [{ kind: 'woods', outline: squared(8, 30, 24, 44) }],
      sides: { a: { posture: 'defend' }, b: { posture: 'attack', breaksAt: 0.05 } },
      objectives: [{ kind: 'exit', id: 'road', name: 'Road', points: 2, side: 'b', edge: 'north', span: [10, 22] }],
      a: [band('one', [party('first', [16, 31], 270, { bows: 6 })])],
      b: [company('two', [platoon('column', [16, 7], 90, { formation: 'road-column' })])],
    },
    [1],
  );
  const ask = (player) =>
    decide(MODULE, player, setupFor(battle.game.scenario, 'a'), battle.view('a'), newMind(1, 'a', 'search:bold'));
  expect(ask('search:0.001').action.type).not.toBe('fire');
  const { action, reason } = ask('search');
  expect(action).toMatchObject({ type: 'fire', target: 'column' });
  expect(reason.foreseen).toMatch(/^In \d+ trials the turn after this cost the enemy [\d.]+ men/);
});

test('G4: a hint is legal at each of a player’s decisions', () => {
  expect(played.steps.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['deploy', 'choose-command', 'orders']));
  for (const { setup, view, side } of played.steps.slice(0, 30)) {
    const { action, fault } = decide(MODULE, 'search:0.05', setup, view, newMind(1, side, 'search:measured'));
    expect(fault).toBeUndefined();
    expect(frontier.check(setup, view, action)).toBeNull();
  }
});
