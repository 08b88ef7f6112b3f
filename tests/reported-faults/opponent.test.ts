// "The computer freezes", "it shuffles to and fro", "it ignores bridges", "it moves guns that should fire".
// tests/opponent/ has the last three for Frontier and Will to Fight.
import { describe, expect, test } from 'vitest';
import { playGame } from '@main/simulation/game';
import { systemOf } from '@main/systems/registry';
import { distance, pathLength } from '@shared/geometry/point';
import { lineMeets } from '@shared/geometry/polygon';
import { neighbours } from '@shared/lists';
import { hold, watchScenario } from '../opponent/watch';
import * as colors from '../support/colors';
import * as squads from '../support/squads';
import { fixturesOf, SYSTEM_IDS } from './support';

const PLAYERS = ['doctrine:bold', 'doctrine:measured', 'doctrine:cautious'];
const DEFENDING = { a: { posture: 'defend' }, b: { posture: 'attack' } };

const watchEach = (scenario, b = 'passive') =>
  PLAYERS.map((a, n) => watchScenario(scenario, { a, b, seed: n + 1, computers: ['a', 'b'] }));

const eventsIn = ({ steps }) =>
  steps.flatMap(({ reports }) =>
    reports.filter(({ seenBy }) => seenBy.includes('open')).map(({ turn, event }) => ({ ...event, turn })),
  );

/** Each move that a unit made of its own accord. */
const movesIn = (events, id) =>
  events.flatMap(({ type, squad, track, moves }) => {
    if (type === 'moved') return squad.id === id ? [track.points] : [];
    const own = (moves ?? []).filter(({ company, by }) => company === id && !['falls-back', 'pushed'].includes(by));
    return own.map(({ poses }) => poses.map(({ at }) => at));
  });

const trackOf = (battle, id) => movesIn(eventsIn(battle), id).flat();

/** Its track in each turn that took it more than 2". */
const marchesOf = (battle, id) =>
  [...Map.groupBy(eventsIn(battle), ({ turn }) => turn).values()]
    .map((events) => movesIn(events, id).flat())
    .filter((track) => pathLength(track) > 2);

test.each(SYSTEM_IDS)('in %s the computer plays a crowded table out, and is never refused', (system) => {
  const scenario = { ...fixturesOf(system)[0], turns: 3 };
  const players = { a: 'doctrine', b: 'novice' };
  expect(playGame(systemOf(system), { scenario, players, seed: 1 })).toMatchObject({ stall: null, bloodless: false });
});

describe('G3: it crosses a river by a bridge that is out of its way', () => {
  const terrain = [
    colors.across('river', 40, { width: 4 }),
    { kind: 'bridge', from: [36, 12], to: [44, 12], width: 4 },
  ];
  const scene = { terrain, turns: 16, objectives: [hold([54, 32], { radius: 6 })] };
  const blues = ['blue1', 'blue2'];

  test.each([
    colors.scenarioOf({
      ...scene,
      table: { width: 240, height: 60 },
      a: [colors.regiment('blue', 2, [22, 34])],
      b: [colors.lone('red', [236, 56], 0, { men: 4, weapon: 'pistol' })],
    }),
    squads.scenarioOf({
      ...scene,
      table: { width: 120 },
      a: [
        squads.command(
          'blues',
          blues.map((id, n) => squads.squad(id, [28, 30 + 5 * n])),
        ),
      ],
      b: [squads.command('reds', [squads.squad('red', [117, 45])])],
    }),
  ])('in $system', (scenario) => {
    for (const battle of watchEach(scenario)) {
      expect(battle.end.standing.held.prize).toBe('a');
      for (const id of blues) {
        const crossings = neighbours(trackOf(battle, id)).filter(([from, to]) => from[0] < 40 !== to[0] < 40);
        expect(crossings, id).toHaveLength(1);
        expect(lineMeets(colors.box(39, 10, 41, 14), ...crossings[0])).toBe(true);
      }
    }
  });
});

describe.each([
  ['guarding a place', { sides: DEFENDING, objectives: [hold([20, 26], { heldBy: 'a' })] }],
  ['before a wall that it must take', { objectives: [hold([64, 24], { heldBy: 'b' })] }],
])('G3: %s, it does not shuffle to and fro', (_, terms) => {
  const scene = { ...terms, turns: 8, terrain: [colors.across('wall', 60), colors.across('fence', 25)] };
  const blues = ['blue1', 'blue2'];

  test.each([
    colors.scenarioOf({
      ...scene,
      a: [colors.regiment('blue', 2, [14, 28], 0, { grade: 'green' })],
      b: [colors.regiment('red', 3, [60.5, 24], 180, { grade: 'elite', weapon: 'pistol' })],
    }),
    squads.scenarioOf({
      ...scene,
      a: [
        squads.command(
          'blues',
          blues.map((id, n) => squads.squad(id, [14, 24 + 6 * n], { rating: 'poor' })),
        ),
      ],
      b: [
        squads.command(
          'reds',
          [20, 24, 28].map((y) => squads.squad(`red${y}`, [62, y], { rating: 'excellent' })),
        ),
      ],
    }),
  ])('in $system', (scenario) => {
    const marches = watchEach(scenario).flatMap((battle) => blues.map((id) => marchesOf(battle, id)));
    expect(marches.flat()).not.toEqual([]);
    const undoes = ([one, next]) => distance(one.at(-1), next[0]) < 2 && distance(one[0], next.at(-1)) < 2;
    expect(marches.flatMap((moves) => neighbours(moves).filter(undoes))).toEqual([]);
  });
});

test.each([
  ['defending', { sides: DEFENDING, objectives: [hold([14, 60], { heldBy: 'a' })] }],
  ['attacking', { objectives: [hold([100, 48], { heldBy: 'b' })] }],
])('G3: %s, a Colors gun with a mark that its own line will not mask stays where it is, and fires', (_, terms) => {
  const scenario = colors.scenarioOf({
    ...terms,
    turns: 1,
    a: [colors.lone('gun', [30, 40], 0, colors.GUN), colors.regiment('blue', 2, [24, 90])],
    b: [colors.regiment('red', 3, [100, 48], 180, { grade: 'elite', weapon: 'pistol' })],
  });
  for (const battle of watchEach(scenario)) {
    expect(pathLength(trackOf(battle, 'gun'))).toBeLessThan(1);
    const volleys = eventsIn(battle).flatMap(({ volleys = [] }) => volleys);
    expect(volleys.filter(({ firer }) => firer === 'gun').length).toBeGreaterThan(2);
  }
});
