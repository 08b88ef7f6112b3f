import { describe, expect, test } from 'vitest';
import { findingsOf } from '@main/editor/findings';
import { builtInScenarios } from '@main/scenarios/library';
import { checkScenario } from '@main/scenarios/read';
import { reachWarnings, warningsOf } from '@main/scenarios/warnings';
import { RESOURCES } from '../scenarios/support';
import { band, box, company, party, platoon, scenarioFile } from '../support/frontier';

const points = (text) => text.split(' ').map((point) => point.split(',').map(Number));
const river = (path = '36,-2 36,50', width = 4) => ({ kind: 'river', width, path: points(path) });
const bridge = { kind: 'bridge', width: 1, from: [33, 30], to: [39, 31] };
const goal = { id: 'goal', name: 'Goal', points: 1 };
const hold = (at, more) => ({ kind: 'hold', ...goal, radius: 3, at, ...more });
const lines = (problems) => problems.map(({ field, message }) => `${field}: ${message}`);

const file = (more = {}) =>
  scenarioFile({
    a: [company('blue', [platoon('first', [10, 10])])],
    b: [band('red', [party('elm', [60, 20])])],
    ...more,
    sides: { a: { name: 'Blue', homeEdge: 'west', ...more.sides?.a }, b: { name: 'Red', homeEdge: 'east' } },
  });

test('every kind of fault is found at once, each in a sentence of its own', () => {
  const draft = file({
    title: ' ',
    a: [
      company('blue', [platoon('first', [36, 10]), platoon('second', [-90, 5])]),
      company('late', [], { arrives: { turn: 99 } }),
    ],
    b: [],
    terrain: [
      river(),
      { kind: 'woods', name: 'Elm Wood', outline: points('1,1 9,1 1,9 9,9') },
      { ...bridge, to: bridge.from },
      { kind: 'road', width: 2, path: points('0,40 0,40 72,40') },
      { kind: 'building', id: 'hut', style: 'cabin', centre: [71, 5], length: 4, width: 3 },
    ],
    sides: { a: { zones: [box(0, 0, 80, 20)] } },
    objectives: [hold([5, 60]), hold([36, 25], { id: 'wet', radius: 1 })],
  });
  draft.sides.b.name = '';
  expect(lines(findingsOf(draft))).toMatchInlineSnapshot(`
    [
      "title: The title must not be blank.",
      "sides.b.name: The name of Side B must not be blank.",
      "forces.a[0].units[1].at[0]: “second” is far off the table.",
      "forces.a[1].units: “late” has no troops.",
      "forces.b: Side B has no troops.",
      "table.terrain[1].outline: The wood “Elm Wood” has an edge that crosses itself.",
      "table.terrain[2].to: The bridge must be at least 0.5″ long.",
      "table.terrain[3].path[1]: The road has two points in the same place.",
      "table.terrain[3].path: The road runs into a river at [34.2, 40], with no bridge or ford.",
      "table.terrain[4].centre: The building stands partly off the table, which is 72″ by 48″.",
      "sides.a.zones[0][1]: Deployment zone 1 of the Blue side is off the table, which is 72″ by 48″.",
      "objectives[0].at: The objective “Goal” is off the table, which is 72″ by 48″.",
      "forces.a[0].units[0].at: First stands in a river.",
      "forces.a[0].units[1].at: Second stands partly off the table.",
      "forces.a[1].arrives.turn: “late” arrives after the last turn, 10.",
      "objectives[1]: No one can reach “Goal”: it lies in a river.",
    ]
  `);
});

describe('what cannot be reached', () => {
  const APART = 'The two sides cannot reach each other';
  const exit = (edge, span) => ({ kind: 'exit', ...goal, side: 'a', edge, span });
  const scout = (at, within) => ({ kind: 'scout', ...goal, side: 'a', at, within });
  const byCard = [
    company('blue', [platoon('first', [10, 10])]),
    company('late', [platoon('second')], { arrives: { card: 'flank' } }),
  ];

  test.each([
    ['over a bridge', { terrain: [river(), bridge], objectives: [hold([60, 5])] }, []],
    ['round the end of a river', { terrain: [river('36,-2 36,40')] }, []],
    ['past a river that all but meets the edge', { terrain: [river('36,-2 36,47.7')] }, [APART]],
    ['over the narrowest river, on a slant', { terrain: [river('20,-2 52,50', 0.5)] }, [APART]],
    ['over two rivers with one bridge', { terrain: [river(), river('46,-2 46,50'), bridge] }, [APART]],
    ['the far bank', { terrain: [river()], objectives: [hold([60, 5])] }, ['Blue cannot reach “Goal”', APART]],
    ['what it holds already', { terrain: [river()], objectives: [hold([60, 5], { heldBy: 'a' })] }, [APART]],
    ['a circle that takes in both banks', { terrain: [river()], objectives: [hold([36, 5])] }, [APART]],
    ['midstream', { terrain: [river(), bridge], objectives: [hold([36, 5], { radius: 1 })] }, ['it lies in a river']],
    ['a corner cut off', { terrain: [river('-2,38 74,38', 0.5)], objectives: [hold([9, 45])] }, ['No one can reach']],
    ['an exit on the far bank', { terrain: [river()], objectives: [exit('north', [50, 70])] }, ['Blue cannot', APART]],
    ['an exit on both banks', { terrain: [river()], objectives: [exit('north')] }, [APART]],
    ['a place seen from this bank', { terrain: [river()], objectives: [scout([44, 5], 12)] }, [APART]],
    ['a place too far to see', { terrain: [river()], objectives: [scout([60, 5], 12)] }, ['Blue cannot', APART]],
    [
      'home, with a report',
      { terrain: [river('-2,38 74,38')], objectives: [scout([30, 5], 6)], sides: { a: { homeEdge: 'south' } } },
      ['Blue cannot reach the south edge'],
    ],
    ['from a zone on both banks', { terrain: [river()], sides: { a: { zones: [box(0, 0, 45, 20)] } } }, []],
    ['by a flank', { terrain: [river()], a: byCard }, []],
  ])('%s', (_, parts, expected) => {
    const { scenario, problems } = checkScenario(file(parts));
    expect(problems).toEqual([]);
    expect(lines(reachWarnings(scenario))).toEqual(expected.map((words) => expect.stringContaining(words)));
  });
});

test('no built-in scenario has a warning', () => {
  expect(builtInScenarios(RESOURCES).flatMap(warningsOf)).toEqual([]);
});
