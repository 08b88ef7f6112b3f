// The moves that are worth a unit's considering, from the view alone.
import { goalAt, goalNear, goalOf, homeOf, placesFor } from '@main/opponent/goals';
import { postsOf, type Post } from '@main/opponent/posts';
import { wayFrom, type Goal } from '@main/opponent/routes';
import { bearing, between, compass, distance, roundTo, step, turnBetween, type Point } from '@shared/geometry/point';
import { nth } from '@shared/lists';
import type { Manoeuvre } from '@shared/systems/will-to-fight/actions';
import { FREE_TURN, isHeavy, RANGES } from '@shared/systems/will-to-fight/tables';
import { goesOnFoot, middleOf, type Piece, type Unit } from '@shared/systems/will-to-fight/units';
import { enemiesOf, isRefusal, rangeBetween, type Board } from '../board';
import { draftOrder } from '../movement/drag';
import { planManoeuvre, type Plan } from '../movement/manoeuvres';
import { moveOf } from '../movement/rates';
import { fieldSizeOf } from '../placing';
import { shootsAllRound } from '../shooting';
import { specialsInBattle } from '../special-orders';
import { routesFor } from './gaits';

export interface March {
  order: Manoeuvre;
  plan: Plan;
}

export interface Course {
  isRoute?: boolean;
  /** It is seldom much better than all the others. */
  isMinor?: boolean;
  path: Point[];
  facing: number | null;
}

/** An enemy farther off than this has no bearing on how a unit stands. */
export const NEAR = 30;
const FAN = [0, 40, -40, 90, -90];
const MOST_GOALS = 4;
const SIDESTEP = 2.5;
const MOST_POSTS = 3;
/** A crossing is a goal of its own from this near. */
const BY_THE_RIVER = 20;

const nearestEnemies = (board: Board, unit: Unit, count: number): Piece[] => {
  const middle = middleOf(unit);
  return enemiesOf(board, unit)
    .map((enemy) => ({ enemy, inches: distance(middle, enemy.at) }))
    .sort((a, b) => a.inches - b.inches)
    .slice(0, count)
    .map(({ enemy }) => enemy);
};

export function goalsFor(board: Board, unit: Unit): Goal[] {
  const { setup, ground } = board;
  const [enemy] = nearestEnemies(board, unit, 1);
  const away = ({ at }: Goal): number => distance(at, unit.at);
  const places = placesFor(setup, {}, unit.side);
  const crossings =
    ground.rivers.length > 0 ? ground.crossings.map(({ from, to }) => goalAt(between(from, to, 0.5))) : [];
  return [
    ...places
      .map((place) => goalOf(setup, place))
      .sort((a, b) => away(a) - away(b))
      .slice(0, MOST_GOALS),
    ...(places.some(({ kind }) => kind === 'scout') ? [homeOf(setup, unit.side)] : []),
    ...crossings.filter((goal) => away(goal) < BY_THE_RIVER),
    ...(enemy ? [goalNear(middleOf(enemy))] : []),
  ];
}

/** As near to facing a point as it can come for nothing, if that will do; or else square on. */
function facingFor(unit: Unit, from: Point, to: Point): number {
  const turn = turnBetween(unit.facing, bearing(from, to));
  const free = Math.abs(turn) <= FREE_TURN + 20 ? Math.max(-FREE_TURN, Math.min(FREE_TURN, turn)) : turn;
  return roundTo(compass(unit.facing + free), 2);
}

function coverFor({ ground }: Board, unit: Unit, move: number, threat: Point): Course[] {
  const middle = middleOf(unit);
  const half = fieldSizeOf(unit).depth / 2;
  const serves = ({ kind, at, facing }: Post): boolean =>
    distance(at, middle) <= move + (kind === 'building' ? 4 : half) &&
    (kind !== 'building' || goesOnFoot(unit)) &&
    (facing === null || Math.abs(turnBetween(facing, bearing(at, threat))) < 70);
  return postsOf(ground)
    .filter(serves)
    .sort((a, b) => distance(a.at, middle) - distance(b.at, middle))
    .slice(0, MOST_POSTS)
    .map(({ kind, at, facing }, n) => ({
      isMinor: n > 0,
      path: [facing === null ? at : step(at, facing, -half)],
      facing: kind === 'building' ? null : (facing ?? facingFor(unit, at, threat)),
    }));
}

export function coursesFor(board: Board, unit: Unit, goals: readonly Goal[]): Course[] {
  const middle = middleOf(unit);
  const move = moveOf(board, unit);
  const enemies = nearestEnemies(board, unit, 2);
  const near = enemies.filter((enemy) => distance(enemy.at, middle) <= NEAR);
  const threat = near[0] && middleOf(near[0]);
  const facingThreat = (course: Course): Course[] => {
    const end = step(middle, bearing(middle, course.path[0] ?? middle), move / 2);
    return threat && !shootsAllRound(unit) ? [course, { ...course, facing: facingFor(unit, end, threat) }] : [course];
  };
  const routes = goals.map((goal) => wayFrom(routesFor(board.ground, unit, goal), middle, move + 4));
  const courses = [
    ...routes.flatMap((path) => facingThreat({ isRoute: true, path, facing: null })),
    ...[...FAN, ...(threat ? [] : [180])].map((turn): Course => {
      const to = step(middle, unit.facing + turn, move);
      return {
        isMinor: Math.abs(turn) > FREE_TURN,
        path: [to],
        facing: threat && !shootsAllRound(unit) ? facingFor(unit, to, threat) : null,
      };
    }),
  ];
  if (!threat) return courses;
  for (const enemy of unit.weapon && !isHeavy(unit.weapon) ? near : []) {
    const short = rangeBetween(unit, enemy) - RANGES[unit.weapon ?? 'spear'].close + 0.6;
    const path = [step(middle, bearing(middle, middleOf(enemy)), short)];
    if (short > 0.6 && short <= move + 0.5) courses.push({ path, facing: null });
  }
  const back = step(middle, bearing(threat, middle), move);
  return [
    ...courses,
    ...coverFor(board, unit, move, threat),
    { path: [back], facing: roundTo(bearing(back, threat), 2) },
  ];
}

/** Turning on the spot, towards each of the nearest enemies. */
const turnsFor = (board: Board, unit: Unit): Manoeuvre[] =>
  (shootsAllRound(unit) ? [] : nearestEnemies(board, unit, isHeavy(unit.weapon) ? 3 : 2))
    .map((enemy) => roundTo(bearing(middleOf(unit), middleOf(enemy)), 2))
    .filter((facing) => Math.abs(turnBetween(unit.facing, facing)) > 15)
    .map((facing) => ({ type: 'move', unit: unit.id, path: [], facing }));

/** Two moves that end within this many inches and degrees of each other are one. */
const ALIKE = { inches: 0.75, degrees: 12 };

export const isAlike = (a: Unit, b: Unit): boolean =>
  a.limbered === b.limbered &&
  a.status === b.status &&
  a.indoors?.floor === b.indoors?.floor &&
  distance(a.at, b.at) < ALIKE.inches &&
  Math.abs(turnBetween(a.facing, b.facing)) < ALIKE.degrees;

/** A unit's marches, as far as they have been worked out. */
export class Drafts {
  readonly marches: March[] = [];
  private sidestepped = false;

  /** It begins with the orders that need no path. */
  constructor(
    private readonly board: Board,
    private readonly unit: Unit,
  ) {
    const specials = specialsInBattle(board, unit).map(({ action }) => action as Manoeuvre);
    for (const order of [...specials, ...(unit.inContact.length > 0 ? [] : turnsFor(board, unit))]) {
      const plan = planManoeuvre(board, unit, order);
      if (!isRefusal(plan)) this.add({ order, plan });
    }
  }

  follow({ path, facing, isRoute }: Course): void {
    if (!this.isBlocked(path, facing) || !isRoute || this.sidestepped || this.unit.indoors) return;
    // A route is drawn for a point, and may graze a corner or run into friends.
    const from = middleOf(this.unit);
    const heading = bearing(from, nth(path, 0));
    for (const turn of [-50, 50]) this.isBlocked([step(from, heading + turn, SIDESTEP), ...path], facing);
    this.sidestepped = true;
  }

  private add(march: March): void {
    if (!this.marches.some(({ plan }) => isAlike(plan.end, march.plan.end))) this.marches.push(march);
  }

  private isBlocked(path: Point[], facing: number | null): boolean {
    const drafted = draftOrder(this.board, this.unit, path, facing);
    if (isRefusal(drafted)) return true;
    this.add(drafted);
    return drafted.shortOf !== null && drafted.shortOf !== 'spent' && drafted.plan.track.inches < SIDESTEP;
  }
}

export function marchesFor(board: Board, unit: Unit): March[] {
  const drafts = new Drafts(board, unit);
  const courses = unit.inContact.length > 0 ? [] : coursesFor(board, unit, goalsFor(board, unit));
  for (const course of courses) drafts.follow(course);
  return drafts.marches;
}
