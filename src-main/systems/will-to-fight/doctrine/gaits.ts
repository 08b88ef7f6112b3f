// W4: what the ground costs each arm, in inches of its move, for finding routes.
import { goalNear } from '@main/opponent/goals';
import { costFrom, routesTo, type Gait, type Goal, type Routes } from '@main/opponent/routes';
import type { Ground } from '@shared/geometry/ground';
import { distance, step, type Point } from '@shared/geometry/point';
import { MANHANDLED, MOVES, type TroopType } from '@shared/systems/will-to-fight/tables';
import { goesOnFoot, isUnlimbered, middleOf, type Unit } from '@shared/systems/will-to-fight/units';
import type { Board } from '../board';
import { obstacleTouched } from '../movement/obstacles';
import { goingOf, rateOf } from '../terrain';

/** An obstacle takes a whole turn, and wastes this much of the one before in coming up to it. */
const COMING_UP = 0.45;
/** So dear that no route goes through, but a goal inside can still be approached. */
const BARRED = 60;

function gaitFor(type: TroopType): Gait {
  const toll = MOVES[type] * (1 + COMING_UP);
  return {
    id: `will-to-fight:${type}`,
    obstacle: toll,
    stream: toll,
    berth: 2,
    shuns: (areas) => goingOf(areas) === 'woods' && !goesOnFoot({ type }),
    perInch(areas) {
      const going = goingOf(areas);
      if (going === 'woods' && !goesOnFoot({ type })) return BARRED;
      return going === 'stream' ? 1 : rateOf(going, type);
    },
  };
}

const FOOT = gaitFor('infantry');
const WHEELS = gaitFor('artillery');
const GAITS: Record<TroopType, Gait> = {
  infantry: FOOT,
  skirmishers: FOOT,
  'mounted-infantry': gaitFor('mounted-infantry'),
  cavalry: gaitFor('cavalry'),
  artillery: WHEELS,
  tank: WHEELS,
};

export const routesFor = (ground: Ground, { type }: Pick<Unit, 'type'>, goal: Goal): Routes =>
  routesTo(ground, GAITS[type], goal);

/** What the going adds to a straight line, as a rule. */
const WINDING = 1.25;

/** A goal that is only some troops' whereabouts is not worth a route, unless a river may lie between. */
const isRoving = ({ ground, setup }: Board, goal: Goal): boolean =>
  ground.rivers.length === 0 &&
  !goal.to &&
  distance(goalNear(goal.at).at, goal.at) === 0 &&
  !setup.objectives.some((place) => 'at' in place && distance(place.at, goal.at) === 0);

/** The inches of its move that a march would take. */
export type Reckoner = (goal: Goal, from: Point) => number;

/** For planning, which asks the same of one unit after another. It tells only foot from the rest. */
export function reckonerFor(board: Board, onFoot: boolean): Reckoner {
  let last: { goal: Goal; routes: Routes | null; from: Point; inches: number } | undefined;
  return (goal, from) => {
    if (last?.goal === goal && last.from === from) return last.inches;
    const routes =
      last?.goal === goal
        ? last.routes
        : isRoving(board, goal)
          ? null
          : routesTo(board.ground, onFoot ? FOOT : WHEELS, goal);
    const inches = routes ? costFrom(routes, from) : WINDING * Math.max(0, distance(from, goal.at) - goal.within);
    last = { goal, routes, from, inches };
    return inches;
  };
}

/** Past the far side of any obstacle. */
const OVER = 3;

/** How many turns it would take to get there, with its doors, stairs, limbers and obstacles. */
export function turnsToGo(routes: Routes, unit: Unit): number {
  const cost = costFrom(routes, middleOf(unit));
  if (cost === 0) return 0;
  const turns = cost / MOVES[unit.type];
  if (unit.indoors) return turns + unit.indoors.floor + COMING_UP;
  if (isUnlimbered(unit)) return Math.min(cost / MANHANDLED, turns + 1);
  const obstacle = obstacleTouched(routes.grid.ground, unit, unit.facing);
  const poised = obstacle && costFrom(routes, step(obstacle.at, obstacle.across, OVER)) < cost - routes.gait.obstacle;
  return poised ? turns - COMING_UP : turns;
}
