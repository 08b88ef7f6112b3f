// For freezing: a small scenario of each system, which uses as much of the file format as it can.
import { COLORS_FIXTURES } from '../conformance/colors-fixtures';
import { FIXTURES, SKIRMISH_FIXTURES } from '../conformance/fixtures';
import { SQUADS_FIXTURES } from '../conformance/squads-fixtures';
import { WILL_TO_FIGHT_FIXTURES } from '../conformance/will-to-fight-fixtures';
import * as colors from '../support/colors';
import { company, platoon } from '../support/frontier';
import { foot, GUN } from '../support/will-to-fight';

const line = (kind, name, ...path) => ({ kind, name, path });

const widened = ({ table, sides, forces, switches, objectives, ...scenario }, title, more) => ({
  ...scenario,
  id: `frozen-${scenario.system}`,
  title,
  date: 'Autumn, at first light',
  turns: 6,
  switches: { ...switches, ...more.switches },
  table: {
    ...table,
    season: 'summer',
    seed: 7,
    terrain: [
      ...table.terrain,
      line('hedge', 'O’Neill’s hedge', [1, 13], [5, 13]),
      line('works', 'Redan', [37, 25], [38, 28]),
    ],
    scenery: [{ kind: 'haystack', at: [3, 11], size: 0.8, facing: 30 }],
  },
  sides: { ...sides, a: { ...sides.a, name: "The King's men", flag: 'british' } },
  objectives: [
    ...objectives.map((objective) => (objective.kind === 'exit' ? { ...objective, span: [2, 14] } : objective)),
    { kind: 'hold', id: 'wood', name: 'Bois-Brûlé', points: 2, at: [30, 22], radius: 4, heldBy: 'b' },
  ],
  forces: { a: [...forces.a, ...(more.a ?? [])], b: [...forces.b, ...(more.b ?? [])] },
});

const named = { leader: 'Lieut. D’Arcy', sergeant: "Sgt. O'Hara", men: 3, roll: ['Abel', 'Ben', 'Zoë'] };
const skirmishers = { ...colors.SKIRMISHERS, men: 3, names: named.roll, interval: 4, letter: 'K', name: 'The pickets' };

export const SCENARIOS = [
  widened(SKIRMISH_FIXTURES[0], 'Scouts at the Bridge', {
    switches: { freeChoice: true },
    a: [
      FIXTURES[0].forces.a[0],
      company('rear', [platoon('guard', [2, 9], 0, { ...named, arm: 'horse', dismounted: true })], {
        arrives: { turn: 4 },
      }),
    ],
  }),
  widened(WILL_TO_FIGHT_FIXTURES[0], 'Markers at the Bridge', {
    b: [foot('howitzer', [58, 26], 180, { ...GUN, shots: 2, leader: 'inspiring' })],
  }),
  widened(COLORS_FIXTURES[0], 'Colors at the Bridge', {
    switches: { slowLoading: true, crackAsPrinted: true },
    a: [colors.lone('pickets', [10, 3], 0, { ...skirmishers, independent: true, weapon: 'pistol', grade: 'elite' })],
    b: [colors.lone('troopers', [41, 18], 180, { ...colors.HORSE, men: 8, dismounted: true })],
  }),
  widened(SQUADS_FIXTURES[0], 'Squads at the Bridge', { switches: { oneRp: true, d6s: true, nativesFromFour: true } }),
];
