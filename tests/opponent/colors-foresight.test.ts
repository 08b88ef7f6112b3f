// The General at Colors. He plays side b, facing west.
import { expect, test } from 'vitest';
import { pendingOf, setupFor, startBattle, submit, viewOf } from '@main/engine/battle';
import { seededDice, streamOf } from '@main/engine/dice';
import { decide, newMind } from '@main/opponent/players';
import { colors } from '@main/systems/colors';
import { doctrine } from '@main/systems/colors/doctrine';
import { foresight } from '@main/systems/colors/foresight';
import { upTo } from '@shared/lists';
import { across, always, backward, battleOf, forward, regiment } from '../support/colors';

const module = { rules: colors, doctrine, foresight };
const side = (name, posture, homeEdge) => ({ name, posture, homeEdge, briefing: '', breaksAt: 0.5 });
const RIDGE = { kind: 'hold', id: 'ridge', name: 'The Ridge', points: 3, radius: 10 };

/** He defends the ridge where his regiment stands, or attacks it where the enemy's does. */
const field = ({ a, b, attacks = false, ...parts }) =>
  battleOf({
    a,
    b,
    turns: 6,
    objectives: [{ ...RIDGE, at: (attacks ? a : b)[0].at, heldBy: attacks ? 'a' : 'b' }],
    sides: {
      a: side('Blue', attacks ? 'defend' : 'attack', 'west'),
      b: side('Red', attacks ? 'attack' : 'defend', 'east'),
    },
    ...parts,
  });

const blue = (companies, x, more) => regiment('blue', companies, [x, 48], 0, more);
const red = (companies, x, more) => regiment('red', companies, [x, 48], 180, more);

function ask({ game, state }, player, seed = 1) {
  const [{ side: to }] = pendingOf(game, state);
  const [setup, view] = [setupFor(game.scenario, to), viewOf(game, state, to)];
  const answer = decide(module, player, setup, view, newMind(seed, to, player));
  expect(answer.fault).toBeUndefined();
  expect(colors.check(setup, view, answer.action)).toBeNull();
  return answer;
}

const sampleOf = (battle) =>
  foresight.sample(setupFor(battle.game.scenario, 'b'), battle.view('b'), seededDice(streamOf(1, 'test')));

test('G1: a sample shows what the view showed, with the enemy’s late regiment counted and off the table', () => {
  const late = regiment('late', 3, [10, 20], 0, { arrives: { turn: 5 } });
  const battle = field({ a: [blue(4, 50), late], b: [red(4, 100)] });
  battle.impulse(always('blue', forward()));
  const before = structuredClone(battle.view('b'));
  const { scenario, state } = sampleOf(battle);
  expect(battle.view('b')).toEqual(before);
  expect(state.asking).toEqual({ kind: 'adjust', sides: ['a', 'b'] });
  expect({ ...viewOf({ system: colors, scenario }, state, 'b'), pending: before.pending }).toEqual(before);
  expect(JSON.stringify({ scenario, state })).not.toContain('late1');
});

test('G1: a sample is the same whatever the enemy has yet to do', () => {
  const [one, other] = [forward(), backward()].map((then) => {
    const battle = field({ a: [blue(4, 50)], b: [red(4, 100)] });
    battle.impulse({ rows: { blue: [[forward()], [then], [then]] } });
    expect(battle.state.orders.a.queues.blue1[0].cell).toEqual([then]);
    return sampleOf(battle);
  });
  expect(one).toEqual(other);
});

test('C6.1: he throws a wing forward, and its fire takes companies down the enemy’s line in flank', () => {
  const battle = field({ a: [blue(8, 75)], b: [red(8, 100)] });
  const { action, reason } = ask(battle, 'search:0.001:cautious');
  expect(reason.text).toMatch(/forward to enfilade/);
  battle.impulse([], action.sheet);
  battle.impulse([], ask(battle, 'search:0.001:cautious').action.sheet);
  const flanked = battle.volleys().filter(({ flank }) => flank);
  expect(new Set(flanked.map(({ target }) => target)).size).toBeGreaterThan(1);
});

test('G3: a defending colonel wheels a flank company in upon a near enemy, and a novice does not', () => {
  const battle = field({ a: [blue(8, 80)], b: [red(8, 100)], table: { terrain: [across('wall', 99.7)] } });
  expect(ask(battle, 'doctrine:cautious').reason.text).toMatch(/forward to enfilade/);
  expect(ask(battle, 'novice:cautious').reason.text).not.toMatch(/enfilade|laps/);
});

test('G4: with the ridge in hand on the last turn, looking ahead keeps him from closing with repeaters', () => {
  const { game, state: opening } = field({
    a: [blue(2, 80, { weapon: 'repeating-rifle' })],
    b: [red(2, 100)],
    turns: 1,
  });
  const [usual, foreseen] = ['search:0.001:measured', 'search:measured'].map((player) =>
    ask({ game, state: opening }, player),
  );
  expect(usual.reason).toEqual({ text: expect.stringMatching(/closes to 10″/) });
  expect(foreseen.reason.text).not.toMatch(/closes/);
  expect(foreseen.reason.foreseen).toMatch(
    /^In \d+ trials this did better than closing to 10″.* on position or points/,
  );

  const winsWith = ({ action: orders }) =>
    upTo(16).filter((seed) => {
      let { state } = startBattle(game, seed);
      for (let given = orders; !state.verdict; given = null) {
        const [{ id, side: to }] = pendingOf(game, state);
        const action = given ?? ask({ game, state }, 'doctrine', seed).action;
        ({ state } = submit(game, state, { side: to, decision: id, action }));
      }
      return state.verdict.winner === 'b';
    }).length;
  expect(winsWith(foreseen)).toBeGreaterThan(winsWith(usual));
});

test('G4: a hint is legal at every decision of a battle, and looks ahead once the lines are near', () => {
  for (const computers of [['b'], []]) {
    const { game } = field({ a: [blue(3, 45)], b: [red(3, 90)], computers, turns: 2 });
    const [asked, foreseen] = [new Set(), new Set()];
    for (let { state } = startBattle(game, 2); !state.verdict;) {
      const [{ id, side: to, kind }] = pendingOf(game, state);
      const hint = ask({ game, state }, 'search:0.35:measured');
      asked.add(kind);
      if (hint.reason?.foreseen) foreseen.add(kind);
      ({ state } = submit(game, state, { side: to, decision: id, action: hint.action }));
    }
    expect(asked).toContain(computers.length > 0 ? 'adjust' : 'watch');
    expect(foreseen).toContain('orders');
  }
});
