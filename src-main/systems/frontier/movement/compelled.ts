// T1.6: moves that a unit does not choose.
import { findFlight, keepsOff, type FlightPath } from '@main/engine/forced-move';
import { barrierUnder } from '@shared/geometry/ground';
import { bearing, pathLength, roundPose, roundTo, step, type Point } from '@shared/geometry/point';
import { rectangle, type Polygon } from '@shared/geometry/polygon';
import { nth } from '@shared/lists';
import type { Compulsion } from '@shared/systems/frontier/events';
import { footprintOf, middleOf, sizeOf } from '@shared/systems/frontier/formations';
import { CONTACT } from '@shared/systems/frontier/tables';
import type { Unit } from '@shared/systems/frontier/units';
import { boardOf, enemiesOf, type Board } from '../board';
import { reportMove } from '../concealment';
import { remove } from '../losses';
import { centredOn, isFreeToStand, keptOnTable } from '../placing';
import type { Context, State } from '../state';
import { hasMoved } from './moved';

export interface Compelling {
  why: Compulsion;
  heading: number;
  inches: number;
  /** The way it faces afterwards. */
  facing: number;
}

export const awayFrom = (cause: Unit, unit: Unit): number => bearing(middleOf(cause), middleOf(unit));

/** Strides between the poses kept for the log. */
const STRIDES_A_POSE = 4;

const endingAt = ({ ground }: Board, unit: Unit, centre: Point, facing: number): Unit =>
  keptOnTable(ground, centredOn(ground, unit, centre, facing));

export function flightOf(board: Board, unit: Unit, { heading, inches, facing }: Compelling): FlightPath {
  const { ground } = board;
  const { frontage, depth } = sizeOf({ ...unit, indoors: null });
  const enemies = enemiesOf(board, unit).map(footprintOf);
  const passing = (centre: Point): Polygon =>
    rectangle({ at: step(centre, unit.facing, depth / 2), facing: unit.facing }, frontage, depth);
  return findFlight({
    ground,
    from: middleOf(unit),
    heading,
    inches,
    mayPass(from, to) {
      const [before, after] = [passing(from), passing(to)];
      const barrier = barrierUnder(ground, after, to);
      // A garrison starts inside the building that it must leave.
      if (barrier && barrier !== barrierUnder(ground, before, from)) return false;
      return keepsOff(before, after, enemies, CONTACT);
    },
    mayStand: (at) => isFreeToStand(board, endingAt(board, unit, at, facing)),
  });
}

export function compel(context: Context, state: State, unit: Unit, compelling: Compelling): void {
  const board = boardOf(context.scenario, state);
  const { ground } = board;
  const { why, facing } = compelling;
  const { path, end } = flightOf(board, unit, compelling);
  if (end === 'trapped') {
    remove(context, state, unit, 'surrendered');
    return;
  }
  const onTheWay = path.slice(1, -1).filter((_, stride) => stride % STRIDES_A_POSE === 0);
  const stances = [
    { ...unit },
    ...onTheWay.map((at) => centredOn(ground, unit, at, facing)),
    endingAt(board, unit, nth(path, -1), facing),
  ];
  Object.assign(unit, nth(stances, -1));
  const gone = roundTo(pathLength(path), 2);
  reportMove(context, state, unit, stances, {
    type: 'compelled',
    unit,
    why,
    poses: stances.map(roundPose),
    inches: gone,
  });
  if (end === 'fled') remove(context, state, unit, 'fled');
  else hasMoved(context, state, unit);
}
