// What can be wrong with the forces of a scenario that fits the schema.
import {
  arrivesByCard,
  arrivesTooLate,
  ForceProblems,
  isNearEnemyZone,
  MISPLACED,
  type Faults,
} from '@main/engine/force-problems';
import type { Point } from '@shared/geometry/point';
import { SIDES, type Side } from '@shared/protocol/side';
import type { Problem } from '@shared/scenario/scenario';
import type { Table } from '@shared/scenario/terrain';
import { footprintOf } from '@shared/systems/frontier/formations';
import type { ForceEntry, FrontierScenario, IndividualEntry, UnitEntry } from '@shared/systems/frontier/scenario';
import { CONTACT, GUN } from '@shared/systems/frontier/tables';
import type { Unit } from '@shared/systems/frontier/units';
import { boardOf, inContactWith } from './board';
import { checkZone } from './deployment';
import { isOnBarredGround } from './footing';
import { musterIndividual } from './individuals/muster';
import { musterUnit } from './muster';
import { obstructionOf } from './placing';

export function misplacement(scenario: FrontierScenario, unit: Unit, earlier: Unit[]): string | null {
  const board = boardOf(scenario, { units: earlier, commands: [] });
  const obstruction = obstructionOf(board, unit);
  if (obstruction) return MISPLACED[obstruction];
  if (isOnBarredGround(board.ground, unit)) return 'stands in marsh or a building, where horse and guns cannot go';
  if (inContactWith(board, unit).length > 0) return 'starts within 1″ of an enemy';
  if (checkZone(scenario, unit)) return 'starts outside its side’s deployment zones';
  return isNearEnemyZone(scenario, unit.side, footprintOf(unit), CONTACT) ? 'starts within 1″ of an enemy zone' : null;
}

function mustered(scenario: FrontierScenario, side: Side, command: ForceEntry): [UnitEntry | IndividualEntry, Unit][] {
  return command.kind === 'individuals'
    ? command.units.map((entry) => [entry, musterIndividual(scenario, side, command, entry, 1)])
    : command.units.map((entry) => [entry, musterUnit(scenario, side, command, entry, entry.ability ?? 1)]);
}

function faultsOf(entry: UnitEntry | IndividualEntry, { arm, enlisted, fullBows, fullFigures }: Unit): Faults {
  const roll = 'roll' in entry ? entry.roll : undefined;
  return [
    ['men', arm === 'gun' && enlisted > GUN.crew && `is a gun, and has ${GUN.crew} crew at most`],
    ['dismounted', 'dismounted' in entry && entry.dismounted && arm !== 'horse' && 'is not a troop of horse'],
    ['bows', fullBows > fullFigures && `has ${fullBows} bows for ${fullFigures} men`],
    ['roll', roll && roll.length !== enlisted && `has ${roll.length} names for ${enlisted} men`],
  ];
}

const isOffTable = ({ width, height }: Table, [x, y]: Point): boolean => x < 0 || y < 0 || x > width || y > height;

export function problems(scenario: FrontierScenario): Problem[] {
  const list = new ForceProblems('unit or command');
  const placed: Unit[] = [];
  for (const side of SIDES) {
    scenario.forces[side].forEach((command, c) => {
      const { arrives } = command;
      const field = `forces.${side}[${c}]`;
      list.claimId(field, command.id);
      if (arrivesTooLate(scenario, arrives)) {
        list.found.push({ field: `${field}.arrives.turn`, message: `is after the last turn, ${scenario.turns}` });
      }
      mustered(scenario, side, command).forEach(([entry, unit], u) => {
        const { at } = entry;
        const own = `${field}.units[${u}]`;
        list.claimId(own, entry.id);
        list.note(own, entry.name, [
          ...faultsOf(entry, unit),
          ['at', !at && !arrivesByCard(arrives) && 'needs a place, unless it arrives by card'],
          ['at', at && arrives && isOffTable(scenario.table, at) && 'arrives at a point off the table'],
          ['at', at && !arrives && misplacement(scenario, unit, placed)],
        ]);
        if (at && !arrives) placed.push(unit);
      });
    });
  }
  return list.found;
}
