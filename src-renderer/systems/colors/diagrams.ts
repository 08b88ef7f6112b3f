// Colors' diagrams for the rulebook.
import { groundOf } from '@shared/geometry/ground';
import { distance, swing, type Point } from '@shared/geometry/point';
import { nth, upTo } from '@shared/lists';
import type { Table } from '@shared/scenario/terrain';
import { musterRegiment, type Mustered } from '@shared/systems/colors/muster';
import type { CompanyEntry, RegimentEntry } from '@shared/systems/colors/scenario';
import { footprintOf, frontageOf } from '@shared/systems/colors/shapes';
import { BANDS, RATES, SKIRMISH, TO_HIT } from '@shared/systems/colors/tables';
import type { Company } from '@shared/systems/colors/units';
import { EAST, named, NORTH, type Diagram } from '../../rulebook/diagram';
import type { Overlay, Stand } from '../../table/scene';
import { standOf } from './stands';

const LEADERS: CompanyEntry['leaders'] = [
  { name: 'Captain', rank: 'captain' },
  { name: 'Sergeant', rank: 'sergeant' },
  { name: 'Corporal', rank: 'corporal' },
];

function regimentAt(
  table: Table,
  at: Point,
  facing: number,
  companies: Partial<CompanyEntry>[],
  formation: RegimentEntry['formation'] = 'line',
): Mustered {
  const id = at.join();
  const entry: RegimentEntry = {
    ...{ id, name: '', uniform: 'union', grade: 'veteran', weapon: 'rifle-musket', staff: [], at, facing, formation },
    companies: companies.map((more, n) => ({ id: `${id}-${n}`, arm: 'foot', men: 20, leaders: LEADERS, ...more })),
  };
  return musterRegiment(groundOf(table), 'a', entry, () => 1);
}

const shown = ({ regiment }: Mustered, company: Company): Stand =>
  standOf({ regiments: [regiment], turn: 1, impulse: 1 }, company);

const standsOf = (mustered: Mustered): Stand[] => mustered.companies.map((company) => shown(mustered, company));

const plain = (count: number): Partial<CompanyEntry>[] => upTo(count).map(() => ({}));

const regiment: Diagram = {
  rule: 'C1.1',
  wide: true,
  caption: 'A regiment of ten companies in line, facing up the page. The colors are with the fifth from the right.',
  alt: 'Ten companies side by side, lettered from the right A, F, D, I, C, H, E, K, G, B, with their officers behind.',
  size: [43, 6.5],
  draw(table) {
    const mustered = regimentAt(table, [21.5, 3], NORTH, plain(10));
    return { stands: mustered.companies.map((company) => named(shown(mustered, company), company.letter)) };
  },
};

const columns: Diagram = {
  rule: 'C3.4',
  wide: true,
  caption: 'Three columns, marching to the right. Each company follows at the length of the one ahead.',
  alt: 'One company in a route column one stand wide; three companies in line, one behind another; and four companies, two abreast.',
  size: [38, 11],
  draw: (table) => ({
    stands: [
      regimentAt(table, [0, 0], EAST, [{ at: [6.5, 6], formation: 'column', independent: true }]),
      regimentAt(table, [21.5, 6], EAST, plain(3), 'column'),
      regimentAt(table, [34, 6], EAST, plain(4), 'divisions'),
    ].flatMap((mustered, n) =>
      standsOf(mustered).map((stand, place) =>
        place === 0 ? named(stand, nth(['Route column', 'Column of companies', 'Column of divisions'], n)) : stand,
      ),
    ),
  }),
};

const wheeling: Diagram = {
  rule: 'C4.1',
  caption: `A wheel turns on one end of the line, and is measured at the other: here, the ${RATES.foot.line}″ of one impulse.`,
  alt: 'Three companies in line, and their ghosts after wheeling to the right as one line, with the path of the outer end.',
  size: [20, 12],
  draw(table) {
    const mustered = regimentAt(table, [10, 9], NORTH, plain(3));
    const { companies } = mustered;
    const [pivot, outer] = [nth(footprintOf(nth(companies, 0)), 1), nth(footprintOf(nth(companies, -1)), 0)];
    const degrees = (RATES.foot.line / distance(pivot, outer)) * (180 / Math.PI);
    const ghosts = companies.map((company): Overlay => ({
      kind: 'ghost',
      stand: shown(mustered, { ...company, ...swing(company, pivot, degrees) }),
    }));
    const points = upTo(13).map((n) => swing({ at: outer, facing: 0 }, pivot, (degrees * n) / 12).at);
    return { stands: standsOf(mustered), overlays: [...ghosts, { kind: 'path', points }] };
  },
};

const ranges: Diagram = {
  rule: 'C5.2',
  wide: true,
  caption: 'Crack troops’ rifle muskets, by range. The last column reaches 100″.',
  alt: 'A company’s fire arc, crossed by bands at 10, 20, 30 and 40 inches, each marked with a man’s percent to hit.',
  size: [48, 16],
  draw(table) {
    const mustered = regimentAt(table, [3, 8], EAST, [{ men: 32 }]);
    const company = nth(mustered.companies, 0);
    const bands = BANDS.map((inches, n) => ({ inches, label: `To ${inches}″ · ${nth(TO_HIT[company.weapon], n)}%` }));
    return {
      stands: standsOf(mustered),
      overlays: [{ kind: 'arc', pose: company, frontage: frontageOf(company), bands }],
    };
  },
};

const looseOrders: Diagram = {
  rule: 'C7.1',
  wide: true,
  caption: `One company in line, in extended line, and as skirmishers at their closest, ${SKIRMISH.closest}″ apart.`,
  alt: 'Five stands side by side; the same with an inch between them; and the same spread out as a skirmish line.',
  size: [36, 6],
  draw(table) {
    const mustered = regimentAt(table, [0, 0], NORTH, [
      { name: 'Line', at: [3.5, 2.8], independent: true },
      { name: 'Extended line', at: [12, 2.8], formation: 'extended', independent: true },
      { name: 'Skirmishers', at: [26.5, 2.8], formation: 'skirmish', independent: true },
    ]);
    return { stands: mustered.companies.map((company) => named(shown(mustered, company), company.name)) };
  },
};

export const diagrams = [regiment, columns, wheeling, ranges, looseOrders];
