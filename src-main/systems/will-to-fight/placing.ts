// T1.5: where a unit may stand.
import { OBSTRUCTED as OBSTRUCTED_ANYWHERE, placesAround } from '@main/engine/room';
import { shiftOntoTable } from '@shared/geometry/edges';
import { areasAt, barrierUnder, isInRiver, isOnTable, type Ground } from '@shared/geometry/ground';
import { areWithin, overlap } from '@shared/geometry/polygon';
import type { Refusal } from '@shared/protocol/battle';
import { STAND_OFF } from '@shared/systems/will-to-fight/tables';
import { footprintOf, goesOnFoot, middleOf, type Unit } from '@shared/systems/will-to-fight/units';
import { centredOn, floorsOf } from '@shared/systems/will-to-fight/placing';
import { enemiesOf, mayBeWithin, refusal, type Board } from './board';
import { goingOf } from './terrain';

export { atPose, centredOn, fieldSizeOf, floorsOf, garrisoning, setDown } from '@shared/systems/will-to-fight/placing';

export function keptOnTable(ground: Ground, unit: Unit): Unit {
  const [x, y] = shiftOntoTable(ground, footprintOf(unit));
  const [middleX, middleY] = middleOf(unit);
  return x === 0 && y === 0 ? unit : centredOn(ground, unit, [middleX + x, middleY + y], unit.facing);
}

export const OBSTRUCTED = {
  ...OBSTRUCTED_ANYWHERE,
  woods: refusal('impassable', 'W4.3', 'Only infantry may enter woods.'),
  'not-on-foot': refusal('impassable', 'W4.4', 'Only infantry may hold a building.'),
  'no-floor': refusal('no-floor', 'W4.4', 'The building has no such floor.'),
  'floor-held': refusal('overlap', 'T2', 'A building holds one unit on each floor.'),
} satisfies Record<string, Refusal>;

export type Obstruction = keyof typeof OBSTRUCTED;

function obstructionIndoors({ ground, pieces }: Board, unit: Unit): Obstruction | null {
  const building = ground.buildings.find(({ id }) => id === unit.indoors?.id);
  if (!goesOnFoot(unit)) return 'not-on-foot';
  if (!building || (unit.indoors?.floor ?? 0) >= floorsOf(building)) return 'no-floor';
  const others = pieces.filter(({ id, indoors }) => id !== unit.id && indoors?.id === building.id);
  if (others.some(({ side }) => side !== unit.side)) return 'enemy';
  return others.some(({ indoors }) => indoors?.floor === unit.indoors?.floor) ? 'floor-held' : null;
}

export function obstructionOf(board: Board, unit: Unit): Obstruction | null {
  if (unit.indoors) return obstructionIndoors(board, unit);
  const { ground } = board;
  const [footprint, middle] = [footprintOf(unit), middleOf(unit)];
  if (!isOnTable(ground, footprint)) return 'edge';
  const barrier = barrierUnder(ground, footprint, unit.at);
  if (barrier) return barrier;
  if (isInRiver(ground, middle)) return 'river';
  if (!goesOnFoot(unit) && goingOf(areasAt(ground.areas, middle)) === 'woods') return 'woods';
  const other = board.pieces.find(
    (stood) => stood.id !== unit.id && mayBeWithin(stood, unit, 0) && overlap(footprint, footprintOf(stood)),
  );
  if (!other) return null;
  return other.side === unit.side ? 'friends' : 'enemy';
}

/** Rounding must not turn a unit that stopped at the limit into one that is inside it. */
export const TOO_NEAR = STAND_OFF - 0.01;

export function isTooNearEnemy(board: Board, unit: Unit): boolean {
  const footprint = footprintOf(unit);
  return enemiesOf(board, unit).some(
    (enemy) => mayBeWithin(enemy, unit, TOO_NEAR) && areWithin(footprint, footprintOf(enemy), TOO_NEAR),
  );
}

/** The nearest place to where it is that a unit can stand, clear of the enemy. Null if there is none. */
export function nearestRoom(board: Board, unit: Unit, suits: (tried: Unit) => boolean = () => true): Unit | null {
  const fits = (tried: Unit): boolean => !obstructionOf(board, tried) && !isTooNearEnemy(board, tried) && suits(tried);
  if (fits(unit)) return unit;
  for (const middle of placesAround(middleOf(unit), unit.facing + 90)) {
    const tried = keptOnTable(board.ground, centredOn(board.ground, unit, middle, unit.facing));
    if (fits(tried)) return tried;
  }
  return null;
}
