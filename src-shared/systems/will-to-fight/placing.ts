// T1.5, T2: a unit as it stands on the ground that it is given.
import { buildingAt, crossingUnder, type Building, type Ground } from '../../geometry/ground';
import { roundPose, step, type Point, type Pose } from '../../geometry/point';
import { upTo } from '../../lists';
import { MARKER, SIZES, type Size } from './tables';
import { sizeOf, type Piece, type Unit } from './units';

/** The ground, and what is already on it. */
export interface Site {
  ground: Ground;
  pieces: readonly Piece[];
}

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

const lowestFreeFloor = (board: Site, unit: Unit, building: Building): number =>
  upTo(floorsOf(building)).find(
    (floor) =>
      !board.pieces.some(({ id, indoors }) => id !== unit.id && indoors?.id === building.id && indoors.floor === floor),
  ) ?? 0;

/** As set down by a scenario or at deployment: a point in a building garrisons it. */
export function setDown(board: Site, unit: Unit, middle: Point, facing: number, floor?: number): Unit {
  const building = buildingAt(board.ground, middle);
  if (!building) return centredOn(board.ground, unit, middle, facing);
  return garrisoning(unit, building, floor ?? lowestFreeFloor(board, unit, building));
}
