// G4, on a game too small to hide anything: each side in turn chooses how many to add to a d10, and the higher total wins.
import { expect, test, vi } from 'vitest';
import { setupFor, startBattle, viewOf } from '@main/engine/battle';
import { rollOne } from '@main/engine/dice';
import { decide, newMind } from '@main/opponent/players';
import { gainsOf } from '@main/opponent/search/evidence';
import { findingOf } from '@main/opponent/search/findings';
import { sameDice } from '@main/opponent/search/same-dice';
import { playGame } from '@main/simulation/game';
import { sum, upTo } from '@shared/lists';
import { effortOf, isComputer } from '@shared/protocol/players';
import { inTheOpen } from '../match/support';

const scenario = { ...inTheOpen(), objectives: [] };

function diceGame({ adds = [0, 1, -1], work = 60 } = {}) {
  const played = [];
  const rules = {
    start: (_, common) => ({ ...common, turn: 1, totals: {} }),
    pending: ({ totals }) =>
      totals.b === undefined ? [{ side: totals.a === undefined ? 'a' : 'b', kind: 'add' }] : [],
    apply({ dice }, state, side, { add }) {
      const die = rollOne(dice, side, 10, 'the throw');
      played.push({ side, add, die });
      state.totals[side] = die + add;
    },
    advance: (_, state) => (state.verdict = { winner: state.totals.a > state.totals.b ? 'a' : 'b' }),
    casualties: () => ({ a: { lost: 0, of: 1 }, b: { lost: 0, of: 1 } }),
    view: (_, { totals }, common) => ({ ...common, totals }),
    check: () => null,
  };
  const doctrine = { choose: () => ({ type: 'add', add: 0 }), isFighting: () => false };
  const foresight = {
    deliberate: (_, __, mind) => ({
      courses: adds.map((add) => ({
        action: { type: 'add', add },
        mind: { ...mind, reason: { text: 'It adds' } },
        words: `adding ${add}`,
      })),
      work,
      until: () => false,
      spread: 0.1,
    }),
    sample: () => ({ scenario, state: startBattle({ system: rules, scenario }, 'a guess').state }),
    appraise: ({ state: { totals } }) => (totals.a - totals.b) / 10,
  };
  const module = { rules, doctrine, foresight };
  const game = { system: rules, scenario };
  const view = viewOf(game, startBattle(game, 1).state, 'a');
  const ask = (player = 'search', mind = newMind(1, 'a', player)) =>
    decide(module, player, setupFor(scenario, 'a'), view, mind);
  return { module, played, ask };
}

test('it takes the course that plays out best, and says what it beat', () => {
  const { action, reason } = diceGame().ask();
  expect(action.add).toBe(1);
  expect(reason.foreseen).toMatch(/^In \d+ trials this did better than adding 0 on position or points, not on losses$/);
  expect([reason.overturned, diceGame({ adds: [1, 0] }).ask().reason.overturned]).toEqual([true, false]);
});

test('the losses that he gives are those of the copies', () => {
  const { module, ask } = diceGame();
  const apply = module.rules.apply;
  module.rules.apply = (context, state, side, action) => {
    if (side === 'a') state.added = action.add;
    apply(context, state, side, action);
  };
  module.rules.casualties = ({ added }) => ({
    a: { lost: added === undefined ? 4 : 5, of: 20 },
    b: { lost: added === undefined ? 7 : 9 + added, of: 20 },
  });
  expect(ask().reason.foreseen).toMatch(
    /trials the turn after this cost the enemy 3 men for 1 lost; after adding 0, 2 for 1 lost$/,
  );
});

test.each([
  [0.2, 'In 2 trials the turn after this cost the enemy 2.5 men for none lost; after Blue firing, 1 for none lost'],
  [0.01, 'In 2 trials there was little to choose between this and Blue firing'],
  [-0.2, 'In 2 trials Blue firing did better, but not surely enough to be preferred to this'],
])('an edge of %d is told for the samples that both courses played', (worth, told) => {
  const chosen = {
    course: { words: 'charging', who: 'Red' },
    endings: [2, 3, 90].map((inflicted) => ({ worth, lost: 0, inflicted })),
  };
  const rival = {
    course: { words: 'firing', who: 'Blue' },
    endings: [1, 1].map((inflicted) => ({ worth: 0, lost: 0, inflicted })),
  };
  expect(findingOf(chosen, rival, 0.1)).toBe(told);
});

test('every course meets the same dice on a sample, and the next sample has them turned over', () => {
  const { ask, played } = diceGame();
  ask();
  const dice = played.filter(({ side }) => side === 'a').map(({ die }) => die);
  expect(dice.slice(0, 6)).toEqual([dice[0], dice[0], dice[0], 11 - dice[0], 11 - dice[0], 11 - dice[0]]);
  expect(new Set(dice).size).toBeGreaterThan(2);
});

test('a roll for one purpose does not shift the dice for another', () => {
  const [one, other] = [sameDice('seed', false, () => 1), sameDice('seed', false, () => 1)];
  const volley = { side: 'a', purpose: 'volley', faces: 100, count: 5 };
  other.roll({ ...volley, purpose: 'morale' });
  other.roll({ ...volley, side: 'b' });
  expect(other.roll(volley)).toEqual(one.roll(volley));
});

test.each([
  ['search:0.5', 30],
  ['search', 60],
  ['search:4:bold', 240],
])('%s plays nearly %i actions on copies, and no more', (player, work) => {
  const { ask, played } = diceGame();
  ask(player);
  expect(played.length).toBeLessThanOrEqual(work);
  expect(played.length).toBeGreaterThanOrEqual(work - 6);
});

test('the worst courses are dropped, so that the best get more samples', () => {
  const { ask, played } = diceGame({ adds: [0, -3, 2, -2, 1], work: 200 });
  ask();
  const timesOf = (wanted) => played.filter(({ side, add }) => side === 'a' && add === wanted).length;
  expect(timesOf(2)).toBe(timesOf(0));
  expect(timesOf(2)).toBeGreaterThan(timesOf(1));
  expect(timesOf(1)).toBeGreaterThan(timesOf(-3));
});

test('with one course, or too little work for two samples, he keeps to his first', () => {
  const alone = diceGame({ adds: [-1] });
  expect([alone.ask().action.add, alone.played]).toEqual([-1, []]);
  const { action, reason } = diceGame().ask('search:0.15');
  expect([action.add, reason.foreseen]).toEqual([0, undefined]);
});

test('G1: the clock has no say, and the mind that is given is not changed', () => {
  const mind = newMind(1, 'a', 'search');
  const saved = structuredClone(mind);
  const [quick, slow] = [diceGame(), diceGame()];
  quick.ask('search', mind);
  let now = 0;
  const clocks = [performance, Date].map((clock) => vi.spyOn(clock, 'now').mockImplementation(() => (now += 1e6)));
  slow.ask('search', mind);
  for (const clock of clocks) clock.mockRestore();
  expect(slow.played).toEqual(quick.played);
  expect(mind).toEqual(saved);
});

test('a lucky course is trusted less than a steady one with the same mean', () => {
  const gainOf = (results) =>
    gainsOf(
      [
        { prior: 0, results: [0, 0, 0, 0] },
        { prior: -0.05, results },
      ],
      0.1,
    )[1];
  const [steady, lucky] = [
    [0.1, 0.1, 0.1, 0.1],
    [1, -0.9, 0.8, -0.5],
  ];
  expect(sum(lucky)).toBeCloseTo(sum(steady));
  expect(gainOf(steady)).toBeGreaterThan(0.08);
  expect(gainOf(lucky)).toBeLessThan(0);
  expect(gainOf([])).toBe(-0.05);
});

test('if the search throws, doctrine moves, and a simulation counts the game as stalled', () => {
  const { module, ask } = diceGame();
  module.foresight.sample = () => {
    throw new Error('Lost in the fog');
  };
  expect(ask()).toMatchObject({ action: { add: 0 }, fault: 'Lost in the fog' });
  const record = playGame(module, { scenario, players: { a: 'search', b: 'doctrine' }, seed: 1 });
  expect(record).toMatchObject({ actions: 2, stall: expect.stringContaining('Lost in the fog') });
});

test('search:N takes any positive number up to 100, and then a temperament', () => {
  const efforts = ['search', 'search:bold', 'search:3', 'search:0.25:cautious', 'doctrine'].map(effortOf);
  expect(efforts).toEqual([1, 1, 3, 0.25, 0]);
  const bad = ['search:0', 'search:-1', 'search:101', 'search:', 'search:bold:2', 'search:1e3', 'doctrine:2', 3];
  expect(bad.filter(isComputer)).toEqual([]);
  expect(upTo(5).map((seed) => newMind(seed, 'a', 'search:2:bold').temperament)).toEqual(Array(5).fill('bold'));
});
