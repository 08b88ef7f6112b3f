// F1.4, T2: a unit may overhang a river only while it touches a bridge or ford, and closing its ranks can end that.
import { placesAround } from '@main/engine/room';
import { barrierUnder } from '@shared/geometry/ground';
import { footprintOf } from '@shared/systems/frontier/formations';
import type { Unit } from '@shared/systems/frontier/units';
import { boardOf, inContactWith, type Board } from './board';
import { isOnBarredGround } from './footing';
import { hasMoved } from './movement/moved';
import { obstructionOf, standing } from './placing';
import type { Context, State } from './state';

/** Unlike `nearestRoom`, this lets it stay in a melee. It starts no new one. */
function nearestFooting(board: Board, unit: Unit): Unit | null {
  const engaged = inContactWith(board, unit);
  for (const at of placesAround(unit.at, unit.facing + 180)) {
    const tried = standing(board.ground, unit, { at });
    if (obstructionOf(board, tried) || isOnBarredGround(board.ground, tried)) continue;
    if (inContactWith(board, tried).every((enemy) => engaged.includes(enemy))) return tried;
  }
  return null;
}

/** After a unit has lost figures. */
export function keepOutOfRiver(context: Context, state: State, unit: Unit): void {
  const board = boardOf(context.scenario, state);
  if (unit.indoors || barrierUnder(board.ground, footprintOf(unit), unit.at) !== 'river') return;
  const shifted = nearestFooting(board, unit);
  if (!shifted) return;
  Object.assign(unit, shifted);
  hasMoved(context, state, unit);
}
