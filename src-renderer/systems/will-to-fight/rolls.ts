// The dice in a log. A test is weighed by its pips, since it matters by how much it is missed (W7.2).
import type { LogEntry } from '@shared/protocol/battle';
import type { WillToFightEvent } from '@shared/systems/will-to-fight/events';
import { byPips, commonRolls, pips, unscored, type Roll } from '../rolls';

const ACTIVATION = byPips('Activation', 'high');
const IMPACTS = { shot: byPips('Shooting', 'high'), strike: byPips('Hand-to-hand', 'high') };
const TESTS = byPips('Tests and rallies', 'low');
const CHARGES = byPips('Charge distance', 'high');

function rollsOf(event: WillToFightEvent): Roll[] {
  switch (event.type) {
    case 'activation':
      return [pips(event.side, ACTIVATION, 6, event.die), unscored(event.side, 6, event.eventDie)];
    case 'shot':
    case 'strike': {
      const { unit, target, outcome } = event;
      return [
        pips(unit.side, IMPACTS[event.type], 6, outcome.die, outcome.criticalDie),
        pips(target.side, TESTS, 6, ...(outcome.test?.dice ?? [])),
      ];
    }
    case 'charged':
      return [pips(event.unit.side, CHARGES, 6, event.die), pips(event.unit.side, TESTS, 6, ...event.nerve)];
    case 'rallied':
      return [pips(event.unit.side, TESTS, 6, ...event.dice)];
    case 'tested':
      return [pips(event.unit.side, TESTS, 6, ...event.outcome.dice)];
    default:
      return commonRolls(event);
  }
}

export const rollsIn = (log: readonly LogEntry<WillToFightEvent>[]): Roll[] =>
  log.flatMap(({ event }) => rollsOf(event));
