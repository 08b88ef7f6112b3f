// T1.5: where a unit may stand.
import { OBSTRUCTED, placesAround, type Obstruction } from '@main/engine/room';
import { shiftOntoTable } from '@shared/geometry/edges';
import { barrierUnder, isOnTable, type Ground } from '@shared/geometry/ground';
import { step, type Point } from '@shared/geometry/point';
import { overlap } from '@shared/geometry/polygon';
import { footprintOf, mayBeWithin, sizeOf } from '@shared/systems/frontier/formations';
import type { Unit } from '@shared/systems/frontier/units';
import { standing } from '@shared/systems/frontier/placing';
import { inContactWith, type Board } from './board';
import { isOnBarredGround } from './footing';

export { garrisoning, setDown, standing } from '@shared/systems/frontier/placing';

/** Out of doors, with its centre on a point. */
export function centredOn(ground: Ground, unit: Unit, centre: Point, facing: number): Unit {
  const outdoors = { ...unit, indoors: null };
  return standing(ground, outdoors, { at: step(centre, facing, sizeOf(outdoors).depth / 2), facing });
}

export function keptOnTable(ground: Ground, unit: Unit): Unit {
  const [x, y] = shiftOntoTable(ground, footprintOf(unit));
  return x === 0 && y === 0 ? unit : standing(ground, unit, { at: [unit.at[0] + x, unit.at[1] + y] });
}

export { OBSTRUCTED, type Obstruction };

export function obstructionOf(board: Board, unit: Unit): Obstruction | null {
  const footprint = footprintOf(unit);
  if (!isOnTable(board.ground, footprint)) return 'edge';
  const barrier = unit.indoors ? null : barrierUnder(board.ground, footprint, unit.at);
  if (barrier) return barrier;
  const other = board.units.find(
    (stood) => stood.id !== unit.id && mayBeWithin(unit, stood, 0) && overlap(footprint, footprintOf(stood)),
  );
  if (!other) return null;
  return other.side === unit.side ? 'friends' : 'enemy';
}

/** On ground that it may enter, and clear of friend and foe. */
export const isFreeToStand = (board: Board, unit: Unit): boolean =>
  !obstructionOf(board, unit) && !isOnBarredGround(board.ground, unit) && inContactWith(board, unit).length === 0;

/** The nearest place to where it is that a unit can stand, clear of the enemy. Null if there is none. */
export function nearestRoom(board: Board, unit: Unit): Unit | null {
  for (const at of placesAround(unit.at, unit.facing + 180)) {
    const tried = keptOnTable(board.ground, standing(board.ground, unit, { at }));
    if (isFreeToStand(board, tried)) return tried;
  }
  return null;
}
