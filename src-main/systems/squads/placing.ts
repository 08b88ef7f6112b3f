// T1.5: where a squad may stand.
import { placesAround, type Obstruction } from '@main/engine/room';
import { barrierUnder, hasBarriersIn, isOnTable, type Ground } from '@shared/geometry/ground';
import { distance, type Point } from '@shared/geometry/point';
import { areWithin, boxOf, overlap } from '@shared/geometry/polygon';
import { nth } from '@shared/lists';
import { KNOT } from '@shared/systems/squads/tables';
import { footprintOf, isOnField, knotAt, type Squad } from '@shared/systems/squads/units';
import { outdoorsAt } from '@shared/systems/squads/muster';
import type { Board } from './board';

export { outdoorsAt, setDown } from '@shared/systems/squads/muster';

/** S6.1: squads that touch must fight, so one that is not charging keeps this far off. */
export const CLEARANCE = 0.25;

/** More than the clearance, or the stride at which a charger touches, by enough to allow for rounding. */
const NEAR = CLEARANCE + 0.05;

/** How far its footprint reaches from its centre. A building is a rectangle, so any corner will do. */
export const radiusOf = ({ at, indoors }: Pick<Squad, 'at' | 'indoors'>): number =>
  indoors ? distance(at, nth(indoors.outline, 0)) : KNOT;

/** Quickly: false only if a knot there is sure to be clear of the other. */
export const mayTouch = (at: Point, other: Squad): boolean => distance(at, other.at) < KNOT + radiusOf(other) + NEAR;

const mayMeet = (a: Squad, b: Squad): boolean => distance(a.at, b.at) < radiusOf(a) + radiusOf(b) + NEAR;

/** Two knots whose centres are nearer than this overlap, whichever way they lie. */
const OVERLAPPING = 1.8 * KNOT;

const overlaps = (a: Squad, b: Squad): boolean =>
  mayMeet(a, b) &&
  ((!a.indoors && !b.indoors && distance(a.at, b.at) < OVERLAPPING) || overlap(footprintOf(a), footprintOf(b)));

const squadUnder = ({ squads }: Board, squad: Squad): Squad | undefined =>
  squads.find((each) => overlaps(each, squad) && each.id !== squad.id && isOnField(each));

export const isAtEnemy = ({ squads }: Board, squad: Squad, except?: Squad): boolean =>
  squads.some(
    (other) =>
      other.side !== squad.side &&
      other.id !== except?.id &&
      isOnField(other) &&
      mayMeet(squad, other) &&
      areWithin(footprintOf(other), footprintOf(squad), CLEARANCE - 0.01),
  );

export function obstructionOf(board: Board, squad: Squad): Obstruction | null {
  const barrier = squad.indoors ? null : barrierAt(board.ground, squad.at);
  if (barrier) return barrier;
  const other = squadUnder(board, squad);
  return other ? (other.side === squad.side ? 'friends' : 'enemy') : null;
}

function barrierAt(ground: Ground, at: Point): Obstruction | null {
  if (!hasBarriersIn(ground, boxOf([at], KNOT))) return null;
  const footprint = knotAt(at);
  return isOnTable(ground, footprint) ? barrierUnder(ground, footprint, at) : 'edge';
}

/** Whether the other squads leave it room, whatever the ground. */
export const hasRoom = (board: Board, squad: Squad): boolean => !squadUnder(board, squad) && !isAtEnemy(board, squad);

export const mayStand = (board: Board, squad: Squad): boolean =>
  hasRoom(board, squad) && (squad.indoors !== null || !barrierAt(board.ground, squad.at));

export function nearestRoom(board: Board, squad: Squad, at: Point): Squad | null {
  for (const point of placesAround(at, squad.facing)) {
    if (mayStand(board, outdoorsAt(squad, point))) return outdoorsAt(squad, point);
  }
  return null;
}
