// What can be wrong with the forces of a scenario that fits the schema.
import { areWithin } from '@shared/geometry/polygon';
import { enemyOf, SIDES, type Side } from '@shared/protocol/side';
import type { Problem } from '@shared/scenario/scenario';
import { footprintOf } from '@shared/systems/frontier/formations';
import type { ForceEntry, FrontierScenario, IndividualEntry, UnitEntry } from '@shared/systems/frontier/scenario';
import { CONTACT, GUN } from '@shared/systems/frontier/tables';
import type { Unit } from '@shared/systems/frontier/units';
import { boardOf, inContactWith } from './board';
import { checkZone } from './deployment';
import { isOnBarredGround } from './footing';
import { musterIndividual } from './individuals/muster';
import { musterUnit } from './muster';
import { obstructionOf, type Obstruction } from './placing';

const STANDS: Record<Obstruction, string> = {
  edge: 'stands partly off the table',
  river: 'stands in a river',
  building: 'stands partly in a building; put its point inside to garrison it',
  friends: 'overlaps another unit',
  enemy: 'overlaps an enemy unit',
};

export function misplacement(scenario: FrontierScenario, unit: Unit, earlier: Unit[]): string | null {
  const board = boardOf(scenario, { units: earlier, commands: [] });
  const obstruction = obstructionOf(board, unit);
  if (obstruction) return STANDS[obstruction];
  if (isOnBarredGround(board.ground, unit)) return 'stands in marsh or a building, where horse and guns cannot go';
  if (inContactWith(board, unit).length > 0) return 'starts within 1″ of an enemy';
  if (checkZone(scenario, unit)) return 'starts outside its side’s deployment zones';
  const zones = scenario.sides[enemyOf(unit.side)].zones;
  return zones.some((zone) => areWithin(zone, footprintOf(unit), CONTACT)) ? 'starts within 1″ of an enemy zone' : null;
}

function mustered(scenario: FrontierScenario, side: Side, command: ForceEntry): [UnitEntry | IndividualEntry, Unit][] {
  return command.kind === 'individuals'
    ? command.units.map((entry) => [entry, musterIndividual(scenario, side, command, entry, 1)])
    : command.units.map((entry) => [entry, musterUnit(scenario, side, command, entry, entry.ability ?? 1)]);
}

export function problems(scenario: FrontierScenario): Problem[] {
  const found: Problem[] = [];
  const ids = new Set<string>();
  const claim = (id: string, field: string): void => {
    if (ids.has(id))
      found.push({ field: `${field}.id`, message: `"${id}" is already the id of another unit or command` });
    ids.add(id);
  };
  const placed: Unit[] = [];
  for (const side of SIDES) {
    scenario.forces[side].forEach((command, c) => {
      const field = `forces.${side}[${c}]`;
      claim(command.id, field);
      if (command.arrives && 'turn' in command.arrives && command.arrives.turn > scenario.turns) {
        found.push({ field: `${field}.arrives.turn`, message: `is after the last turn, ${scenario.turns}` });
      }
      mustered(scenario, side, command).forEach(([entry, unit], u) => {
        const say = (key: string, message: string): number =>
          found.push({ field: `${field}.units[${u}].${key}`, message: `${entry.name} ${message}` });
        claim(entry.id, `${field}.units[${u}]`);
        if (unit.arm === 'gun' && unit.enlisted > GUN.crew) say('men', `is a gun, and has ${GUN.crew} crew at most`);
        if ('dismounted' in entry && entry.dismounted && unit.arm !== 'horse')
          say('dismounted', 'is not a troop of horse');
        if (unit.fullBows > unit.fullFigures) say('bows', `has ${unit.fullBows} bows for ${unit.fullFigures} men`);
        if ('roll' in entry && entry.roll && entry.roll.length !== unit.enlisted)
          say('roll', `has ${entry.roll.length} names for ${unit.enlisted} men`);
        if (!entry.at) {
          if (!command.arrives || !('card' in command.arrives)) say('at', 'needs a place, unless it arrives by card');
        } else if (!command.arrives) {
          const wrong = misplacement(scenario, unit, placed);
          if (wrong) say('at', wrong);
          placed.push(unit);
        } else if (
          entry.at[0] < 0 ||
          entry.at[1] < 0 ||
          entry.at[0] > scenario.table.width ||
          entry.at[1] > scenario.table.height
        ) {
          say('at', 'arrives at a point off the table');
        }
      });
    });
  }
  return found;
}
