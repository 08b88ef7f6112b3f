import type { Unit } from '@shared/systems/frontier/units';
import { boardOf, inContactWith, type Board } from '../board';
import { lookAbout } from '../concealment';
import { keepPace, makeWayFor } from '../leaders';
import type { Context, State } from '../state';

/** F7.1: an attack is over once the two are more than 1" apart. */
export function breakOff(board: Board): void {
  for (const unit of board.units.filter(({ attackedBy }) => attackedBy.length > 0)) {
    const engaged = inContactWith(board, unit).map(({ id }) => id);
    unit.attackedBy = unit.attackedBy.filter((id) => engaged.includes(id));
  }
}

/** What follows any move, chosen or forced: F7.1, F5.2 and F2.3. */
export function hasMoved(context: Context, state: State, unit: Unit): void {
  breakOff(boardOf(context.scenario, state));
  lookAbout(context, state);
  keepPace(context.scenario, state, unit.command);
  makeWayFor(context.scenario, state, unit);
}
