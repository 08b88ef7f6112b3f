// The directions worth marching in, and the cover worth making for, from the view alone.
import { objectivesOf } from '@main/engine/objectives';
import {
  approachesTo,
  enemyGroundOf,
  goalAt,
  goalNear,
  goalOf,
  homeOf,
  lookoutOf,
  placesFor,
  type Place,
} from '@main/opponent/goals';
import { memo } from '@shared/memo';
import { hidingPlacesOf, postsOf, spacedOut, type Post } from '@main/opponent/posts';
import { costFrom, nearestOf, routesTo, trailFrom, wayFrom, type Goal, type Routes } from '@main/opponent/routes';
import { nextCover, POSITIONS, runsThroughWoods, stationFor, warily } from '@main/opponent/survey';
import { OUTWARD } from '@shared/geometry/edges';
import { has } from '@shared/geometry/ground';
import { bearing, distance, step, turnBetween, type Point } from '@shared/geometry/point';
import { centreOf } from '@shared/geometry/polygon';
import { least, nth, upTo } from '@shared/lists';
import { enemyOf, type Side } from '@shared/protocol/side';
import { middleOf } from '@shared/systems/frontier/formations';
import type { Unit } from '@shared/systems/frontier/units';
import type { FrontierView } from '@shared/systems/frontier/view';
import { enemiesOf, type Board } from '../board';
import { gaitNear, gaitOf } from './gaits';

export interface Way {
  waypoints: Point[];
  /** About where one card's march would end. */
  at: Point;
  byRoad: boolean;
  byWoods: boolean;
}

export const standpointOf = (unit: Unit): Point => (unit.indoors ? middleOf(unit) : unit.at);

export const nearestFirst = <T extends { at: Point }>(things: readonly T[], to: Point): T[] =>
  things.toSorted((a, b) => distance(a.at, to) - distance(b.at, to));

export const sightingsOf = (view: FrontierView): { at: Point; turn: number }[] =>
  view.lastSeen.map(({ footprint, turn }) => ({ at: centreOf(footprint), turn }));

/** Where a hidden enemy is likely to be: where he was last seen, and in the areas that he holds. */
export function suspectsOf({ setup }: Board, view: FrontierView, side: Side): { at: Point; turn: number }[] {
  const held = objectivesOf(setup, 'hold').filter(({ id }) => view.held[id] === enemyOf(side));
  return view.enemyHidden ? [...sightingsOf(view), ...held.map(({ at }) => ({ at, turn: view.turn }))] : [];
}

/** An enemy in sight counts before one that is only suspected, and a unit before one man, unless he is this much farther off. */
const DOUBT = 15;

/** Where the enemy is, or may be expected from. */
export function threatTo(board: Board, view: FrontierView, unit: Unit): Point {
  const known = [
    ...enemiesOf(board, unit).map((enemy) => ({ at: middleOf(enemy), doubt: enemy.man && !unit.man ? DOUBT : 0 })),
    ...suspectsOf(board, view, unit.side).map(({ at }) => ({ at, doubt: DOUBT })),
  ];
  return least(known, ({ at, doubt }) => distance(at, unit.at) + doubt)?.at ?? enemyGroundOf(board.setup, unit.side);
}

/** A goal this near an area is that area, or the way in to it. */
const AT_THE_GATE = 8;

/** G3: its routes to a goal. A patrol's keep clear of any other area that the enemy holds. */
export function routesFor({ setup, ground }: Board, view: FrontierView, unit: Unit, threat: Point, goal: Goal): Routes {
  const posts = (setup.sides[unit.side].posture === 'recon' ? objectivesOf(setup, 'hold') : [])
    .filter(({ id, at }) => view.held[id] === enemyOf(unit.side) && distance(at, goal.at) > AT_THE_GATE)
    .map(({ at }) => at);
  return routesTo(ground, warily(gaitNear(ground, unit, threat), posts), goal);
}

const MOST_PLACES = 5;
const SECTORS = 6;
const ELBOW_ROOM = 2.5;

/** The nearest cover in each direction, where a hidden enemy is all that is left to go for. */
function coverToSearch({ setup, ground }: Board, view: FrontierView, unit: Unit): Point[] {
  const won = (place: Place): boolean => view.held[place.id] === unit.side;
  if (!view.enemyHidden || !placesFor(setup, view.scouted, unit.side).every(won)) return [];
  if (view.score[unit.side] > view.score[enemyOf(unit.side)]) return [];
  const places = nearestFirst(hidingPlacesOf(ground), unit.at).filter(({ at }) => distance(at, unit.at) > ELBOW_ROOM);
  const sectorOf = (at: Point): number => Math.floor((bearing(unit.at, at) / 360) * SECTORS);
  return upTo(SECTORS)
    .flatMap((sector) => places.filter(({ at }) => sectorOf(at) === sector).slice(0, 1))
    .map(({ at }) => at);
}

const stations = memo<Point[]>(2);

/** Every position that a plan might give a defender of the side's chief areas. */
export const stationsOf = ({ setup, ground }: Board, side: Side): Point[] =>
  stations(ground, JSON.stringify([side, setup.sides[side].zones, setup.objectives]), () =>
    objectivesOf(setup, 'hold')
      .toSorted((a, b) => b.points - a.points)
      .slice(0, MOST_PLACES)
      .flatMap(({ at }) => POSITIONS.flatMap((position) => stationFor(setup, side, at, position) ?? []))
      .map(({ at }) => at),
  );

/** A defender whose deployment is fixed has this long to take up better ground. */
const SETTLING_TURNS = 2;

function goalsFor(board: Board, view: FrontierView, unit: Unit): Goal[] {
  const { setup, ground } = board;
  const cost = (goal: Goal, from: Point): number => costFrom(routesTo(ground, gaitOf(ground, unit), goal), from);
  const here = standpointOf(unit);
  const places = placesFor(setup, view.scouted, unit.side)
    .map((place) =>
      place.kind === 'scout' && distance(here, place.at) > place.within ? lookoutOf(place) : goalOf(setup, place),
    )
    .sort((a, b) => cost(a, here) - cost(b, here))
    .slice(0, MOST_PLACES);
  const reporting = Object.values(view.scouted).some((scouts) => Array.isArray(scouts) && scouts.length > 0);
  const enemies = nearestFirst(enemiesOf(board, unit), here).slice(0, 2);
  const markers = nearestFirst(sightingsOf(view), here).slice(0, 2);
  const cover = enemies.length === 0 ? coverToSearch(board, view, unit) : [];
  const waysRound = places.flatMap((goal) =>
    approachesTo(setup, unit.side, goal).filter((via) => cost(goal, via) < cost(goal, here)),
  );
  const { zones, posture } = setup.sides[unit.side];
  const settling = posture === 'defend' && zones.length === 0 && view.turn <= SETTLING_TURNS;
  return [
    ...(reporting || setup.sides[unit.side].posture === 'recon' ? [homeOf(setup, unit.side)] : []),
    ...places,
    ...enemies.map((enemy) => goalNear(middleOf(enemy))),
    ...markers.map(({ at }) => goalAt(at)),
    ...(enemies.length > 0 ? [] : [goalNear(enemyGroundOf(setup, unit.side))]),
    ...waysRound.map(goalAt),
    ...cover.map(goalAt),
    ...(settling ? stationsOf(board, unit.side).map(goalAt) : []),
  ];
}

/** Two marches that would end this near each other are the same march. */
const SAME_WAY = 3;
const MOST_WAYS = 6;
/** A route is followed a little past what the IPs should buy, since its prices are rough. */
const OVERRUN = 1.4;

/** G3: the start of the route to each objective, enemy and way round. */
export const waysFor = (board: Board, view: FrontierView, unit: Unit, ips: number, most = MOST_WAYS): Way[] =>
  waysTo(board, view, unit, ips, goalsFor(board, view, unit), most);

export function waysTo(
  board: Board,
  view: FrontierView,
  unit: Unit,
  ips: number,
  goals: readonly Goal[],
  most: number,
): Way[] {
  const here = standpointOf(unit);
  const threat = threatTo(board, view, unit);
  const ways: Way[] = [];
  for (const goal of goals) {
    if (ways.length >= most) break;
    const routes = routesFor(board, view, unit, threat, goal);
    if (costFrom(routes, here) === 0) continue;
    // A wary route's prices are more than its IPs.
    const dearer = routes.gait.perInch([], here) / gaitNear(board.ground, unit, threat).perInch([], here);
    const trail = trailFrom(routes, here, ips * dearer);
    const at = trail.at(-1)?.at ?? nearestOf(goal, here);
    if (ways.some((way) => distance(way.at, at) < SAME_WAY)) continue;
    const byRoad = trail.filter(({ areas }) => has(areas, 'road')).length > trail.length * 0.6;
    const waypoints = wayFrom(routes, here, (ips * OVERRUN + 6) * dearer);
    ways.push({ at, byRoad, byWoods: runsThroughWoods(trail), waypoints });
  }
  return ways;
}

/** T4.2: the route to each exit that is within reach, and on over the edge. */
export function waysOut({ setup, ground }: Board, view: FrontierView, unit: Unit, ips: number): Point[][] {
  return placesFor(setup, view.scouted, unit.side).flatMap((place) => {
    if (place.kind !== 'exit') return [];
    const routes = routesTo(ground, gaitOf(ground, unit), goalOf(setup, place));
    if (costFrom(routes, standpointOf(unit)) > ips + 8) return [];
    const way = wayFrom(routes, standpointOf(unit), Infinity);
    return [[...way.slice(0, -1), step(nearestOf(routes.goal, nth(way, -1)), OUTWARD[place.edge], 0.5)]];
  });
}

/** G2: the cover that it could give ground to. */
export const coverBehind = ({ setup }: Board, unit: Unit, threat: Point): Point | null =>
  nextCover(setup, standpointOf(unit), threat);

/** A fence or wall is cover against fire from this far either side of straight ahead. */
export const SHELTERED_ARC = 65;

/** The nearest cover, the most forward, the nearest wall and the nearest empty building, as far as they are in reach. */
export function postsFor(board: Board, unit: Unit, threat: Point, inches: number): Post[] {
  const here = standpointOf(unit);
  const open = postsOf(board.ground).filter(({ at, facing, kind }) => {
    if (kind === 'building' && unit.arm === 'gun') return false;
    if (distance(at, here) > inches + (kind === 'building' ? 3 : 0)) return false;
    if (facing !== null && Math.abs(turnBetween(facing, bearing(at, threat))) > SHELTERED_ARC) return false;
    return board.units.every((other) => distance(standpointOf(other), at) > (other === unit ? 1 : ELBOW_ROOM));
  });
  const near = nearestFirst(open, here);
  const picks = [
    near.find(({ kind }) => kind === 'building'),
    near.find(({ kind }) => kind === 'wall'),
    near[0],
    least(open, ({ at }) => distance(at, threat) + distance(at, here) * 0.3),
  ];
  return spacedOut(
    picks.filter((post) => post !== undefined),
    ELBOW_ROOM,
  );
}
