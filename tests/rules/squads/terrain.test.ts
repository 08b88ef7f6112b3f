import { describe, expect, test } from 'vitest';
import { across, belt, cabin, charge, command, duel, fire, hitting, move, ROAD, squad } from '../../support/squads';

/** How far east "blue" gets on its card. */
const reachOver = (...terrain) => duel({ range: 40, terrain }).drag('blue', [45, 24]).move.squad.at[0] - 20;
const isCover = (...terrain) => duel({ red: { at: [35, 24] }, terrain }).forecast(fire()).shot.inCover;

const AREAS = [
  ['woods', {}, 5, true],
  ['rough', { style: 'rocks' }, 5, true],
  ['marsh', {}, 5, false],
  ['scrub', {}, 10, true],
  ['crops', { crop: 'corn' }, 10, true],
  ['hill', { levels: 1 }, 10, false],
];
const RIVER = across('river', 25, { width: 3 });

describe('T2 terrain in Squads', () => {
  test('an over-long move is shortened even when less than a pace of woods is left', () => {
    const battle = duel({ range: 40, terrain: [belt('woods', 10, 35)] }).play(move('blue', 24.8));
    const { refusal, move: shortened } = battle.drag('blue', [33.8, 24]);
    expect(refusal).toBeNull();
    expect(shortened.squad.at[0]).toBeCloseTo(25, 2);
  });

  test.each(AREAS)('%s %j: a move of %i"; cover: %s', (kind, more, inches, cover) => {
    expect(reachOver(belt(kind, 10, 50, more))).toBe(inches);
    expect(isCover(belt(kind, 32, 50, more))).toBe(cover);
  });

  test.each(['fence', 'hedge', 'wall', 'works'])('a %s costs 3", and is cover within 1" behind it', (kind) => {
    expect(reachOver(across(kind, 23))).toBe(7);
    expect([32.7, 32.5, 37].map((x) => isCover(across(kind, x)))).toEqual([true, false, false]);
  });

  test('a stream costs 3", once', () => expect(reachOver(across('stream', 23, { width: 2 }))).toBe(7));

  test('a wall is paid for once, even by a squad that halts on it', () => {
    const battle = duel({ terrain: [across('wall', 23)] }).play(move('blue', 23));
    expect([move('blue', 27), move('blue', 27.1)].map(battle.refuses)).toEqual([null, 'too-far']);
  });

  test('the rate is taken stretch by stretch, and the worst where kinds overlap', () => {
    expect(reachOver(belt('woods', 24, 50))).toBe(7);
    expect(reachOver(belt('woods', 10, 50), belt('marsh', 10, 50))).toBe(5);
  });

  test('a road is open ground, and cancels what it runs through', () => {
    expect([reachOver(ROAD), reachOver(ROAD, belt('woods', 10, 50), across('wall', 23))]).toEqual([10, 10]);
  });

  test('a river is impassable, but a bridge or ford is open', () => {
    expect(duel({ terrain: [RIVER] }).refuses(move('blue', 30))).toBe('impassable');
    for (const kind of ['bridge', 'ford']) {
      expect(reachOver(RIVER, { kind, from: [22, 24], to: [28, 24], width: 2 })).toBe(10);
    }
  });
});

describe('T2 buildings in Squads', () => {
  /** Its west wall is `gap` from "blue". */
  const beside = (gap, more) => duel({ range: 18, terrain: [cabin([23.386 + gap, 24])], ...more });
  const garrisoned = (more) => duel({ terrain: [cabin([20, 24])], ...more });

  test('entering costs 5"', () => {
    expect(beside(5).play(move('blue', 28)).squad('blue').indoors.id).toBe('cabin');
    expect(beside(5.1).refuses(move('blue', 28))).toBe('too-far');
  });

  test('so does leaving, by any wall', () => {
    const moves = [move('blue', 28.4), move('blue', 20, 15.6), move('blue', 29)];
    expect(moves.map(garrisoned().refuses)).toEqual([null, null, 'too-far']);
    expect(garrisoned().play(move('blue', 26)).squad('blue').indoors).toBeNull();
  });

  test('a garrison is in cover, and is measured to and from its walls', () => {
    expect(isCover(cabin([35, 24]))).toBe(true);
    expect([43.38, 43.4].map((x) => garrisoned({ red: { at: [x, 24] } }).refuses(fire()))).toEqual([
      null,
      'out-of-range',
    ]);
  });

  test('a building holds one squad, and cannot be walked through', () => {
    expect(beside(2, { a: [command('more', [squad('lodger', [25, 24])])] }).refuses(move('blue', 25))).toBe('overlap');
    expect(beside(1).refuses(move('blue', 29))).toBe('impassable');
  });

  test('a garrison pays its 5" to charge out', () => {
    const codeAt = (x) => garrisoned({ red: { at: [x, 24] } }).refuses(charge());
    expect([30, 32].map(codeAt)).toEqual([null, 'too-far']);
  });
});

test('T3.3 in Squads the line of sight may cross 6" of woods', () => {
  expect([31, 31.1].map((x) => duel({ terrain: [belt('woods', 25, x)] }).refuses(fire()))).toEqual([
    null,
    'out-of-sight',
  ]);
});

test('T3.2 a hill between two squads blocks their fire', () => {
  expect(duel({ terrain: [belt('hill', 25, 31, { levels: 1 })] }).refuses(fire())).toBe('out-of-sight');
});

test('T1.5 a squad passes through friends if it ends clear, never through enemies, and stays on the table', () => {
  const friends = duel({ a: [command('more', [squad('friend', [25, 24])])] });
  expect([move('blue', 30), move('blue', 26)].map(friends.refuses)).toEqual([null, 'overlap']);
  expect(duel({ range: 2 }).refuses(move('blue', 30))).toBe('enemy-in-way');
  expect(duel({ card: 2 }).refuses(move('blue-2', 1, 3))).toBe('off-table');
});

describe('T1.6 a squad that falls back', () => {
  const driven = (parts) =>
    duel({ red: { at: [35, 24] }, ...parts })
      .play(fire(), [...hitting(2), 100])
      .squad('red');

  test('goes its whole distance, whatever the ground', () => {
    expect(driven({ terrain: [belt('woods', 38, 50), across('wall', 40)] }).at).toEqual([45, 24]);
  });

  test('carries on until clear of friends', () => {
    expect(driven({ b: [command('more', [squad('friend', [45, 24])])] }).at).toEqual([48, 24]);
  });

  test('bends round a building', () => {
    const { at, indoors, status } = driven({ terrain: [cabin([41, 24])] });
    expect([indoors, status, at[0] > 39, Math.abs(at[1] - 24) > 2]).toEqual([null, 'on-table', true, true]);
  });

  test('has fled if it is forced off the table', () => {
    expect(driven({ blue: { at: [50, 24] }, red: { at: [65, 24] } }).status).toBe('fled');
  });

  test('surrenders if it has no way out', () => {
    const path = [
      [33, 19],
      [38.5, 24],
      [33, 29],
    ];
    const ring = [0, 1].map((n) => ({ kind: 'river', width: 1, path: path.slice(n, n + 2) }));
    expect(driven({ terrain: ring }).status).toBe('surrendered');
  });
});
