// Whole orders such as a player would give: change formation, march, turn to the enemy, form line.
import { bearing, between, clamp, distance, turnBetween, type Point } from '@shared/geometry/point';
import { nth } from '@shared/lists';
import type { Refusal } from '@shared/protocol/battle';
import type { Step } from '@shared/systems/frontier/actions';
import { middleOf } from '@shared/systems/frontier/formations';
import { COST, INCHES_PER_IP, type PlatoonFormation } from '@shared/systems/frontier/tables';
import type { Allowance, Unit } from '@shared/systems/frontier/units';
import type { Board } from '../board';
import { draftMove, draftSteps, wheelToward, type Draft } from '../movement/draft';
import { allowanceAfter } from '../movement/orders';
import { isInColumn, paceOf } from './gaits';

/** An order so far, and where it leaves the unit. */
export interface Manoeuvre {
  steps: Step[];
  unit: Unit;
  allowance: Allowance;
}

export function extended(board: Board, so: Manoeuvre, draft: Draft | Refusal): Manoeuvre {
  if ('code' in draft) return so;
  const allowance = allowanceAfter(board, so.allowance, draft.walk);
  return { steps: [...so.steps, ...draft.steps], unit: draft.walk.end, allowance };
}

export const stepped = (board: Board, so: Manoeuvre, step: Step, kept = 0): Manoeuvre =>
  so.allowance.left <= kept ? so : extended(board, so, draftSteps(board, so.unit, so.allowance, [step], kept));

export const formed = (board: Board, so: Manoeuvre, formation: PlatoonFormation): Manoeuvre =>
  so.unit.kind === 'platoon' && so.unit.arm !== 'gun' && so.unit.formation !== formation && !so.unit.indoors
    ? stepped(board, so, { do: 'form', formation })
    : so;

/** Nobody pays to turn for a point this few degrees off its front. */
const NEAR_ENOUGH = 22;
/** A wheel is dear, so it stops this many degrees short. */
const WELL_INSIDE = 12;
/** Past this, a line is quicker to about-face than to wheel. */
const BEHIND = 100;

/** It turns until the point is well inside its arc, or as far as it can and still keep `kept` IPs. */
export function turned(board: Board, so: Manoeuvre, toward: Point, kept = 0): Manoeuvre {
  const { unit } = so;
  const facing = bearing(middleOf(unit), toward);
  const off = Math.abs(turnBetween(unit.facing, facing));
  if (unit.indoors || off <= NEAR_ENOUGH) return so;
  if (unit.formation !== 'line') return stepped(board, so, { do: 'face', facing }, kept);
  if (off > BEHIND) {
    const about = stepped(board, so, { do: 'about-face' }, kept);
    return about === so ? so : turned(board, about, toward, kept);
  }
  const degrees = wheelToward(unit, toward);
  return stepped(board, so, { do: 'wheel', degrees: degrees - clamp(degrees, -WELL_INSIDE, WELL_INSIDE) }, kept);
}

/** A line turns to a goal farther off than this, where `draftMove` would have it crab all the way. */
const CRABBING = 5;
const WHEELS_ITSELF = 45;

/** The first so many inches of a way. The leg in which they end may run `over` by so much. */
export function cutTo(from: Point, [next, ...rest]: readonly Point[], inches: number, over = 0): Point[] {
  if (!next || inches <= 0) return [];
  const leg = distance(from, next);
  return leg > inches + over
    ? [between(from, next, (inches + over) / leg)]
    : [next, ...cutTo(next, rest, inches - leg, over)];
}

export function marched(board: Board, start: Manoeuvre, waypoints: readonly Point[], kept = 0): Manoeuvre {
  const first = nth(waypoints, 0);
  const { unit } = start;
  const askew = Math.abs(turnBetween(unit.facing, bearing(unit.at, first))) > WHEELS_ITSELF;
  const mustTurn = unit.formation === 'line' && askew && distance(unit.at, nth(waypoints, -1)) > CRABBING;
  const so = mustTurn ? turned(board, start, first, kept) : start;
  if (so.allowance.left - kept < 0.5) return so;
  // Every inch of an order is priced, so what could not be reached is left off.
  const reach = 2 + (so.allowance.left - kept) * INCHES_PER_IP[unit.formation].road * paceOf(unit);
  return extended(
    board,
    so,
    draftMove(board, so.unit, so.allowance, { waypoints: cutTo(so.unit.at, waypoints, reach, CRABBING) }, kept),
  );
}

/** It marches as far as it can and still end facing the enemy, in line, with `kept` IPs in hand. */
export function marchedToFight(
  board: Board,
  start: Manoeuvre,
  waypoints: readonly Point[],
  enemy: Point,
  kept: number,
): Manoeuvre {
  const { unit } = start;
  const toForm = isInColumn(unit) ? COST.formation : 0;
  const attempt = (toTurn: number): Manoeuvre => marched(board, start, waypoints, kept + toForm + toTurn);
  let there = attempt(0);
  const askew = Math.abs(turnBetween(there.unit.facing, bearing(middleOf(there.unit), enemy))) > NEAR_ENOUGH + 8;
  if (askew && there.allowance.left < kept + toForm + COST.facing) there = attempt(COST.facing);
  return formed(board, askew ? turned(board, there, enemy, kept + toForm) : there, 'line');
}
