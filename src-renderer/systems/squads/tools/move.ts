import { OUTWARD } from '@shared/geometry/edges';
import { bearing, distance } from '@shared/geometry/point';
import { least } from '@shared/lists';
import { isOnField, type Squad } from '@shared/systems/squads/units';
import type { Mover } from '../../../play/tools/move';
import type { Desk, SquadsTypes } from './tool';

/** A squad has no facing, so "ahead" is towards the nearest enemy, or else away from home. */
function aheadOf({ view, setup }: Desk, { side, at }: Squad): number {
  const enemies = view.squads.filter((other) => other.side !== side && isOnField(other));
  const nearest = least(enemies, (enemy) => distance(enemy.at, at));
  return nearest ? bearing(at, nearest.at) : OUTWARD[setup.sides[side].homeEdge] + 180;
}

export const moverOf = (desk: Desk, squad: Squad): Mover<SquadsTypes> => ({
  unit: { ...squad, facing: aheadOf(desk, squad) },
  who: squad.name,
  anchor: squad.at,
  modifier: null,
  gestureOf: (waypoints) => ({ type: 'drag', squad: squad.id, waypoints }),
  goalAt: (stand) => desk.view.squads.find(({ id, side }) => id === stand && side !== squad.side)?.at,
});
