// The dice in a log.
import type { LogEntry } from '@shared/protocol/battle';
import type { SquadsEvent } from '@shared/systems/squads/events';
import { FIT_ON, HITS_ON, REACTION } from '@shared/systems/squads/tables';
import { byPips, commonRolls, pips, tries, type Roll, type RollKind } from '../rolls';

const FIRE: RollKind = { name: 'Fire', measure: 'hits', good: 'high' };
const MORALE: RollKind = { name: 'Morale tests', measure: 'passed', good: 'high' };
const CASUALTIES: RollKind = { name: 'Casualty figures', measure: 'fit', good: 'high' };
const REACTIONS: RollKind = { name: 'Reaction orders', measure: 'arrived', good: 'high' };
const MELEE = byPips('Melee', 'high');
const RATINGS = byPips('Ratings', 'low');

function rollsOf(event: SquadsEvent): Roll[] {
  if (!('squad' in event)) return commonRolls(event);
  const { side } = event.squad;
  switch (event.type) {
    case 'rated':
      return [pips(side, RATINGS, 100, event.d100)];
    case 'fired':
      return [tries(side, FIRE, event.shot.faces, event.dice, (die) => die <= HITS_ON)];
    case 'tested':
      return [tries(side, MORALE, 100, [event.d100], (die) => die <= event.test.chance)];
    case 'settled':
      return [tries(side, CASUALTIES, 100, event.dice, (die) => die <= FIT_ON)];
    case 'reaction':
      return [tries(side, REACTIONS, 100, [event.d100], (die) => die <= REACTION.arrivesOn)];
    case 'melee':
      return event.duels.flatMap(({ dice }) => [
        pips(side, MELEE, 10, dice[0]),
        pips(event.target.side, MELEE, 10, dice[1]),
      ]);
    default:
      return [];
  }
}

export const rollsIn = (log: readonly LogEntry<SquadsEvent>[]): Roll[] => log.flatMap(({ event }) => rollsOf(event));
