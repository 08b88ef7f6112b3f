// Small, crowded scenarios that between them hold every kind of terrain, objective and arrival.
import { band, box, company, party, platoon, scenarioOf } from '../support/frontier';
import { man, men } from '../support/skirmish';

export const everyTerrain = [
  {
    kind: 'river',
    width: 3,
    path: [
      [20, -2],
      [22, 10],
      [19, 20],
      [21, 32],
    ],
  },
  { kind: 'bridge', from: [18.5, 8], to: [24, 8], width: 2 },
  { kind: 'ford', from: [17, 22], to: [23, 22], width: 3 },
  {
    kind: 'road',
    width: 2,
    path: [
      [-1, 9],
      [12, 8],
      [28, 8],
      [41, 12],
    ],
  },
  {
    kind: 'stream',
    width: 1.5,
    path: [
      [-1, 17],
      [10, 16],
      [20, 15],
    ],
  },
  { kind: 'woods', outline: box(24, 16, 36, 29) },
  { kind: 'hill', levels: 2, outline: box(4, 19, 16, 29) },
  { kind: 'marsh', outline: box(12, 0, 18, 6) },
  { kind: 'scrub', outline: box(24, 0, 30, 6) },
  { kind: 'rough', style: 'rocks', outline: box(33, 0, 39, 6) },
  { kind: 'crops', crop: 'corn', outline: box(8, 10, 13, 15) },
  {
    kind: 'fence',
    path: [
      [14, 6],
      [14, 14],
    ],
  },
  {
    kind: 'wall',
    path: [
      [26, 10],
      [26, 15],
    ],
  },
  { kind: 'building', id: 'cabin', style: 'cabin', centre: [31, 13], length: 3, width: 3 },
];

export const FIXTURES = [
  scenarioOf({
    id: 'every-terrain',
    turns: 8,
    table: { width: 40, height: 30 },
    terrain: everyTerrain,
    sides: { a: { breaksAt: 0.9 }, b: { breaksAt: 0.9, zones: [box(24, 10, 40, 30)] } },
    objectives: [
      { kind: 'hold', id: 'bridge', name: 'Bridge', points: 1, at: [21, 8], radius: 4, scored: 'each-turn' },
      { kind: 'exit', id: 'road', name: 'Road', points: 3, side: 'a', edge: 'east' },
      { kind: 'scout', id: 'cabin', name: 'Cabin', points: 2, side: 'a', at: [31, 13] },
      { kind: 'losses', id: 'losses', name: 'Losses', points: 1, figures: 3 },
    ],
    a: [
      company('regulars', [
        platoon('first', [17, 8], 0, { formation: 'road-column' }),
        platoon('second', [12, 12.5], 0),
      ]),
      company('militia', [
        platoon('third', [14, 22], 0, { regulars: undefined, ability: undefined, formation: 'field-column' }),
      ]),
      company('relief', [platoon('fourth', undefined)], { arrives: { card: 'flank' } }),
    ],
    b: [
      band('band', [party('heron', [26, 22], 180, { bows: 3 }), party('elm', [31, 13])]),
      band('late', [party('otter', [39, 9]), party('crane', [39, 9])], { arrives: { turn: 2 } }),
    ],
  }),
  scenarioOf({
    id: 'close-quarters',
    turns: 8,
    table: { width: 24, height: 20 },
    switches: { freeChoice: true },
    terrain: [
      { kind: 'building', id: 'blockhouse', style: 'blockhouse', centre: [12, 10], length: 3, width: 3, facing: 20 },
      {
        kind: 'works',
        path: [
          [14, 2],
          [15, 7],
        ],
      },
      {
        kind: 'river',
        width: 2,
        path: [
          [-1, 19],
          [25, 18],
        ],
      },
    ],
    sides: { a: { breaksAt: 1 }, b: { breaksAt: 1 } },
    a: [
      company('one', [platoon('first', [7, 4]), platoon('constructor', [7, 9], 0, { ability: 3 })]),
      band('allies', [party('hawk', [8, 14], 0, { bows: 6 })]),
    ],
    b: [
      company('two', [platoon('garrison', [12, 10]), platoon('picket', [15.5, 4], 180, { regulars: 'british' })]),
      band('band', [party('heron', [16, 14]), party('elm', [18, 10], 180, { ability: 4 })]),
    ],
  }),
];

/** Frontier's individuals, horse and guns, at close quarters. */
export const SKIRMISH_FIXTURES = [
  scenarioOf({
    id: 'scouts-horse-and-gun',
    turns: 5,
    table: { width: 40, height: 30 },
    terrain: everyTerrain,
    sides: { a: { breaksAt: 1 }, b: { breaksAt: 1 } },
    objectives: [
      { kind: 'hold', id: 'bridge', name: 'Bridge', points: 1, at: [21, 8], radius: 4, scored: 'each-turn' },
      { kind: 'exit', id: 'road', name: 'Road', points: 3, side: 'a', edge: 'north' },
    ],
    a: [
      company('legion', [
        platoon('dragoons', [29, 7], 0, { arm: 'horse', men: 4 }),
        platoon('cannon', [16, 22], 0, { arm: 'gun', ability: 9 }),
      ]),
      men('scouts', [
        man('captain', [25, 18], 0, { officer: true, weapon: 'pistol' }),
        man('constructor', [25, 25], 0, { weapon: 'rifle', bravery: undefined }),
      ]),
    ],
    b: [
      band('band', [party('heron', [29, 22], 180, { bows: 3 })]),
      men('hunters', [
        man('hawk', [31, 6], 180, { weapon: 'bow', native: true }),
        man('crow', [31, 8], 180, { bravery: 3 }),
        man('elm', [31, 13]),
        man('lynx', [26, 2]),
      ]),
      men('late', [man('otter', undefined)], { arrives: { card: 'flank' } }),
    ],
  }),
];
