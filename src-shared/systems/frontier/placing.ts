// T1.5, T2: a unit as it stands on the ground that it is given.
import { buildingAt, crossingUnder, type Building, type Ground } from '../../geometry/ground';
import { roundPose, step } from '../../geometry/point';
import { sizeOf } from './formations';
import type { Stance, Unit } from './units';

/** A copy of a unit in a new stance. T2: it narrows on a bridge or ford that is not as wide as it is. */
export function standing(ground: Ground, unit: Unit, stance: Partial<Stance>): Unit {
  const { at = unit.at, facing = unit.facing, formation = unit.formation, indoors = unit.indoors } = stance;
  const pose = roundPose({ at, facing });
  const moved: Unit = { ...unit, at: pose.at, facing: pose.facing, formation, indoors, narrowedTo: null };
  if (indoors || ground.crossings.length === 0) return moved;
  const { frontage, depth } = sizeOf(moved);
  const crossing = crossingUnder(ground, moved.at, step(moved.at, moved.facing, -depth));
  if (crossing && frontage > crossing.width) moved.narrowedTo = Math.max(1, Math.floor(crossing.width / unit.base));
  return moved;
}

export const garrisoning = (ground: Ground, unit: Unit, { id, centre, facing, length, width }: Building): Unit =>
  standing(ground, unit, {
    at: step(centre, facing, length / 2),
    facing,
    indoors: { id, frontage: width, depth: length },
  });

/** As set down by a scenario or at deployment: a point in a building garrisons it. */
export function setDown(ground: Ground, unit: Unit, stance: Omit<Stance, 'indoors'>): Unit {
  const outdoors = standing(ground, unit, { ...stance, indoors: null });
  const building = buildingAt(ground, stance.at);
  return building ? garrisoning(ground, outdoors, building) : outdoors;
}
