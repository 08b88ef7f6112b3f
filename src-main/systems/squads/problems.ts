// What can be wrong with the forces of a scenario that fits the schema.
import { isOnTable } from '@shared/geometry/ground';
import { areWithin } from '@shared/geometry/polygon';
import { byId } from '@main/engine/by-id';
import { enemyOf, SIDES } from '@shared/protocol/side';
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
  const { zones } = board.setup.sides[enemyOf(squad.side)];
  return zones.some((zone) => areWithin(zone, footprintOf(squad), CLEARANCE))
    ? 'starts at the edge of an enemy zone'
    : null;
}

function faultsOf(
  board: Board,
  { arrives }: CommandEntry,
  { at, roll }: SquadEntry,
  squad: Squad,
): [string, string | false | null | undefined][] {
  return [
    ['men', squad.men > fullStrengthOf(squad.troops) && 'is a Native squad, which has at most 4 men'],
    ['roll', roll && roll.length > squad.men && 'has more names than men'],
    ['at', !at && !(arrives && 'card' in arrives) && 'needs a place, unless its command arrives by card'],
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
  const found: Problem[] = [];
  const ids = new Set<string>();
  const noteId = (field: string, id: string): void => {
    if (ids.has(id))
      found.push({ field: `${field}.id`, message: `"${id}" is already the id of another command or squad` });
    ids.add(id);
  };
  for (const side of SIDES) {
    scenario.forces[side].forEach((command, n) => {
      const field = `forces.${side}[${n}]`;
      noteId(field, command.id);
      if (command.arrives && 'turn' in command.arrives && command.arrives.turn > scenario.turns) {
        found.push({ field: `${field}.arrives.turn`, message: `${command.name} arrives after the last turn` });
      }
      command.squads.forEach((entry, i) => {
        noteId(`${field}.squads[${i}]`, entry.id);
        for (const [key, message] of faultsOf(board, command, entry, byId(squads, entry.id))) {
          if (message) found.push({ field: `${field}.squads[${i}].${key}`, message: `${entry.name} ${message}` });
        }
      });
    });
  }
  return found;
}
