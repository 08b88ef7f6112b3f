// F9.2: losing a gun.
import type { EventOf } from '@shared/systems/frontier/events';
import type { Unit } from '@shared/systems/frontier/units';
import { remove } from './losses';
import type { Context, State } from './state';

/** A gun whose crew loses a melee or runs is lost. */
export function loseGun(context: Context, state: State, unit: Unit, why: EventOf<'gun-lost'>['why']): void {
  context.emit({ type: 'gun-lost', unit, why });
  remove(context, state, unit, why === 'melee' ? 'surrendered' : 'fled');
}
