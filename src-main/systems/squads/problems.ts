// What can be wrong with the forces of a scenario that fits the schema.
import {
  arrivesByCard,
  arrivesTooLate,
  ForceProblems,
  isNearEnemyZone,
  type Faults,
} from '@main/engine/force-problems';
import { isOnTable } from '@shared/geometry/ground';
import { byId } from '@main/engine/by-id';
import { SIDES } from '@shared/protocol/side';
import type { Problem } from '@shared/scenario/scenario';
import type { CommandEntry, SquadEntry, SquadsScenario } from '@shared/systems/squads/scenario';
import { fullStrengthOf } from '@shared/systems/squads/tables';
import { footprintOf, type Squad } from '@shared/systems/squads/units';
import { boardOf, type Board } from './board';
import { checkPlace, muster } from './deployment';
import { CLEARANCE } from './placing';

export function misplacement(board: Board, squad: Squad): string | null {
  const refusal = checkPlace(board, squad);
  if (refusal) return `cannot start there. ${refusal.message.replace(/\.$/, '')}`;
  return isNearEnemyZone(board.setup, squad.side, footprintOf(squad), CLEARANCE)
    ? 'starts at the edge of an enemy zone'
    : null;
}

function faultsOf(board: Board, { arrives }: CommandEntry, { at, roll }: SquadEntry, squad: Squad): Faults {
  return [
    ['men', squad.men > fullStrengthOf(squad.troops) && 'is a Native squad, which has at most 4 men'],
    ['roll', roll && roll.length > squad.men && 'has more names than men'],
    ['at', !at && !arrivesByCard(arrives) && 'needs a place, unless its command arrives by card'],
    [
      'at',
      at &&
        (arrives ? !isOnTable(board.ground, [at]) && 'arrives at a point off the table' : misplacement(board, squad)),
    ],
  ];
}

export function problems(scenario: SquadsScenario): Problem[] {
  const { squads, commands } = muster(scenario);
  const board = boardOf(scenario, { squads, commands, bound: null, reserve: { a: 0, b: 0 } });
  const list = new ForceProblems('command or squad');
  for (const side of SIDES) {
    scenario.forces[side].forEach((command, n) => {
      const field = `forces.${side}[${n}]`;
      list.claimId(field, command.id);
      list.note(field, command.name, [
        ['arrives.turn', arrivesTooLate(scenario, command.arrives) && 'arrives after the last turn'],
      ]);
      command.squads.forEach((entry, i) => {
        const own = `${field}.squads[${i}]`;
        list.claimId(own, entry.id);
        list.note(own, entry.name, faultsOf(board, command, entry, byId(squads, entry.id)));
      });
    });
  }
  return list.found;
}
