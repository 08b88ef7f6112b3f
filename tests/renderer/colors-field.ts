// Two small forces of all arms, who charge each other at the first chance.
import { colors } from '@main/systems/colors';
import { generate } from '@main/systems/colors/generate';
import { upTo } from '@shared/lists';

const company = (id, changes = {}) => ({
  id,
  men: 24,
  leaders: [
    { name: `Amos ${id}`, rank: 'captain' },
    { name: `Eli ${id}`, rank: 'sergeant' },
  ],
  ...changes,
});

const force = (id, name, uniform, y, facing, other) => [
  {
    ...{ id, name, uniform, at: [30, y], facing, grade: 'crack' },
    staff: [{ name: `Silas ${id}`, rank: 'colonel' }],
    companies: [...upTo(4).map((n) => company(`${id}-${n}`)), company(`${id}-4`, other)],
  },
];

function scenario() {
  const { sides, ...battle } = generate(1, 6);
  return {
    ...battle,
    turns: 4,
    table: { width: 60, height: 72, terrain: [] },
    objectives: [],
    sides: Object.fromEntries(Object.entries(sides).map(([side, own]) => [side, { ...own, zones: [], breaksAt: 0.9 }])),
    forces: {
      a: force('in', '114th Indiana', 'union', 40, 270, { arm: 'gun', men: 8 }),
      b: force('ga', '71st Georgia', 'confederate', 32, 90, { arm: 'horse', weapon: 'carbine' }),
    },
  };
}

function candidates(setup, view) {
  const [{ kind, side }] = view.pending;
  if (view.turn !== 1 || kind !== 'orders') return colors.candidates(setup, view);
  const [own, enemy] = side === 'a' ? ['in', 'ga'] : ['ga', 'in'];
  const rows = Object.fromEntries(
    [1, 2, 3].map((n) => [`${own}-${n}`, [[{ type: 'charge', target: `${enemy}-${4 - n}` }]]]),
  );
  return [{ type: 'seal', sheet: { ...colors.options(setup, view).blank, rows }, through: true }];
}

export const closeQuarters = { system: { ...colors, candidates }, scenario: colors.scenarioSchema.parse(scenario()) };
