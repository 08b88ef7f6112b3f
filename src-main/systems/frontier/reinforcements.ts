// T4.4: troops held off the table.
import { drawForArrival } from '@main/engine/arrivals';
import { pickFrom } from '@main/engine/dice';
import type { Pose } from '@shared/geometry/point';
import { SIDES, type Side } from '@shared/protocol/side';
import type { Arrival } from '@shared/scenario/scenario';
import type { Unit } from '@shared/systems/frontier/units';
import { boardOf } from './board';
import { report, takeCover } from './concealment';
import { remove } from './losses';
import { hasMoved } from './movement/moved';
import { nearestRoom, standing } from './placing';
import type { Context, State } from './state';

function arrive(context: Context, state: State, unit: Unit, { at, facing }: Pose): void {
  const board = boardOf(context.scenario, state);
  const placed = nearestRoom(board, standing(board.ground, unit, { at, facing, indoors: null }));
  if (!placed) return;
  Object.assign(unit, placed, { status: 'on-table' });
  takeCover(context, state, [unit]);
  report(context, state, unit, { type: 'arrived', unit });
  hasMoved(context, state, unit);
}

/** Brings on whoever is due. Returns the commands that came by card, for which arriving is this turn's action. */
export function bringOn(context: Context, state: State): string[] {
  const waiting = (side: Side, due: (arrival: Arrival) => boolean): Unit[] => {
    const commands = context.scenario.forces[side].filter(({ arrives }) => arrives && due(arrives));
    return state.units.filter(
      ({ status, man, command }) => status === 'to-arrive' && commands.some(({ id }) => id === (man?.party ?? command)),
    );
  };
  const byCard: string[] = [];
  for (const side of SIDES) {
    for (const unit of waiting(side, (arrival) => 'turn' in arrival && arrival.turn <= state.turn)) {
      arrive(context, state, unit, unit);
    }
    for (const by of ['flank', 'baseline'] as const) {
      const units = waiting(side, (arrival) => 'card' in arrival && arrival.card === by);
      const arriving = units.length > 0 ? drawForArrival(context, side, by, state.plainDrawn) : null;
      if (arriving === 'fight-on-the-road') {
        remove(context, state, pickFrom(context.dice, units), 'destroyed');
      } else if (arriving) {
        for (const unit of units) arrive(context, state, unit, arriving);
        byCard.push(...units.map(({ command }) => command));
      }
    }
  }
  return byCard;
}
