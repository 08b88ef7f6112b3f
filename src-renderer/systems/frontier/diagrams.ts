// Frontier's diagrams for the rulebook.
import { swing } from '@shared/geometry/point';
import { areWithin } from '@shared/geometry/polygon';
import { nth, upTo } from '@shared/lists';
import { footprintOf } from '@shared/systems/frontier/formations';
import { COMMAND_RADIUS, COST, FORMATION_NAMES, HORSE, GUN, PLATOON_FORMATIONS } from '@shared/systems/frontier/tables';
import type { Unit } from '@shared/systems/frontier/units';
import { capitalised } from '@shared/wording';
import { EAST, NORTH, WEST, type Diagram } from '../../rulebook/diagram';
import { arcOf } from './overlays';
import { officer, platoon, shown, warParty } from './specimens';

const formations: Diagram = {
  rule: 'F1.4',
  wide: true,
  caption: 'A platoon’s three formations, and a war party, all facing up the page.',
  alt: 'A line five wide in two ranks, a field column four wide, a road column two wide, and a war party in ranks of one, two, two and one.',
  size: [28, 7.5],
  draw: () => ({
    stands: [
      ...PLATOON_FORMATIONS.map((formation, n) => platoon([4 + n * 7, 2], NORTH, { formation })),
      warParty([24, 2], NORTH),
    ].map((unit) => shown(unit, capitalised(FORMATION_NAMES[unit.formation]))),
  }),
};

const command: Diagram = {
  rule: 'F3.1',
  caption: `A unit with any part within ${COMMAND_RADIUS}″ of its commander’s base takes his d10.`,
  alt: 'A ring round a commander. One platoon reaches into it and takes his d10. The other is outside, and rolls a d6.',
  size: [26, 16],
  draw() {
    const commander = officer([10, 8], NORTH);
    const outline = footprintOf(commander);
    const dieOf = (unit: Unit): string =>
      areWithin(outline, footprintOf(unit), COMMAND_RADIUS) ? 'His d10' : 'Its own d6';
    return {
      stands: [
        shown(commander, 'Commander'),
        ...[platoon([4.5, 3.5], NORTH), platoon([21, 4], NORTH)].map((unit) => shown(unit, dieOf(unit))),
      ],
      overlays: [{ kind: 'ring', outline, inches: COMMAND_RADIUS, side: 'a', label: `Command ${COMMAND_RADIUS}″` }],
    };
  },
};

const WHEEL = 45;

const wheeling: Diagram = {
  rule: 'F4.3',
  caption: `A line wheels on a front corner: ${WHEEL}° for ${COST.wheel} IPs in the open, and less in proportion.`,
  alt: 'A platoon in line, and its ghost after wheeling 45 degrees to the right about its right front corner.',
  size: [14, 7.5],
  draw() {
    const line = platoon([6, 4.8], NORTH);
    const [outer, pivot] = [nth(footprintOf(line), 0), nth(footprintOf(line), 1)];
    const points = upTo(10).map((n) => swing({ at: outer, facing: 0 }, pivot, (WHEEL * n) / 9).at);
    return {
      stands: [shown(line)],
      overlays: [
        { kind: 'ghost', stand: shown({ ...line, ...swing(line, pivot, WHEEL) }) },
        { kind: 'path', points },
        { kind: 'note', at: pivot, lines: ['This corner stays'], tone: 'paper' },
      ],
    };
  },
};

const ranges: Diagram = {
  rule: 'F5.4',
  wide: true,
  caption: 'The range bands of a volley. The range is to the target’s nearest point.',
  alt: 'A platoon’s fire arc, crossed by bands: full dice to 12 inches, half to 25 and a quarter to 50.',
  size: [60, 22],
  draw() {
    const firer = platoon([3.5, 11], EAST);
    const targets = [warParty([11.5, 9.5], WEST), warParty([21, 13.5], WEST), warParty([42, 9], WEST)];
    return { stands: [firer, ...targets].map((unit) => shown(unit)), overlays: [arcOf(firer)] };
  },
};

const horseAndGuns: Diagram = {
  rule: 'F9.1',
  caption: 'A mounted troop in line, and a gun with its crew.',
  alt: 'Ten riders in two ranks, beside a cannon with four crew and a gunner.',
  size: [16, 8],
  draw: () => ({
    stands: [
      shown(platoon([5, 2.5], NORTH, { arm: 'horse', mounted: true, base: HORSE.base }), 'Mounted troop'),
      shown(platoon([12, 2.5], NORTH, { arm: 'gun', formation: 'gun', enlisted: GUN.crew, sergeant: false }), 'Gun'),
    ],
  }),
};

export const diagrams = [formations, command, wheeling, ranges, horseAndGuns];
