// A small, crowded battle with every kind of terrain, troops, objective and arrival.
import { box, command, scenarioOf, squad, WARRIORS } from '../support/squads';
import { everyTerrain } from './fixtures';

const ROLLED = { rating: undefined };
const named = (id, at, more) => squad(id, at, { name: `The ${id} squad`, ...more });

export const SQUADS_FIXTURES = [
  scenarioOf({
    id: 'squads-on-every-terrain',
    turns: 8,
    table: { width: 40, height: 30 },
    terrain: everyTerrain,
    sides: { a: { breaksAt: 0.9 }, b: { breaksAt: 0.9, zones: [box(24, 0, 40, 30)] } },
    objectives: [
      { kind: 'hold', id: 'bridge', name: 'Bridge', points: 1, at: [21, 8], radius: 4, scored: 'each-turn' },
      { kind: 'exit', id: 'road', name: 'Road', points: 3, side: 'a', edge: 'north' },
      { kind: 'scout', id: 'cabin', name: 'Cabin', points: 2, side: 'a', at: [31, 13] },
      { kind: 'losses', id: 'losses', name: 'Losses', points: 1, figures: 3 },
    ],
    a: [
      command('redcoats', [
        named('van', [17, 8], { troops: 'british', ...ROLLED }),
        named('constructor', [12, 12.5], { troops: 'british', men: 2, roll: ['Abel', 'Ben'] }),
        named('rangers', [15, 22], { troops: 'colonials', ...ROLLED }),
      ]),
      command('relief', [named('first', undefined), named('second', undefined)], { arrives: { card: 'flank' } }),
    ],
    b: [
      command('band', [
        named('heron', [26, 22], { ...WARRIORS, ...ROLLED }),
        named('elm', [31, 13], WARRIORS),
        named('hawk', [35, 3], { ...WARRIORS, rating: 'poor' }),
      ]),
      command('late', [named('otter', [39, 9]), named('crane', [39, 9])], { arrives: { turn: 2 } }),
    ],
  }),
];
