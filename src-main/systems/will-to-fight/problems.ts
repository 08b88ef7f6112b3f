// What can be wrong with the forces of a scenario that fits the schema.
import {
  arrivesByCard,
  arrivesTooLate,
  ForceProblems,
  isNearEnemyZone,
  MISPLACED,
  type Faults,
} from '@main/engine/force-problems';
import { isOnTable } from '@shared/geometry/ground';
import { SIDES } from '@shared/protocol/side';
import type { Problem } from '@shared/scenario/scenario';
import type { UnitEntry, WillToFightScenario } from '@shared/systems/will-to-fight/scenario';
import { isHeavy, STAND_OFF } from '@shared/systems/will-to-fight/tables';
import { footprintOf, type Unit } from '@shared/systems/will-to-fight/units';
import { boardOf, type Board } from './board';
import { checkInZone } from './deployment';
import { musterUnit } from './muster';
import { isTooNearEnemy, obstructionOf, type Obstruction } from './placing';

const STANDS: Record<Obstruction, string> = {
  ...MISPLACED,
  woods: 'stands in woods, which admit only infantry',
  'not-on-foot': 'is in a building, which only infantry may hold',
  'no-floor': 'is on a floor that its building does not have',
  'floor-held': 'is on a floor that another unit holds',
};

export function misplacement(board: Board, unit: Unit): string | null {
  const obstruction = obstructionOf(board, unit);
  if (obstruction) return STANDS[obstruction];
  if (isTooNearEnemy(board, unit)) return 'starts within 1″ of an enemy';
  if (checkInZone(board.setup, unit)) return 'starts outside its side’s deployment zones';
  return isNearEnemyZone(board.setup, unit.side, footprintOf(unit), STAND_OFF)
    ? 'starts within 1″ of an enemy zone'
    : null;
}

function faultsOf(board: Board, entry: UnitEntry, unit: Unit): Faults {
  const { at, arrives, type, weapon = null } = entry;
  const carriesHeavy = type === 'artillery' || type === 'tank';
  return [
    ['weapon', carriesHeavy && weapon === null && 'needs a weapon'],
    ['weapon', !carriesHeavy && isHeavy(weapon) && 'has a heavy weapon, so its type must be "artillery" or "tank"'],
    ['shots', entry.shots !== undefined && !isHeavy(weapon) && 'has no heavy weapon, so its shots are not counted'],
    ['limbered', entry.limbered === true && type !== 'artillery' && 'is not artillery, so it cannot be limbered'],
    ['floor', entry.floor !== undefined && !unit.indoors && 'is not in a building'],
    ['arrives.turn', arrivesTooLate(board.setup, arrives) && 'arrives after the last turn'],
    ['at', !at && !arrivesByCard(arrives) && 'needs a place, unless it arrives by card'],
    [
      'at',
      at !== undefined &&
        (arrives ? !isOnTable(board.ground, [at]) && 'arrives at a point off the table' : misplacement(board, unit)),
    ],
  ];
}

export function problems(scenario: WillToFightScenario): Problem[] {
  const list = new ForceProblems('unit');
  const units: Unit[] = [];
  for (const side of SIDES) {
    scenario.forces[side].forEach((entry, n) => {
      const field = `forces.${side}[${n}]`;
      const board = boardOf(scenario, { turn: 0, units, bound: null, effects: { a: null, b: null } });
      const unit = musterUnit(board, side, entry);
      list.claimId(field, entry.id);
      list.note(field, entry.name, faultsOf(board, entry, unit));
      units.push(entry.at ? unit : { ...unit, status: 'to-arrive' });
    });
  }
  return list.found;
}
