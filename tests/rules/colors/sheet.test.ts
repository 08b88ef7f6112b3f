import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { upTo } from '@shared/lists';
import {
  aboutFace,
  across,
  backward,
  charge,
  doubleQuick,
  duel,
  flank,
  form,
  forward,
  halt,
  HORSE,
  house,
  lone,
  oblique,
  parade,
  road,
  squared,
  tell,
  wheel,
} from '../../support/colors';
import { near } from './near';

const between = (min, max) => fc.integer({ min, max });
const turnBetween = (a, b) => Math.abs(((a - b + 540) % 360) - 180);
const holds = (numRuns, arbitrary, predicate) =>
  fc.assert(fc.property(arbitrary, predicate), { seed: 1, numRuns, endOnFailure: true });
const lastGhost = ({ forecast }, id) => forecast.legs[id].at(-1).ghost;

test('a drag writes legal orders that bring a company there, facing as asked', () => {
  const blue = fc.constantFrom({}, { formation: 'column' }, { formation: 'extended', men: 16 }, HORSE, {
    grade: 'green',
  });
  const terrain = fc.constantFrom([], [across('fence', 44)], [{ kind: 'scrub', outline: squared(42, 20, 70, 80) }]);
  const drag = fc.tuple(
    blue,
    terrain,
    between(32, 48),
    between(40, 56),
    fc.option(between(-180, 180), { nil: undefined }),
  );
  return holds(80, drag, ([kind, ground, x, y, facing]) => {
    // Beside the fence it would line it instead.
    fc.pre(Math.abs(x - 44) > 2.5);
    const battle = duel({ blue: kind, terrain: ground });
    const preview = battle.edit({ type: 'drag', to: 'blue', waypoints: [[x, y]], facing });
    expect(preview.refusal).toBeNull();
    const ghost = lastGhost(preview, 'blue');
    expect(Math.hypot(ghost.at[0] - x, ghost.at[1] - y)).toBeLessThan(0.3);
    if (facing !== undefined) expect(turnBetween(ghost.facing, facing)).toBeLessThan(1);
  });
});

test('a drag brings a battalion there as one line', () =>
  holds(30, fc.tuple(between(30, 52), between(40, 56), between(-30, 30)), ([x, y, facing]) => {
    const preview = parade(3).edit({ type: 'drag', to: 'r', waypoints: [[x, y]], facing });
    const { at, facing: faced } = lastGhost(preview, 'r2');
    expect([preview.refusal, preview.forecast.gaps]).toEqual([null, []]);
    expect(Math.hypot(at[0] - x, at[1] - y)).toBeLessThan(0.3);
    expect(turnBetween(faced, facing)).toBeLessThan(1);
  }));

test('a drag brings the head of a column there, and the rest follow', () =>
  holds(20, fc.tuple(between(50, 65), between(30, 66)), ([x, y]) => {
    const preview = parade(3, { formation: 'column' }).edit({ type: 'drag', to: 'r', waypoints: [[x, y]] });
    const [head, second] = ['r1', 'r2'].map((id) => lastGhost(preview, id).at);
    expect(Math.hypot(head[0] - x, head[1] - y)).toBeLessThan(0.3);
    expect(Math.hypot(second[0] - x, second[1] - y)).toBeLessThan(12);
  }));

test('a drag along a winding road goes by the road, and ends where it was asked to', () => {
  const battle = duel({
    blue: { formation: 'column' },
    terrain: [road(-2, 48, 30, 48, 50, 48, 60, 58, 60, 75, 60, 98)],
  });
  const { at } = lastGhost(battle.edit({ type: 'drag', to: 'blue', waypoints: [[60, 80]] }), 'blue');
  expect(Math.hypot(at[0] - 60, at[1] - 80)).toBeLessThan(0.5);
});

test('a drag onto an enemy charges him, wheeling first if it must, and one to a wall lines it', () => {
  const battle = duel({ b: [lone('aside', [50, 70], 270)], terrain: [across('wall', 60)] });
  const charged = battle.edit({ type: 'drag', to: 'blue', waypoints: [[50, 70]] });
  expect(charged.forecast.charges).toMatchObject([{ target: 'aside', arrives: 3 }]);
  expect(lastGhost(battle.edit({ type: 'drag', to: 'blue', waypoints: [[61, 48]] }), 'blue').at).toEqual(
    near(59.7, 48),
  );
});

test('the forecast’s ghosts are what then happens, if the enemy stands still', () => {
  const terrain = [
    across('wall', 50),
    house([46, 40]),
    across('river', 64, { width: 3 }),
    { kind: 'woods', outline: squared(20, 52, 60, 80) },
  ];
  const order = fc.constantFrom(
    forward(),
    oblique('left'),
    wheel('right', 40),
    backward(),
    flank('right'),
    aboutFace,
    doubleQuick(),
    form('column'),
    form('line'),
  );
  const row = fc.array(order, { minLength: 5, maxLength: 5 });
  return holds(25, fc.tuple(row, row), ([theirs, own]) => {
    const battle = parade(3, {}, { terrain });
    const written = [tell('r', ...theirs), tell('r3', null, null, ...own.slice(2))];
    const { refusal, forecast } = battle.forecast(...written);
    fc.pre(!refusal);
    for (const n of upTo(5)) {
      battle.impulse(n === 0 ? written : []);
      for (const [id, legs] of Object.entries(forecast.legs)) {
        const { at, facing, formation } = legs[n].ghost;
        expect(battle.unit(id)).toMatchObject({ at, facing, formation });
      }
    }
  });
});

test('close-gaps closes the line, wherever its companies have strayed', () => {
  const strayed = fc.tuple(between(-8, 8), between(0, 5), between(-40, 40), fc.boolean());
  return holds(40, fc.tuple(fc.array(strayed, { minLength: 3, maxLength: 3 }), fc.boolean()), ([strays, advances]) => {
    const battle = parade(3);
    let y = 65;
    strays.forEach(([ahead, wider, facing, gaveWay], n) => {
      y -= 7 + wider;
      battle.set(`r${n + 1}`, { at: [40 + ahead, y], facing: (facing + 360) % 360, gaveWay: gaveWay && ahead < 0 });
    });
    const closed = battle.edit({ type: 'close-gaps' }, advances ? tell('r', forward()) : []);
    expect([closed.refusal, closed.forecast.gaps]).toEqual([null, []]);
    expect(battle.turn(closed.sheet).options().gaps).toEqual([]);
  });
});

test('repeat gives last turn’s orders, slowing a double quick and striking out a charge', () => {
  const battle = duel({ a: [lone('other', [40, 60])] });
  battle.turn([tell('blue', doubleQuick({ inches: 4 })), tell('other', forward(), charge())]);
  const { refusal, sheet } = battle.edit({ type: 'repeat' });
  expect([refusal, sheet.rows]).toEqual([null, { blue: [[forward({ inches: 4 })]], other: [[forward()]] }]);
});

test.each([
  ['right', ['r1', 'r2'], 45],
  ['left', ['r4', 'r5'], 315],
])('refuse bends back the %s flank, and leaves no gap', (hand, ids, facing) => {
  const battle = parade(5);
  battle.turn(battle.edit({ type: 'refuse', to: 'r', hand, companies: 2 }).sheet);
  for (const id of ids)
    expect(battle.unit(id)).toMatchObject({
      facing: expect.closeTo(facing, 0),
      at: [expect.toSatisfy((x) => x < 40), expect.any(Number)],
    });
  expect([battle.at('r3'), battle.options().gaps]).toEqual([[40, 48], []]);
});

test('write fills a cell or all that follow, and clear strikes the row out', () => {
  const battle = parade(2);
  const { sheet } = battle.edit({ type: 'write', to: 'r', impulse: 4, order: forward(), onward: true });
  expect(sheet.rows.r).toEqual([null, null, null, [forward()], [forward()]]);
  expect(battle.edit({ type: 'clear', to: 'r' }, sheet).sheet.rows).toEqual({});
});

test('each fault names its row, its impulse, its rule and the reason', () => {
  const written = [tell('r1', halt, form('skirmish')), tell('r2', forward({ veer: 40 })), tell('red', halt)];
  const { faults, action } = parade(2, { grade: 'green' }).forecast(...written);
  expect(action).toBeNull();
  expect(faults.map(({ to, impulse, refusal }) => [to, impulse, refusal.rule, refusal.message])).toEqual([
    ['red', null, 'C3.1', expect.stringMatching(/no such company/)],
    ['r2', 1, 'C3.1', expect.stringMatching(/at most 22½°/)],
    ['r1', 2, 'C7.1', expect.stringMatching(/Company A cannot skirmish/)],
  ]);
});
