// Small, crowded Colors scenarios that between them hold every arm, duty, terrain and arrival.
import {
  across,
  box,
  company,
  GUN,
  HORSE,
  house,
  leader,
  lone,
  regiment,
  scenarioOf,
  SKIRMISHERS,
} from '../support/colors';
import { everyTerrain } from './fixtures';

const staff = ['colonel', 'major', 'adjutant'].map((rank) => ({ name: rank, rank }));
const small = (...ids) => ids.map((id) => company(id, { men: 12 }));

export const COLORS_FIXTURES = [
  scenarioOf({
    id: 'colors-every-terrain',
    turns: 4,
    table: { width: 44, height: 32 },
    terrain: everyTerrain,
    sides: { b: { zones: [box(24, 7, 44, 32)] } },
    objectives: [
      { kind: 'hold', id: 'bridge', name: 'Bridge', points: 1, at: [21, 8], radius: 4, scored: 'each-turn' },
      { kind: 'exit', id: 'road', name: 'Road', points: 3, side: 'a', edge: 'west' },
    ],
    a: [
      regiment('column', small('head', 'constructor', 'tail'), [14, 8], 0, { formation: 'column', staff }),
      lone('troop', [10, 22], 0, { ...HORSE, men: 8 }),
      regiment('relief', small('relief1'), undefined, 0, { arrives: { card: 'flank' } }),
    ],
    b: [
      regiment('woodsmen', small('w1', 'w2', 'w3'), [30, 22], 180, { staff, grade: 'green' }),
      lone('garrison', [31, 13], 180, { men: 20 }),
      regiment('late', [company('limber', GUN)], [38, 10], 180, { arrives: { turn: 2 }, formation: 'column' }),
    ],
  }),
  scenarioOf({
    id: 'colors-close-quarters',
    turns: 4,
    table: { width: 60, height: 30 },
    switches: { slowLoading: true },
    terrain: [house([36, 6]), across('fence', 37)],
    a: [
      regiment(
        'line',
        [...small('l1', 'l2', 'l3', 'l4'), company('spare', { men: 12, at: [3, 15], duty: 'reserve' })],
        [25, 15],
        0,
        {
          staff,
          grade: 'elite',
          weapon: 'pistol',
        },
      ),
      lone('pickets', [20, 22], 0, { ...SKIRMISHERS, men: 12, weapon: 'pistol' }),
    ],
    b: [
      regiment('wall', small('m1', 'm2', 'm3'), [37.5, 16], 180, {
        staff: [leader('colonel')],
        weapon: 'pistol',
        split: true,
      }),
      lone('gun', [40, 25], 180, { ...GUN, canister: 1 }),
      lone('horse', [48, 8], 180, { ...HORSE, men: 8, weapon: 'pistol' }),
    ],
  }),
];
