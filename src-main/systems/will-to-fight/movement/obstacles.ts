// W4.4: crossing a wall, hedge or stream.
import { areasAt, type Ground } from '@shared/geometry/ground';
import { edgesNear } from '@shared/geometry/indexed-path';
import { bearing, distance, step, turnBetween, type Point } from '@shared/geometry/point';
import { areWithin, boxOf, lineMeets, lineNearsBox, nearestOnLine } from '@shared/geometry/polygon';
import { least } from '@shared/lists';
import type { Refusal } from '@shared/protocol/battle';
import { TOUCHING } from '@shared/systems/will-to-fight/tables';
import { footprintOf, middleOf, type Unit } from '@shared/systems/will-to-fight/units';
import { enemiesOf, refusal, type Board } from '../board';
import { centredOn, fieldSizeOf } from '../placing';
import { goingOf } from '../terrain';
import { HALTED, haltAt } from './marching';
import { barrierOn, barriersOn } from './way';

/** Past the corner of any base. */
const LOOK_AHEAD = 3.5;

export interface Obstacle {
  at: Point;
  /** Square across it, away from the unit. */
  across: number;
}

function squareAcross(ground: Ground, at: Point, heading: number): number {
  const paths = [
    ...ground.lines.map(({ path }) => path),
    ...ground.areas.filter(({ kind }) => kind === 'stream').map(({ outline }) => outline),
  ];
  const edges = paths.flatMap((path) => edgesNear(path, boxOf([at], 0.05)));
  const edge = least(edges, ([a, b]) => distance(at, nearestOnLine(a, b, at)));
  if (!edge) return heading;
  const square = bearing(edge[0], edge[1]) + 90;
  return (Math.abs(turnBetween(heading, square)) <= 90 ? square : square + 180) % 360;
}

/** A quick test: false only if a line is sure to cross no wall, hedge or stream. */
const mayMeetObstacle = ({ lines, areas }: Ground, from: Point, to: Point): boolean =>
  lines.some(({ path }) => lineNearsBox(path.box, from, to)) ||
  areas.some(({ kind, outline }) => kind === 'stream' && lineNearsBox(outline.box, from, to));

/** The obstacle that a unit touches on a heading from its middle. */
export function obstacleTouched(ground: Ground, unit: Unit, heading: number): Obstacle | null {
  if (unit.indoors) return null;
  const [from, to] = [middleOf(unit), step(middleOf(unit), heading, LOOK_AHEAD)];
  if (!mayMeetObstacle(ground, from, to)) return null;
  const barrier = barrierOn(ground, unit, from, to);
  if (barrier?.halt !== 'obstacle') return null;
  const at = step(from, heading, barrier.inches);
  return areWithin(footprintOf(unit), [at], TOUCHING) ? { at, across: squareAcross(ground, at, heading) } : null;
}

const BRINK = 0.05;

/** Null if the way runs along a stream, as from its end or a fork, rather than across it. */
function farBank({ ground, setup }: Board, { at, across }: Obstacle): Point | null {
  const widths = setup.table.terrain.map((feature) => (feature.kind === 'stream' ? feature.width : 0));
  const widest = 1.5 * Math.max(0, ...widths) + 0.5;
  for (let width = BRINK; width <= widest; width += 0.1) {
    const bank = step(at, across, width);
    if (goingOf(areasAt(ground.areas, bank)) !== 'stream') return bank;
  }
  return null;
}

/** How much farther than the far side it may go to find room. */
const OVERSTEPS = [0.05, 0.5, 1];

/** It ends square to the obstacle, on the far side. */
export function planCrossing(board: Board, unit: Unit, heading: number): Unit | Refusal {
  const { ground } = board;
  const obstacle = obstacleTouched(ground, unit, heading);
  if (!obstacle) return refusal('not-touching', 'W4.4', 'It touches no wall, hedge or stream on that side.');
  const { at, across } = obstacle;
  const bank = farBank(board, obstacle);
  if (!bank) return refusal('obstacle', 'W4.4', 'The stream cannot be crossed from here.');
  let why = HALTED.obstacle;
  for (const overstep of OVERSTEPS) {
    const end = centredOn(ground, unit, step(bank, across, fieldSizeOf(unit).depth / 2 + overstep), across);
    const way = [step(at, across, -BRINK), middleOf(end)] as const;
    const beyond = barriersOn(ground, unit, ...way).find(({ halt }) => halt !== 'obstacle');
    const opposed = enemiesOf(board, unit).some((enemy) => lineMeets(footprintOf(enemy), ...way));
    const halt = beyond?.halt ?? (opposed ? 'enemy' : haltAt(board, unit, end));
    if (!halt) return end;
    why = HALTED[halt];
  }
  return why;
}
