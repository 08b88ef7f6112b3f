// The common rules, shown with Frontier's troops.
import { isInArc, sectorOf } from '@shared/geometry/arcs';
import { isHalfIn, linesSheltering } from '@shared/geometry/cover';
import { groundOf } from '@shared/geometry/ground';
import { gapBetween } from '@shared/geometry/polygon';
import { sees } from '@shared/geometry/sight';
import { bodyOf, footprintOf, middleOf, sizeOf } from '@shared/systems/frontier/formations';
import { WOODS_DEPTH } from '@shared/systems/frontier/tables';
import type { Unit } from '@shared/systems/frontier/units';
import { capitalised } from '@shared/wording';
import { platoon, shown, warParty } from '../systems/frontier/specimens';
import type { Overlay } from '../table/scene';
import { EAST, NORTH, oval, tapeBetween, WEST, type Diagram } from './diagram';
import { sectorsOf } from './sectors';

const measuring: Diagram = {
  rule: 'T1.2',
  caption: 'Measure between the nearest points, however the units face.',
  alt: 'A tape runs from the nearest corner of a platoon to the nearest corner of a war party that stands at an angle to it.',
  size: [20, 8],
  draw() {
    const [one, other] = [platoon([4.5, 3.5], EAST - 15), warParty([14, 5], WEST - 20)];
    return { stands: [shown(one), shown(other)], overlays: [tapeBetween(footprintOf(one), footprintOf(other))] };
  },
};

const arc: Diagram = {
  rule: 'T1.3',
  caption: 'The arc opens 30° from each front corner. One corner of a base inside it is enough.',
  alt: 'A platoon and its fire arc. One war party is wholly in the arc, one has a corner in it, and one is outside.',
  size: [28, 18],
  draw() {
    const firer = platoon([14, 15.5], NORTH);
    const { frontage } = sizeOf(firer);
    const targets = [warParty([13, 6], 90), warParty([21.4, 7.6], 125), warParty([6, 13], 20)];
    return {
      stands: [
        shown(firer),
        ...targets.map((unit) =>
          shown(unit, isInArc(firer, frontage, footprintOf(unit)) ? 'In the arc' : 'Outside it'),
        ),
      ],
      overlays: [{ kind: 'arc', pose: firer, frontage, bands: [{ inches: 30 }] }],
    };
  },
};

const sectors: Diagram = {
  rule: 'T1.4',
  caption: 'Lines at 45° from the corners mark off front, flanks and rear. An enemy is where its centre is.',
  alt: 'Four diagonal lines run out from a platoon’s corners. War parties stand to its front, on each flank and in its rear.',
  size: [28, 20],
  draw() {
    const unit = platoon([14, 9.25], NORTH);
    const size = sizeOf(unit);
    const enemies = [
      warParty([13, 5], 90),
      warParty([7, 10], EAST),
      warParty([20.5, 7.5], 160),
      warParty([15, 15], NORTH),
    ];
    const sector = (enemy: Unit): string => capitalised(sectorOf(unit, size.frontage, size.depth, middleOf(enemy)));
    return {
      stands: [shown(unit), ...enemies.map((enemy) => shown(enemy, sector(enemy)))],
      annotate: sectorsOf(unit, size),
    };
  },
};

const cover: Diagram = {
  rule: 'T2',
  wide: true,
  caption: 'Cover takes half a footprint in the feature, or a place within 1″ behind a wall that the fire crosses.',
  alt: 'A platoon fires at four enemies. Those close behind a wall and standing in corn are in cover. Those well back from the wall and with only a corner in the corn are in the open.',
  size: [48, 20],
  terrain: [
    {
      kind: 'wall',
      path: [
        [3, 9],
        [21, 9],
      ],
    },
    {
      kind: 'crops',
      crop: 'corn',
      outline: [
        [27, 2],
        [38, 2],
        [38, 9],
        [27, 9],
      ],
    },
  ],
  draw(table) {
    const ground = groundOf(table);
    const firer = platoon([24, 17.5], NORTH);
    const targets = (
      [
        [16.5, 8.4],
        [9, 5],
        [30.5, 7.5],
        [39.5, 10],
      ] as const
    ).map((at) => platoon(at, 90, { side: 'b' }));
    const coverOf = (unit: Unit): string =>
      linesSheltering(ground, footprintOf(unit), middleOf(firer)).length > 0
        ? 'Behind the wall'
        : isHalfIn(ground, footprintOf(unit), ['crops'])
          ? 'In cover'
          : 'In the open';
    return {
      stands: [shown(firer), ...targets.map((unit) => shown(unit, coverOf(unit)))],
      overlays: targets.map((unit): Overlay => ({ kind: 'path', points: [firer.at, unit.at] })),
    };
  },
};

const sight: Diagram = {
  rule: 'T3.2',
  wide: true,
  caption: 'A building or higher ground between two units blocks the line. A unit on the hill is seen.',
  alt: 'Lines run from a platoon to four war parties. It sees one in the open and one on a hill, but not those behind the hill and behind a barn.',
  size: [52, 24],
  terrain: [
    { kind: 'hill', levels: 1, outline: oval([33, 17.5], 7, 5.5) },
    { kind: 'building', id: 'barn', style: 'barn', centre: [22, 5], facing: 70, length: 6.5, width: 4 },
  ],
  draw(table) {
    const viewer = platoon([5, 9], EAST);
    const sightings = (
      [
        [31, 3.5],
        [45, 8],
        [30, 19.5],
        [45, 17.5],
      ] as const
    ).map((at) => {
      const unit = warParty(at, WEST);
      return { unit, seen: sees(groundOf(table), bodyOf(viewer), bodyOf(unit), WOODS_DEPTH) };
    });
    return {
      stands: [shown(viewer), ...sightings.map(({ unit }) => shown(unit))],
      overlays: sightings.map(({ unit, seen }): Overlay => {
        const gap = gapBetween([viewer.at], footprintOf(unit));
        return { kind: 'measure', gap, label: seen ? 'Seen' : 'Blocked', refused: !seen };
      }),
    };
  },
};

export const diagrams = [measuring, arc, sectors, cover, sight];
