// W4.1: a unit follows a path until something stops it.
import { keepsOff } from '@main/engine/forced-move';
import { totalOf } from '@main/engine/modifiers';
import {
  bearing,
  distance,
  pathLength,
  roundPose,
  roundTo,
  step,
  turnBetween,
  type Point,
} from '@shared/geometry/point';
import { boxesMeet, boxOf, rectangle, type Polygon } from '@shared/geometry/polygon';
import { nth } from '@shared/lists';
import type { Modifier } from '@shared/protocol/battle';
import type { Halt, Track } from '@shared/systems/will-to-fight/reckonings';
import { FREE_TURN, STAND_OFF } from '@shared/systems/will-to-fight/tables';
import { footprintOf, isUnlimbered, middleOf, type Unit } from '@shared/systems/will-to-fight/units';
import type { Deeds } from '@shared/systems/will-to-fight/view';
import { enemiesOf, mayBeWithin, type Board } from '../board';
import { centredOn, fieldSizeOf } from '../placing';
import { barrierOn, payFor, tractsOf, turnCost } from './way';

/** How much of its move a unit has, and what it has done with it. */
export interface Legs extends Pick<Deeds, 'spent' | 'faced' | 'turned'> {
  move: number;
  /** W4.1: what a charge adds. */
  bonus?: number;
}

export interface Walk {
  end: Unit;
  /** The part of the path that it covered. */
  path: Point[];
  track: Track;
  turned: boolean;
}

/** What rounding a path's points can add to its length. */
const SLACK = 0.005;
/** It stops this far short of what it cannot pass. */
const HAIR = 0.01;
const STRIDE = 0.25;

export const isSharpTurn = (from: number, to: number): boolean => Math.abs(turnBetween(from, to)) > FREE_TURN + 0.1;

/** W4.1: how far along a leg it can go and keep its distance from the enemy. */
function clearOfEnemies(
  board: Board,
  unit: Unit,
  from: Point,
  heading: number,
  facing: number,
  inches: number,
): number {
  const { frontage, depth } = fieldSizeOf(unit);
  const shapeAt = (gone: number): Polygon =>
    rectangle({ at: step(step(from, heading, gone), facing, depth / 2), facing }, frontage, depth);
  const start = { at: from, indoors: unit.indoors };
  const about = enemiesOf(board, unit).filter((enemy) => mayBeWithin(enemy, start, inches + STAND_OFF));
  if (about.length === 0) return inches;
  const swept = boxOf([...shapeAt(0), ...shapeAt(inches)], STAND_OFF);
  const near = about.map(footprintOf).filter((enemy) => boxesMeet(boxOf(enemy), swept));
  if (near.length === 0) return inches;
  const isClear = (gone: number, further: number): boolean =>
    keepsOff(shapeAt(gone), shapeAt(further), near, STAND_OFF);
  let gone = 0;
  for (let stride = STRIDE; stride > SLACK / 2 && gone < inches;) {
    const further = Math.min(inches, gone + stride);
    if (isClear(gone, further)) gone = further;
    else stride /= 2;
  }
  return gone;
}

/**
 * The path is for its middle, and only its centre line need be clear of terrain: men file round what they brush.
 * With no `facing` it ends facing the way it went. An unlimbered gun is manhandled without turning.
 */
export function walk(board: Board, unit: Unit, legs: Legs, path: readonly Point[], facing: number | null): Walk {
  const { ground } = board;
  const half = fieldSizeOf(unit).depth / 2;
  const turnsFreely = unit.type === 'skirmishers' || isUnlimbered(unit);
  const costs: Modifier[] = [];
  const left = (): number => legs.move + (legs.bonus ?? 0) - legs.spent - totalOf(costs);
  let { turned } = legs;
  function turnTo(heading: number): boolean {
    if (turned || turnsFreely || !isSharpTurn(legs.faced, heading)) return true;
    if (left() + SLACK < legs.move / 2) return false;
    costs.push(turnCost(legs.move));
    return (turned = true);
  }

  const points = [middleOf(unit)];
  const poses = [roundPose(unit)];
  let halt: Halt | null = facing === null || turnTo(facing) ? null : 'spent';
  let faces = unit.facing;
  for (const [n, to] of path.entries()) {
    const from = nth(points, -1);
    const [heading, wanted] = [bearing(from, to), distance(from, to)];
    if (halt || wanted < HAIR) continue;
    if (!turnTo(heading)) {
      halt = 'spent';
      break;
    }
    const lead = step(to, heading, half);
    const tracts = tractsOf(ground, unit, from, lead);
    const barrier = barrierOn(ground, unit, from, lead, tracts);
    const legFacing = isUnlimbered(unit) ? unit.facing : heading;
    const limits: [Halt, number][] = [
      ['spent', payFor([], tracts, half, wanted, left())],
      ['enemy', clearOfEnemies(board, unit, from, heading, legFacing, Math.min(wanted, left()) + SLACK)],
    ];
    // At a waypoint it turns aside before its front comes to what lies just beyond.
    const turnsAside = n < path.length - 1 && limits.every(([, inches]) => inches >= wanted - SLACK);
    if (barrier && !(turnsAside && barrier.inches > wanted + HAIR)) {
      limits.unshift([barrier.halt, Math.max(0, barrier.inches - half - HAIR)]);
    }
    const [why, most] = limits.reduce((a, b) => (b[1] < a[1] - SLACK ? b : a));
    if (most < wanted - SLACK) halt = why;
    const gone = halt ? most : wanted;
    if (gone < HAIR) break;
    payFor(costs, tracts, half, gone);
    points.push(halt ? step(from, heading, gone) : to);
    faces = legFacing;
    poses.push(roundPose(centredOn(ground, unit, nth(points, -1), faces)));
  }
  const end = centredOn(ground, unit, nth(points, -1), facing ?? faces);
  if (points.length === 1 || end.facing !== nth(poses, -1).facing) poses.push(roundPose(end));
  const rounded = costs.map((cost) => ({ ...cost, value: roundTo(cost.value, 2) }));
  const track = {
    poses,
    inches: roundTo(pathLength(points), 2),
    costs: rounded,
    cost: roundTo(totalOf(costs), 3),
    halt,
  };
  return { end, path: points.slice(1), track, turned };
}
