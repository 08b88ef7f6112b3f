import type { ColorsEvent } from '@shared/systems/colors/events';
import { figuresOf } from '@shared/systems/colors/units';
import type { ColorsView } from '@shared/systems/colors/view';
import { commonSoundsOf, dice, MELEE, type Sound } from '../../sound/sounds';
import { companyOf } from './names';

export function soundsOf(event: ColorsEvent, view: ColorsView): Sound[] {
  switch (event.type) {
    case 'fire':
      return event.volleys.map(({ firer, weapon }) => {
        if (weapon === 'canister' || weapon === 'shot') return { kind: 'shell', count: 1 };
        const company = companyOf(view, firer);
        return { kind: 'ball', count: company ? figuresOf(company) : 0 };
      });
    case 'melee':
      return [MELEE];
    case 'morale':
      // There are checks in most impulses, so only a failure is heard.
      return [dice(event.checks.filter(({ result }) => result !== 'holds').length)];
    default:
      return commonSoundsOf(event);
  }
}
