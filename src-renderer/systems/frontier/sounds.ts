import type { FrontierEvent } from '@shared/systems/frontier/events';
import { bowsOf, figuresOf, type Unit } from '@shared/systems/frontier/units';
import { CARD, commonSoundsOf, dice, MELEE, type Sound } from '../../sound/sounds';

function fireOf(unit: Unit): Sound[] {
  if (unit.arm === 'gun') return [{ kind: 'shell', count: 1 }];
  if (unit.man) return [{ kind: unit.man.weapon === 'bow' ? 'arrow' : 'ball', count: 1 }];
  return [
    { kind: 'ball', count: figuresOf(unit) - bowsOf(unit) },
    { kind: 'arrow', count: bowsOf(unit) },
  ];
}

export function soundsOf(event: FrontierEvent): Sound[] {
  switch (event.type) {
    case 'card':
      return [CARD];
    case 'volley':
      // F5.8: if some of its dice were dealt first, it has been heard.
      return event.dice.length < event.order.dice ? [] : fireOf(event.unit);
    case 'dealt':
    case 'shot':
      return fireOf(event.unit);
    case 'melee':
      return [MELEE];
    case 'morale':
      // F5.2: the check of a unit that may be hidden is its own side's secret.
      return event.unit.revealed ? [dice(2)] : [];
    default:
      return commonSoundsOf(event);
  }
}
