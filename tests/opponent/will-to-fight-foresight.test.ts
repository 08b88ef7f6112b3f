// G4: the General at Will to Fight.
import { describe, expect, test } from 'vitest';
import { setupFor, viewOf } from '@main/engine/battle';
import { copy } from '@main/engine/copy';
import { seededDice, streamOf } from '@main/engine/dice';
import { decide, newMind } from '@main/opponent/players';
import { systemOf } from '@main/systems/registry';
import { box, charge, duel, foot, HORSE, scenarioOf } from '../support/will-to-fight';
import { hold, watchScenario } from './watch';

const module = systemOf('will-to-fight');
const { rules, foresight } = module;

const troopsOf = (side, x, facing) => [
  foot(`${side}-horse`, [x, 12], facing, HORSE),
  foot(`${side}-guard`, [x, 20], facing, { grade: 'veteran', weapon: undefined }),
  foot(`${side}-levy`, [x, 28], facing, { grade: 'inexperienced' }),
  foot(`${side}-late`, [x, 36], facing, { arrives: { turn: 3 } }),
];

const { game, steps } = watchScenario(
  scenarioOf({
    a: troopsOf('blue', 14, 0),
    b: troopsOf('red', 48, 180),
    sides: { a: { zones: [box(8, 6, 18, 42)] } },
    objectives: [hold([42, 22], { heldBy: 'b', scored: 'each-turn' })],
    switches: { flankMarches: true },
    turns: 6,
  }),
  { a: 'doctrine:bold', b: 'doctrine:bold', computers: ['a', 'b'] },
);

const sampleOf = (setup, view, seed = 1) => foresight.sample(setup, view, seededDice(streamOf(seed)));

describe('G1 a sample', () => {
  test('shows its side the view that it came from, and leaves that view as it was', () => {
    expect(steps.some(({ view }) => view.markers.length > 0)).toBe(true);
    for (const [n, { setup, view, side }] of steps.entries()) {
      const before = copy(view);
      const { scenario, state } = sampleOf(setup, view, n);
      expect(viewOf({ system: rules, scenario }, state, side)).toEqual(before);
      for (const unit of state.units) unit.morale = 0;
      expect(view).toEqual(before);
    }
  });

  test('names no hidden unit, and varies in which markers are dummies', () => {
    const { setup, view } = steps.find((step) => step.side === 'a' && step.view.turn === 1);
    const samples = [1, 2, 3, 4, 5, 6].map((seed) => sampleOf(setup, view, seed));
    expect(JSON.stringify(samples)).not.toContain('red-');
    const dummies = samples.map(({ state }) => state.units.filter(({ dummy }) => dummy).map(({ marker }) => marker));
    expect(new Set(dummies.map(String)).size).toBeGreaterThan(2);
  });

  test('keeps the charges that have been declared', () => {
    const battle = duel({ range: 5 }).play(charge());
    const { state } = sampleOf(setupFor(battle.game.scenario, 'a'), battle.view());
    expect(state.bound).toEqual(battle.state.bound);
  });
});

describe('G4 looking ahead', () => {
  test('on the last turn he risks a charge that his usual stance would not, since nothing else can win', () => {
    const battle = duel({
      range: 5,
      blue: { weapon: undefined, grade: 'inexperienced' },
      red: { weapon: undefined, grade: 'inexperienced' },
      sides: { a: { posture: 'defend' }, b: { posture: 'defend' } },
      objectives: [hold([50, 40], { heldBy: 'b' })],
      switches: { randomEvents: false },
      turns: 1,
    });
    const setup = setupFor(battle.game.scenario, 'a');
    const orderOf = (player) => decide(module, player, setup, battle.view(), newMind(1, 'a', player));
    expect(orderOf('search:0.001:cautious').action.type).not.toBe('charge');
    const { action, reason } = orderOf('search:1:cautious');
    expect(action).toEqual(charge());
    expect(reason.foreseen).toMatch(/^For the turn as a whole: in \d+ trials .* taking the usual risks/);
  });

  test('a hint is legal at any decision, and looks ahead at some', () => {
    const hints = steps.map(({ setup, view, side }) => {
      const { action, reason, fault } = decide(
        module,
        'search:0.15:measured',
        setup,
        view,
        newMind(2, side, 'search:measured'),
      );
      expect([fault, rules.check(setupFor(game.scenario, side), view, action)]).toEqual([undefined, null]);
      return reason;
    });
    expect(hints.some((reason) => reason?.foreseen)).toBe(true);
  });
});
