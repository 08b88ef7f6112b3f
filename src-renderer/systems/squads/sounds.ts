import type { SquadsEvent } from '@shared/systems/squads/events';
import { CARD, commonSoundsOf, dice, MELEE, type Sound } from '../../sound/sounds';

export function soundsOf(event: SquadsEvent): Sound[] {
  switch (event.type) {
    case 'card':
      return [CARD];
    case 'fired':
      return [{ kind: 'ball', count: event.squad.men }];
    case 'melee':
      return [MELEE];
    case 'reaction':
    case 'tested':
      return [dice(2)];
    default:
      return commonSoundsOf(event);
  }
}
