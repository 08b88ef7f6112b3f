// Will to Fight's diagrams for the rulebook.
import { sectorOf } from '@shared/geometry/arcs';
import { groundOf } from '@shared/geometry/ground';
import type { Point } from '@shared/geometry/point';
import { gapBetween } from '@shared/geometry/polygon';
import type { Table } from '@shared/scenario/terrain';
import { musterUnit } from '@shared/systems/will-to-fight/muster';
import type { UnitEntry } from '@shared/systems/will-to-fight/scenario';
import { footprintOf, middleOf, sizeOf, type Unit } from '@shared/systems/will-to-fight/units';
import { capitalised } from '@shared/wording';
import { EAST, named, NORTH, WEST, type Diagram } from '../../rulebook/diagram';
import { sectorsOf } from '../../rulebook/sectors';
import type { Stand } from '../../table/scene';
import { arcOf } from './overlays';
import { markerStand, standOf } from './stands';

const FRENCH = { uniform: 'french-napoleonic' } as const;

const unitAt = (table: Table, at: Point, facing: number, more: Partial<UnitEntry> = {}): Unit =>
  musterUnit({ ground: groundOf(table), pieces: [] }, more.uniform === FRENCH.uniform ? 'b' : 'a', {
    ...{ id: at.join(), name: '', uniform: 'british-napoleonic', type: 'infantry', weapon: 'musket' },
    ...{ grade: 'trained', leader: 'average', at, facing },
    ...more,
  });

const shown = (unit: Unit): Stand => standOf(unit, undefined, 1);

const TROOPS: [string, Partial<UnitEntry>][] = [
  ['Infantry', {}],
  ['Skirmishers', { type: 'skirmishers', weapon: 'rifle' }],
  ['Cavalry', { type: 'cavalry', weapon: undefined }],
  ['Gun', { type: 'artillery', weapon: 'artillery' }],
  ['Tank', { type: 'tank', weapon: 'tank', uniform: 'british-1940' }],
];

const bases: Diagram = {
  rule: 'W1.1',
  wide: true,
  caption: 'A unit is one base, and keeps its shape: there are no formations to change.',
  alt: 'Bases of infantry, skirmishers, cavalry, a gun and a tank, and a face-down marker.',
  size: [31, 6.5],
  draw: (table) => ({
    stands: [
      ...TROOPS.map(([name, troops], n) => named(shown(unitAt(table, [3.2 + n * 4.9, 2], NORTH, troops)), name)),
      named(
        markerStand({ id: 'marker', side: 'b', at: [27.5, 2], facing: NORTH, indoors: null, narrowed: false }),
        'Marker',
      ),
    ],
  }),
};

const ranges: Diagram = {
  rule: 'W5.2',
  caption: 'Muskets’ close and extreme range, within the 30° arc.',
  alt: 'The arc of a unit of muskets, with one enemy at close range, to 12 inches, and one at extreme range, to 24.',
  size: [30, 20],
  draw(table) {
    const firer = unitAt(table, [2.5, 10], EAST);
    const targets = [unitAt(table, [11, 8], WEST, FRENCH), unitAt(table, [20, 13], WEST, FRENCH)];
    return { stands: [firer, ...targets].map(shown), overlays: arcOf(firer) };
  },
};

const charges: Diagram = {
  rule: 'W6.2',
  caption: 'A charger strikes the side that it started opposite. A flank or the rear adds to the impact.',
  alt: 'Three units charge a fourth: from its front, its flank and its rear, as lines at 45 degrees from its corners divide the ground.',
  size: [26, 18],
  draw(table) {
    const target = unitAt(table, [13, 8.25], NORTH, FRENCH);
    const size = sizeOf(target);
    const chargers = [
      unitAt(table, [13, 3.5], 90),
      unitAt(table, [5.5, 9], EAST, { type: 'cavalry', weapon: undefined }),
      unitAt(table, [13, 14.5], NORTH),
    ];
    const sector = (unit: Unit): string => capitalised(sectorOf(target, size.frontage, size.depth, middleOf(unit)));
    return {
      stands: [shown(target), ...chargers.map((unit) => named(shown(unit), sector(unit)))],
      overlays: chargers.map(({ at, side }) => ({
        kind: 'charge',
        from: at,
        to: gapBetween([at], footprintOf(target)).to,
        side,
      })),
      annotate: sectorsOf(target, size),
    };
  },
};

export const diagrams = [bases, ranges, charges];
