// The enemy colonel, in set positions. He plays side b, facing west.
import { expect, test } from 'vitest';
import { setupFor, startBattle, submit, viewOf } from '@main/engine/battle';
import { decide, newMind } from '@main/opponent/players';
import { colors } from '@main/systems/colors';
import { doctrine } from '@main/systems/colors/doctrine';
import { blankSheet, deskOf, rehearse } from '@main/systems/colors/sheet/desk';
import { gapsOf } from '@main/systems/colors/sheet/gaps';
import { turnBetween } from '@shared/geometry/point';
import { upTo } from '@shared/lists';
import { across, always, backward, company, forward, regiment, scenarioOf } from '../support/colors';

const RIDGE = { kind: 'hold', id: 'ridge', name: 'The Ridge', points: 3, radius: 10 };
const side = (name, posture, homeEdge) => ({ name, posture, homeEdge, briefing: '' });

/** The colonel defends the ridge where his regiment stands, or attacks it where the enemy's does. */
function field({ blue, red, attacks = false, ...parts }) {
  const scenario = scenarioOf({
    a: [blue],
    b: [red],
    turns: 6,
    objectives: [{ ...RIDGE, at: (attacks ? blue : red).at, heldBy: attacks ? 'a' : 'b' }],
    sides: {
      a: side('Blue', attacks ? 'defend' : 'attack', 'west'),
      b: side('Red', attacks ? 'attack' : 'defend', 'east'),
    },
    ...parts,
  });
  const game = { system: colors, scenario, computers: ['b'] };
  return { game, state: startBattle(game, 1).state };
}

function consult({ game, state }, temperament = 'measured', mind = newMind(1, 'b', `doctrine:${temperament}`)) {
  const [setup, view] = [setupFor(game.scenario, 'b'), viewOf(game, state, 'b')];
  const answer = decide({ rules: colors, doctrine }, `doctrine:${temperament}`, setup, view, mind);
  expect(colors.check(setup, view, answer.action)).toBeNull();
  const { board, orders } = rehearse(deskOf(setup, view), answer.action.sheet);
  const ends = board.companies.filter((each) => each.side === 'b');
  return { ...answer, sheet: answer.action.sheet, ends, gaps: gapsOf(board, 'b', orders) };
}

const line = (id, companies, at, more) => regiment(id, companies, at, id === 'red' ? 180 : 0, more);
const chargesIn = ({ rows }) => Object.values(rows).map((row) => row.findIndex((cell) => cell?.[0].type === 'charge'));

test('G1, C2.2: he writes the same orders whatever the player has sealed', () => {
  const { game } = field({ blue: line('blue', 4, [60, 48]), red: line('red', 4, [100, 48]) });
  const hotSeat = { ...game, computers: [] };
  const { state } = startBattle(hotSeat, 1);
  const blank = blankSheet(deskOf(setupFor(game.scenario, 'a'), viewOf(hotSeat, state, 'a')));
  const answers = [forward(), backward()].map((order) => {
    const action = { type: 'seal', sheet: { ...blank, ...always('blue', order) }, through: true };
    const sealed = submit(hotSeat, state, { side: 'a', decision: state.decision, action }).state;
    expect(sealed.sealed.a.rows.blue[0]).toEqual([order]);
    return consult({ game: hotSeat, state: sealed }).action;
  });
  expect(answers[0]).toEqual(answers[1]);
});

test('G3: he throws out skirmishers while the enemy is far off, unless his men are green', () => {
  const skirmishers = (grade) =>
    consult(field({ blue: line('blue', 8, [20, 48]), red: line('red', 8, [120, 48], { grade }) })).ends.filter(
      ({ formation }) => formation === 'skirmish',
    );
  expect(skirmishers('veteran').map(({ at }) => at[0] < 115)).toEqual([true]);
  expect(skirmishers('green')).toEqual([]);
});

test('G3: attacking, he comes on with his line dressed, and mends a broken one', () => {
  const broken = upTo(4).map((n) => company(`red${n}`, { at: [120 + (n % 2) * 5, 30 + n * 9], facing: 180 }));
  for (const companies of [4, broken]) {
    const battle = field({ attacks: true, blue: line('blue', 4, [20, 48]), red: line('red', companies, [120, 48]) });
    const { ends, gaps } = consult(battle);
    expect(Math.max(...ends.map(({ at }) => at[0]))).toBeLessThan(100);
    expect(gaps).toEqual([]);
  }
});

test('G3: he refuses a flank that the enemy overlaps', () => {
  const table = { terrain: [across('wall', 99.7)] };
  const { ends, reason } = consult(field({ blue: line('blue', 10, [70, 56]), red: line('red', 7, [100, 48]), table }));
  expect(reason.text).toMatch(/refuses its (left|right)/);
  expect(ends.some(({ facing }) => Math.abs(turnBetween(180, facing)) > 25)).toBe(true);
});

test('G2: the bolder he is, the longer he holds his first volley', () => {
  const battle = field({ attacks: true, blue: line('blue', 4, [40, 48]), red: line('red', 4, [100, 48]) });
  const ranges = ['bold', 'measured', 'cautious'].map((each) => consult(battle, each).sheet.fire.red1.opensAt);
  expect(ranges).toEqual([10, 20, undefined]);
});

test('C6.1: he masses his fire, to cost one company a tenth', () => {
  const { sheet } = consult(field({ blue: line('blue', 4, [83, 48]), red: line('red', 4, [100, 48]) }), 'cautious');
  const targets = Object.values(sheet.fire).map(({ target }) => target);
  expect(targets).not.toContain(undefined);
  expect(new Set(targets).size).toBeLessThan(4);
});

test('C8.1: he keeps his reserve while the enemy is far off, and commits it when he is near', () => {
  const companies = [company('held', { at: [125, 48], duty: 'reserve' }), ...upTo(4).map((n) => company(`red${n}`))];
  const held = (x) =>
    consult(field({ blue: line('blue', 4, [x, 48]), red: line('red', companies, [100, 48]) })).ends.find(
      ({ id }) => id === 'held',
    );
  expect(held(10).reserve).toBe(true);
  expect(held(80)).toMatchObject({ reserve: false });
  expect(held(80).at[0]).toBeLessThan(110);
});

test('G2: he charges weak troops but not steady ones, and never sets off from afar', () => {
  const weak = upTo(4).map((n) => company(`blue${n}`, { weapon: 'pistol', grade: 'civilian-militia', men: 40 }));
  const against = (companies, x, more, temperament) => {
    const red = line('red', 4, [100, 48], { weapon: 'pistol', grade: 'elite' });
    const battle = field({ attacks: true, blue: line('blue', companies, [x, 48], more), red });
    return chargesIn(consult(battle, temperament).sheet).filter((impulse) => impulse >= 0);
  };
  expect(against(weak, 90, {}, 'bold')).toHaveLength(1);
  expect(against(weak, 60, {}, 'bold')).not.toContain(0);
  expect(against(4, 90, { grade: 'crack', weapon: 'repeating-rifle' }, 'cautious')).toEqual([]);
});
