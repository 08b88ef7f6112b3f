// T1.5: where a squad may stand.
import { placesAround, type Obstruction } from '@main/engine/room';
import { barrierUnder, buildingAt, isOnTable, type Ground } from '@shared/geometry/ground';
import { distance, roundPoint, type Point } from '@shared/geometry/point';
import { areWithin, overlap } from '@shared/geometry/polygon';
import { KNOT } from '@shared/systems/squads/tables';
import { footprintOf, isOnField, type Squad } from '@shared/systems/squads/units';
import type { Board } from './board';

/** S6.1: squads that touch must fight, so one that is not charging keeps this far off. */
export const CLEARANCE = 0.25;

const mayMeet = (a: Squad, b: Squad): boolean =>
  a.indoors !== null || b.indoors !== null || distance(a.at, b.at) < 2 * KNOT + CLEARANCE;

export const isAtEnemy = ({ squads }: Board, squad: Squad, except?: Squad): boolean =>
  squads.some(
    (other) =>
      other.side !== squad.side &&
      other.id !== except?.id &&
      isOnField(other) &&
      mayMeet(squad, other) &&
      areWithin(footprintOf(other), footprintOf(squad), CLEARANCE - 0.01),
  );

export function obstructionOf({ ground, squads }: Board, squad: Squad): Obstruction | null {
  const footprint = footprintOf(squad);
  if (!squad.indoors && !isOnTable(ground, footprint)) return 'edge';
  const barrier = squad.indoors ? null : barrierUnder(ground, footprint, squad.at);
  if (barrier) return barrier;
  const other = squads.find(
    (each) => each.id !== squad.id && isOnField(each) && mayMeet(squad, each) && overlap(footprintOf(each), footprint),
  );
  return other ? (other.side === squad.side ? 'friends' : 'enemy') : null;
}

export const outdoorsAt = (squad: Squad, at: Point): Squad => ({ ...squad, at: roundPoint(at), indoors: null });

/** A point in a building garrisons it. */
export function setDown(ground: Ground, squad: Squad, at: Point): Squad {
  const building = buildingAt(ground, at);
  return building
    ? { ...squad, at: building.centre, indoors: { id: building.id, outline: building.outline } }
    : outdoorsAt(squad, at);
}

export const mayStand = (board: Board, squad: Squad): boolean =>
  !obstructionOf(board, squad) && !isAtEnemy(board, squad);

export function nearestRoom(board: Board, squad: Squad, at: Point): Squad | null {
  for (const point of placesAround(at, squad.facing)) {
    if (mayStand(board, outdoorsAt(squad, point))) return outdoorsAt(squad, point);
  }
  return null;
}
