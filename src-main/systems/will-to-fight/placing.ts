// T1.5: where a unit may stand.
import { OBSTRUCTED as OBSTRUCTED_ANYWHERE, placesAround } from '@main/engine/room';
import { shiftOntoTable } from '@shared/geometry/edges';
import {
  areasAt,
  barrierUnder,
  buildingAt,
  crossingUnder,
  isInRiver,
  isOnTable,
  type Building,
  type Ground,
} from '@shared/geometry/ground';
import { roundPose, step, type Point, type Pose } from '@shared/geometry/point';
import { areWithin, overlap } from '@shared/geometry/polygon';
import { upTo } from '@shared/lists';
import type { Refusal } from '@shared/protocol/battle';
import { MARKER, SIZES, STAND_OFF, type Size } from '@shared/systems/will-to-fight/tables';
import { footprintOf, goesOnFoot, middleOf, sizeOf, type Unit } from '@shared/systems/will-to-fight/units';
import { enemiesOf, mayBeWithin, refusal, type Board } from './board';
import { goingOf } from './terrain';

/** Out of doors, and on open ground. */
export const fieldSizeOf = (unit: Unit): Size => (unit.marker === null ? SIZES[unit.type] : MARKER);

/** A copy of a unit out of doors, with its middle on a point. T2: it narrows on a bridge or ford that it does not fit. */
export function centredOn(ground: Ground, unit: Unit, middle: Point, facing: number): Unit {
  const { frontage, depth } = fieldSizeOf(unit);
  const crossing =
    ground.crossings.length > 0 &&
    crossingUnder(ground, step(middle, facing, depth / 2), step(middle, facing, -depth / 2));
  const placed = { ...unit, indoors: null, narrowed: Boolean(crossing && crossing.width < frontage) };
  const pose = roundPose({ at: step(middle, facing, sizeOf(placed).depth / 2), facing });
  placed.at = pose.at;
  placed.facing = pose.facing;
  return placed;
}

/** Out of doors, with the centre of its front edge on a pose. */
export function atPose(ground: Ground, unit: Unit, { at, facing }: Pose): Unit {
  const wide = centredOn(ground, unit, step(at, facing, -fieldSizeOf(unit).depth / 2), facing);
  return { ...wide, ...roundPose({ at, facing }) };
}

export const garrisoning = (unit: Unit, { id, centre, facing, length, width }: Building, floor: number): Unit => ({
  ...unit,
  ...roundPose({ at: step(centre, facing, length / 2), facing }),
  indoors: { id, floor, frontage: width, depth: length },
  narrowed: false,
});

export const floorsOf = ({ floors = 1 }: Building): number => floors;

const lowestFreeFloor = (board: Board, unit: Unit, building: Building): number =>
  upTo(floorsOf(building)).find(
    (floor) =>
      !board.pieces.some(({ id, indoors }) => id !== unit.id && indoors?.id === building.id && indoors.floor === floor),
  ) ?? 0;

/** As set down by a scenario or at deployment: a point in a building garrisons it. */
export function setDown(board: Board, unit: Unit, middle: Point, facing: number, floor?: number): Unit {
  const building = buildingAt(board.ground, middle);
  if (!building) return centredOn(board.ground, unit, middle, facing);
  return garrisoning(unit, building, floor ?? lowestFreeFloor(board, unit, building));
}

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
