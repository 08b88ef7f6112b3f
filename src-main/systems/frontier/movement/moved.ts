import type { Unit } from '@shared/systems/frontier/units';
import { lookAbout } from '../concealment';
import { keepPace, makeWayFor } from '../leaders';
import type { Context, State } from '../state';

/** What follows any move, chosen or forced: F5.2 and F2.3. */
export function hasMoved(context: Context, state: State, unit: Unit): void {
  lookAbout(context, state);
  keepPace(context.scenario, state, unit.command);
  makeWayFor(context.scenario, state, unit);
}
