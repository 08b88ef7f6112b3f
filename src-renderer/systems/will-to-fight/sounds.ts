import type { WillToFightEvent } from '@shared/systems/will-to-fight/events';
import { CARD, commonSoundsOf, dice, MELEE, type Sound } from '../../sound/sounds';
import { missileOf } from './stands';

/** These rules count no men, so every unit sounds as about so many. */
const FIRERS = 14;

export function soundsOf(event: WillToFightEvent): Sound[] {
  switch (event.type) {
    case 'activation':
      return [dice(event.eventDie === null ? 1 : 2)];
    case 'random-event':
      return [CARD];
    case 'shot': {
      const kind = missileOf(event.shot.weapon);
      return [{ kind, count: kind === 'shell' ? 1 : FIRERS }];
    }
    case 'strike':
      return [MELEE];
    default:
      return commonSoundsOf(event);
  }
}
