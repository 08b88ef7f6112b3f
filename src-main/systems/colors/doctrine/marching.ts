// The rows that bring a command to a place, dressed.
import { shiftOntoTable } from '@shared/geometry/edges';
import { isInRiver, type Ground } from '@shared/geometry/ground';
import {
  bearing,
  between,
  distance,
  relativeTo,
  step,
  turnBetween,
  type Point,
  type Pose,
} from '@shared/geometry/point';
import { areWithin, rectangle } from '@shared/geometry/polygon';
import { least, neighbours, nth, upTo } from '@shared/lists';
import type { Sheet } from '@shared/systems/colors/orders';
import { footprintOf } from '@shared/systems/colors/shapes';
import { MOST_GAP } from '@shared/systems/colors/tables';
import { isInColumn, type Company } from '@shared/systems/colors/units';
import { fromTheRight } from '../battalions';
import type { Board } from '../board';
import { drawnUp } from '../layout';
import { rowTo } from '../sheet/routing';
import type { Command } from './outlook';

export type Rows = Sheet['rows'];

/** One line, level and in touch, that can take a battalion's order. */
const isDressed = ({ companies, front }: Command): boolean =>
  companies.every(isInColumn) ||
  (companies.every(
    ({ at, facing }) => Math.abs(turnBetween(facing, front.facing)) < 2 && Math.abs(relativeTo(front, at)[0]) < 1.5,
  ) &&
    neighbours(companies).every(([a, b]) => areWithin(footprintOf(a), footprintOf(b), MOST_GAP)));

const isCutOff = (ground: Ground, from: Point, to: Point): boolean => {
  const steps = ground.rivers.length > 0 ? Math.ceil(distance(from, to)) : 0;
  return upTo(steps).some((n) => isInRiver(ground, between(from, to, n / steps)));
};

/** It lines up for a bridge or ford this far from each end. */
const APPROACH = 2;

/** G3: by a bridge or ford, if a river lies between. */
export function wayTo(ground: Ground, from: Point, to: Point): Point[] {
  const ways = isCutOff(ground, from, to)
    ? ground.crossings.flatMap(({ from: a, to: b }) => [[a, b] as const, [b, a] as const])
    : [];
  const way = least(ways, ([near, far]) => distance(from, near) + distance(far, to));
  if (!way) return [to];
  const [near, far] = way;
  const heading = bearing(near, far);
  const isOn =
    relativeTo({ at: near, facing: heading }, from)[0] > -APPROACH && distance(from, near) < distance(near, far);
  return [...(isOn ? [] : [step(near, heading, -APPROACH)]), step(far, heading, APPROACH), to];
}

export function onTable({ ground }: Board, { at, facing }: Pose, width: number): Pose {
  const [dx, dy] = shiftOntoTable(ground, rectangle({ at: step(at, facing, 0.5), facing }, width + 1, 2.5));
  return { at: [at[0] + dx, at[1] + dy], facing };
}

export const rowsToPlaces = (board: Board, places: Iterable<readonly [Company, Pose]>): Rows =>
  Object.fromEntries(
    [...places].map(([company, { at, facing }]) => [
      company.id,
      rowTo(board, [company], { waypoints: wayTo(board.ground, company.at, at), facing }),
    ]),
  );

/** A line that is dressing as it goes cannot count on more than this in a turn. */
const DRESSING_MARCH = 26;

/** The places of its companies in a line there. */
export function placesAt({ companies, front }: Command, pose: Pose): Map<Company, Pose> {
  const inOrder = fromTheRight(
    companies,
    Math.abs(turnBetween(front.facing, pose.facing)) > 90 ? pose.facing : front.facing,
  );
  const places = drawnUp(inOrder, nth(companies, 0).formation === 'extended' ? 'extended' : 'line', pose);
  return new Map(inOrder.map((company, n) => [company, nth(places, n)]));
}

/** As one line if it is dressed, and otherwise each company to its own place. */
export function rowsTo(board: Board, command: Command, goal: Pose, hurry = false): Rows {
  const { id, companies, front } = command;
  const crosses = companies.some(({ at }) => isCutOff(board.ground, at, goal.at));
  if (isDressed(command) && (!crosses || companies.every(isInColumn))) {
    return {
      [id]: rowTo(board, companies, { waypoints: wayTo(board.ground, front.at, goal.at), facing: goal.facing, hurry }),
    };
  }
  const share = crosses ? 1 : Math.min(1, DRESSING_MARCH / Math.max(0.01, distance(front.at, goal.at)));
  return rowsToPlaces(board, placesAt(command, { at: between(front.at, goal.at, share), facing: goal.facing }));
}
