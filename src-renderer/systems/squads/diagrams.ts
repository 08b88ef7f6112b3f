// Squads' diagrams for the rulebook.
import { groundOf } from '@shared/geometry/ground';
import type { Point } from '@shared/geometry/point';
import { areWithin } from '@shared/geometry/polygon';
import { nth } from '@shared/lists';
import type { Table } from '@shared/scenario/terrain';
import { musterSquads } from '@shared/systems/squads/muster';
import { RANGE } from '@shared/systems/squads/tables';
import { footprintOf, type Squad } from '@shared/systems/squads/units';
import { EAST, named, tapeBetween, WEST, type Diagram } from '../../rulebook/diagram';
import { casualtyFiguresOf, standOf } from './stands';

const BRITISH = { side: 'a', troops: 'british', uniform: 'british-regular', facing: EAST } as const;
const WARRIORS = { side: 'b', troops: 'warriors', uniform: 'shawnee', facing: WEST } as const;

function squadAt(table: Table, at: Point, { side, ...troops }: typeof BRITISH | typeof WARRIORS): Squad {
  const squads = [{ id: at.join(), name: '', at, ...troops }];
  return nth(musterSquads(groundOf(table), side, { id: 'command', name: '', squads }), 0);
}

const knots: Diagram = {
  rule: 'S1.4',
  caption: 'A squad is a loose knot, with no front. A casualty figure lies beside it until it is settled.',
  alt: 'A knot of five British soldiers with a casualty figure behind them, and a knot of four warriors.',
  size: [14, 6],
  draw(table) {
    const british = { ...squadAt(table, [5, 3.4], BRITISH), casualtyFigures: 1 };
    const warriors = squadAt(table, [10.5, 3.4], WARRIORS);
    return {
      stands: [named(standOf(british), 'Five men'), named(standOf(warriors), 'Four warriors')],
      fallen: casualtyFiguresOf(british, [british, warriors], table),
    };
  },
};

const range: Diagram = {
  rule: 'S4.1',
  caption: `Muskets reach ${RANGE}″ in every direction, from the edge of the knot.`,
  alt: 'A ring round a squad marks its range. One enemy squad is inside it, and one beyond.',
  size: [34, 18],
  draw(table) {
    const firer = squadAt(table, [4, 9], BRITISH);
    const outline = footprintOf(firer);
    const targets = [squadAt(table, [19, 4.5], WARRIORS), squadAt(table, [29.5, 13], WARRIORS)];
    const reach = (squad: Squad): string => (areWithin(outline, footprintOf(squad), RANGE) ? 'In range' : 'Too far');
    return {
      stands: [standOf(firer), ...targets.map((squad) => named(standOf(squad), reach(squad)))],
      overlays: [
        { kind: 'all-round', outline, bands: [{ inches: RANGE }] },
        ...targets.map((squad) => tapeBetween(outline, footprintOf(squad))),
      ],
    };
  },
};

export const diagrams = [knots, range];
