// T4.1: the places where a unit might sensibly be set up, from the view alone.
import {
  approachesTo,
  enemyGroundOf,
  goalAt,
  goalNear,
  goalOf,
  homeOf,
  middleOfGoal,
  placesFor,
} from '@main/opponent/goals';
import { latticeIn, postsOf, spacedOut, type Post } from '@main/opponent/posts';
import { costFrom, routesTo, trailFrom, type Goal, type Routes } from '@main/opponent/routes';
import { has } from '@shared/geometry/ground';
import { bearing, distance, roundPose, step, turnBetween, type Point } from '@shared/geometry/point';
import { centreOf, contains, type Polygon } from '@shared/geometry/polygon';
import { least, nth } from '@shared/lists';
import { memo } from '@shared/memo';
import { enemyOf, type Side } from '@shared/protocol/side';
import type { ActionOf } from '@shared/systems/frontier/actions';
import { sizeOf } from '@shared/systems/frontier/formations';
import type { PlatoonFormation } from '@shared/systems/frontier/tables';
import type { Unit } from '@shared/systems/frontier/units';
import type { FrontierView } from '@shared/systems/frontier/view';
import { enemiesOf, type Board } from '../board';
import { checkDeployment, deployed } from '../deployment';
import { SHELTERED_ARC, standpointOf, stationsOf, threatTo } from './bearings';
import { DEPLOYING_RANGE, gaitOf } from './gaits';
import { fieldOfFire, marksInView } from './gunnery';

export interface Site {
  action: ActionOf<'deploy'>;
  unit: Unit;
}

/** The units are set up in rotation, one to a decision, so that the choice stays small in a large battle. */
export function unitInHand(board: Board, view: FrontierView): Unit | undefined {
  const own = board.units.filter(({ side }) => side === view.viewer);
  return own[nth(view.pending, 0).id % own.length];
}

/** What a side will make for: its objectives, or failing those the enemy. */
function goalsOf({ setup }: Board, side: Side, otherwise: Point): Goal[] {
  const goals = placesFor(setup, {}, side).map((place) => goalOf(setup, place));
  return goals.length > 0 ? goals.slice(0, 4) : [goalNear(otherwise)];
}

/** The ways that the enemy is likely to come, a point every few inches, in the order he would pass them. */
export function approachesOf(board: Board, unit: Unit): Point[][] {
  const { setup, ground } = board;
  const enemy = enemyOf(unit.side);
  const seen = enemiesOf(board, unit);
  const start = seen.length > 0 ? centreOf(seen.map(standpointOf)) : middleOfGoal(homeOf(setup, enemy));
  const zones = centreOf(setup.sides[unit.side].zones.map(centreOf));
  return goalsOf(board, enemy, zones).map((goal) => {
    const trail = trailFrom(
      routesTo(ground, gaitOf(ground, seen.find(({ man }) => !man) ?? { kind: 'platoon' }), goal),
      start,
    );
    return [start, ...trail.filter((_, n) => n % 3 === 2).map(({ at }) => at)];
  });
}

interface Spot {
  at: Point;
  post: Post | null;
}

interface Judged extends Spot {
  /** The lower the better, roughly how good a spot it is. */
  rank: number;
  /** How it would stand there. It is asked of only the best few. */
  stance(): { facing: number; formation: PlatoonFormation };
}

type Judge = (spot: Spot) => Judged;

/** It would like the enemy to pass this far off: within full dice, and too far to stumble on it. */
const KILLING_RANGE = 8;

function forDefence(board: Board, unit: Unit): Judge {
  const approaches = approachesOf(board, unit);
  const holds = placesFor(board.setup, {}, unit.side).flatMap((place) => (place.kind === 'hold' ? [place] : []));
  const passes = approaches.flatMap((way) => way.map((at, n) => ({ at, before: nth(way, Math.max(0, n - 3)) })));
  return ({ at, post }) => {
    const pass = least(passes, (tried) => distance(tried.at, at)) ?? nth(passes, 0);
    const toward = bearing(at, pass.before);
    const over = post?.facing ?? null;
    const wrongSide = over !== null && Math.abs(turnBetween(over, toward)) > SHELTERED_ARC;
    const shelter = !post || wrongSide ? 0 : post.kind === 'building' || post.kind === 'wall' ? 16 : 10;
    const off = Math.min(...holds.map((hold) => Math.max(0, distance(hold.at, at) - hold.radius)));
    const rank = (holds.length > 0 ? off : Math.abs(distance(pass.at, at) - KILLING_RANGE)) - shelter;
    return {
      at,
      post,
      rank,
      stance: () => ({ facing: over === null || wrongSide ? toward : over, formation: 'line' }),
    };
  };
}

const spotCosts = memo<Map<Point, number>>(1);

/** Every unit of a side weighs the same spots. */
function costFromSpot(routes: Routes, at: Point): number {
  const costs = spotCosts(routes, '', () => new Map());
  const cost = costs.get(at) ?? costFrom(routes, at);
  if (costs.size < MOST_SPOTS_KEPT) costs.set(at, cost);
  return cost;
}

const MOST_SPOTS_KEPT = 2000;
const zoneSpots = memo<Spot[]>(2);

const isInZones = (zones: readonly Polygon[], { at }: Spot): boolean => zones.some((zone) => contains(zone, at));

const spotsIn = ({ ground }: Board, zones: readonly Polygon[]): Spot[] =>
  zoneSpots(ground, JSON.stringify(zones), () =>
    [
      ...postsOf(ground).map((post) => ({ at: post.at, post })),
      ...zones.flatMap(latticeIn).map((at) => ({ at, post: null })),
    ].filter((spot) => isInZones(zones, spot)),
  );

function forAttack(board: Board, view: FrontierView, unit: Unit, goals: Goal[]): Judge {
  const all = goals.map((goal) => routesTo(board.ground, gaitOf(board.ground, unit), goal));
  const stanceAt = (at: Point, routes: Routes): ReturnType<Judged['stance']> => {
    const threat = threatTo(board, view, { ...unit, at });
    if (distance(at, threat) <= DEPLOYING_RANGE) return { facing: bearing(at, threat), formation: 'line' };
    const trail = trailFrom(routes, at, 8);
    const byRoad = trail.filter(({ areas }) => has(areas, 'road')).length > trail.length * 0.6;
    const facing = bearing(at, unit.arm === 'gun' ? threat : (trail.at(-1)?.at ?? threat));
    return { facing, formation: byRoad ? 'road-column' : 'field-column' };
  };
  return ({ at, post }) => {
    const routes = least(all, (tried) => costFromSpot(tried, at)) ?? nth(all, 0);
    return { at, post, rank: costFromSpot(routes, at) - (post ? 6 : 0), stance: () => stanceAt(at, routes) };
  };
}

/** G3: what a gun would have to fire at: the ways that the enemy may come, or the places that he holds and stands in. */
export function marksForGun(board: Board, gun: Unit): Point[] {
  const { setup } = board;
  const holds = placesFor(setup, {}, gun.side).flatMap((place) => (place.kind === 'hold' ? [place.at] : []));
  const points =
    setup.sides[gun.side].posture === 'defend'
      ? approachesOf(board, gun).flat()
      : [...holds, ...enemiesOf(board, gun).map(standpointOf), enemyGroundOf(setup, gun.side)];
  return spacedOut(
    points.map((at) => ({ at })),
    5,
    12,
  ).map(({ at }) => at);
}

/** It tries so many spots, spread over its zones, for their field of fire. */
const MOST_SURVEYED = 40;

/** The spots that see most of a gun's marks, each facing the middle of those that it sees. */
function byFieldOfFire(board: Board, gun: Unit, spots: Judged[]): Judged[] {
  const marks = marksForGun(board, gun);
  return spacedOut(spots, APART, MOST_SURVEYED)
    .flatMap((spot) => {
      const seen = marksInView(board, { ...gun, at: spot.at }, marks);
      if (seen.length === 0) return [];
      const facing = bearing(spot.at, centreOf(seen));
      const stance: Judged['stance'] = () => ({ ...spot.stance(), facing });
      return [{ ...spot, stance, field: fieldOfFire(board, { ...gun, at: spot.at, facing }, seen) }];
    })
    .sort((a, b) => b.field - a.field);
}

const MOST_SITES = 10;
const APART = 3.5;

/** Where it stands now, beside its fellow, and the likeliest of the cover and open ground in its zones. */
export function sitesFor(board: Board, view: FrontierView, unit: Unit): Site[] {
  const { zones, posture } = board.setup.sides[unit.side];
  const goals = goalsOf(board, unit.side, enemyGroundOf(board.setup, unit.side));
  const judge = posture === 'defend' ? forDefence(board, unit) : forAttack(board, view, unit, goals);
  const siteAt = (at: Point, facing: number, formation?: PlatoonFormation): (Site & { at: Point })[] => {
    const action: Site['action'] = { type: 'deploy', unit: unit.id, ...roundPose({ at, facing }) };
    if (unit.kind === 'platoon' && unit.arm !== 'gun' && formation) action.formation = formation;
    const placed = deployed(board, unit, action);
    return checkDeployment(board, placed) ? [] : [{ action, unit: placed, at }];
  };
  const ranked = (spots: Spot[], by = judge): Judged[] => spots.map(by).sort((a, b) => a.rank - b.rank);
  const best = (spots: Judged[], most: number, apart: number): Site[] => {
    const sites: (Site & { at: Point })[] = [];
    for (const spot of spots) {
      if (sites.length >= most) break;
      if (sites.some((site) => distance(site.at, spot.at) < apart)) continue;
      const { facing, formation } = spot.stance();
      sites.push(...siteAt(spot.at, facing, formation));
    }
    return sites;
  };
  const spots = ranked(spotsIn(board, zones));
  const sister = board.units.find(({ command, id }) => command === unit.command && id !== unit.id);
  const abreast = (other: Unit): Spot[] =>
    [-1, 1]
      .map((hand) => ({ at: step(other.at, other.facing, 0, hand * (sizeOf(other).frontage + 2)), post: null }))
      .filter((spot) => isInZones(zones, spot));
  const beside = sister ? [...spots.filter(({ at }) => distance(at, sister.at) <= 9), ...ranked(abreast(sister))] : [];
  // G3: a few for each station, goal or way round that a plan might name.
  const byStation = (station: Point): Site[] =>
    best(
      spots.filter(({ at }) => distance(at, station) <= APART * 1.5),
      2,
      APART,
    );
  const byWay = (goal: Goal): Site[] => {
    const routes = routesTo(board.ground, gaitOf(board.ground, unit), goal);
    const start = least(spots, ({ at }) => costFromSpot(routes, at))?.at ?? unit.at;
    const near = spots.filter(({ at }) => distance(at, start) <= APART * 2);
    return best(ranked(near, forAttack(board, view, unit, [goal])), 2, APART);
  };
  const planned =
    posture === 'defend'
      ? stationsOf(board, unit.side).flatMap(byStation)
      : goals.flatMap((goal) => [goal, ...approachesTo(board.setup, unit.side, goal).map(goalAt)]).flatMap(byWay);
  const commanding = unit.arm === 'gun' ? best(byFieldOfFire(board, unit, spots), MOST_SITES, APART) : [];
  const stands = siteAt(standpointOf(unit), unit.facing);
  return [...stands, ...best(beside, 6, 2), ...best(spots, MOST_SITES, APART), ...planned, ...commanding];
}
