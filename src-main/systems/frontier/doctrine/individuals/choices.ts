// F8: all that an individual might sensibly do with his IPs.
import { postsOf, spacedOut } from '@main/opponent/posts';
import { isOnTable } from '@shared/geometry/ground';
import { bearing, distance, step, type Point } from '@shared/geometry/point';
import { least, upTo } from '@shared/lists';
import type { Action } from '@shared/systems/frontier/actions';
import { middleOf } from '@shared/systems/frontier/formations';
import { isIndividual, MAN_COST, type Individual } from '@shared/systems/frontier/individuals';
import type { ShotForecast } from '@shared/systems/frontier/reckonings';
import type { Allowance, Unit } from '@shared/systems/frontier/units';
import type { FrontierView } from '@shared/systems/frontier/view';
import { enemiesOf, inContactWith, type Board } from '../../board';
import { manOptions } from '../../individuals/options';
import { draftCharge } from '../../movement/draft';
import { nearestFirst, standpointOf, threatTo, waysFor, waysOut } from '../bearings';
import { DEPLOYING_RANGE } from '../gaits';
import { extended, marched, type Manoeuvre } from '../manoeuvres';
import { AIMED_SHOT } from '../marksmanship';

export interface Deed {
  action: Action;
  /** Where it leaves him, and with how many IPs. */
  unit: Unit;
  left: number;
  shot?: ShotForecast;
}

/** What he can do where he stands. */
export function deedsInPlace(board: Board, view: FrontierView, unit: Individual, allowance: Allowance): Deed[] {
  const open = manOptions(board, view.yetToAct, unit, allowance);
  const deed = (action: Action, ips: number): Deed => ({ action, unit, left: allowance.left - ips });
  const shots = open.shots
    .flatMap(({ quick, aimed }) => ('code' in aimed ? [quick] : [aimed, quick]))
    .map(({ action, forecast }) => ({ ...deed(action, forecast.ips), shot: forecast }));
  const { handIps: ips } = open;
  return [
    ...shots,
    ...(open.look || !view.enemyHidden ? [] : [deed({ type: 'look', unit: unit.id }, MAN_COST.look)]),
    ...(open.load ? [] : [deed({ type: 'load', unit: unit.id }, open.loadIps)]),
    ...(open.handOver ? [] : open.handTo).map((to) => deed({ type: 'hand-over', unit: unit.id, to, ips }, ips)),
  ];
}

const SECTORS = 6;
const ELBOW_ROOM = 1.5;

/** The nearest cover in each direction, and the farthest that he might reach. A building is left for a unit, if there is one. */
function coverAround(board: Board, unit: Unit, inches: number): Point[] {
  const here = standpointOf(unit);
  const hasUnits = board.units.some((other) => other.side === unit.side && !other.man);
  const posts = postsOf(board.ground).filter(
    ({ at, kind }) =>
      distance(at, here) <= inches &&
      !(kind === 'building' && hasUnits) &&
      board.units.every((other) => distance(middleOf(other), at) > ELBOW_ROOM),
  );
  const picks = upTo(SECTORS).flatMap((sector) => {
    const within = posts.filter(({ at }) => Math.floor((bearing(here, at) / 360) * SECTORS) === sector);
    return [1, -1].flatMap((sign) => least(within, ({ at }) => sign * distance(at, here)) ?? []);
  });
  return spacedOut(picks, ELBOW_ROOM).map(({ at }) => at);
}

/** A scout's places by a unit: well ahead of it, and at either hand, where he can point out what he finds (F5.2). */
const BY_A_UNIT: [ahead: number, right: number][] = [
  [9, 0],
  [1, -4.5],
  [1, 4.5],
];

/** A shorter move than this is fidgeting. */
const LEAST_IPS = 1;

function manoeuvres(board: Board, view: FrontierView, unit: Individual, allowance: Allowance): Manoeuvre[] {
  const start: Manoeuvre = { steps: [], unit, allowance };
  const { left } = allowance;
  const [gripping] = inContactWith(board, unit);
  if (gripping) {
    const away = step(unit.at, bearing(middleOf(gripping), middleOf(unit)), left);
    return [away, ...coverAround(board, unit, left)].map((to) => marched(board, start, [to]));
  }
  const threat = threatTo(board, view, unit);
  const enemies = nearestFirst(enemiesOf(board, unit), unit.at);
  const forLook = view.enemyHidden ? MAN_COST.look : 0;
  const keeps = [0, forLook, ...(enemies.length > 0 ? [unit.man.toLoad + AIMED_SHOT] : []), unit.man.toLoad + forLook];
  const friends = board.units.filter((other) => other.side === unit.side && !other.man);
  const spots = [
    ...coverAround(board, unit, left),
    ...nearestFirst(friends, unit.at)
      .slice(0, 2)
      .flatMap(({ at, facing }) => BY_A_UNIT.map(([ahead, right]) => step(at, facing, ahead, right))),
    ...(distance(unit.at, threat) <= DEPLOYING_RANGE ? [-70, 0, 70] : []).map((turn) =>
      step(unit.at, bearing(threat, unit.at) + turn, left),
    ),
  ].filter((at) => isOnTable(board.ground, [at]));
  return [
    ...enemies
      .slice(0, 2)
      .filter((enemy) => isIndividual(enemy) && distance(enemy.at, unit.at) <= left + 2)
      .map((enemy) => extended(board, start, draftCharge(board, unit, allowance, enemy))),
    ...waysOut(board, view, unit, left).map((waypoints) => marched(board, start, waypoints)),
    ...waysFor(board, view, unit, left).flatMap(({ waypoints }) =>
      [...new Set(keeps)].map((kept) => marched(board, start, waypoints, kept)),
    ),
    ...spots.map((at) => marched(board, start, [at])),
  ];
}

/** Some of these may yet fail `check`. */
export function movesFor(board: Board, view: FrontierView, unit: Individual, allowance: Allowance): Deed[] {
  const moves: Deed[] = [];
  for (const { steps, unit: end, allowance: after } of allowance.left < LEAST_IPS
    ? []
    : manoeuvres(board, view, unit, allowance)) {
    const isAlike = (other: Unit): boolean => other.status === end.status && distance(other.at, end.at) < 0.4;
    if (steps.length === 0 || isAlike(unit) || moves.some((kept) => isAlike(kept.unit))) continue;
    moves.push({ action: { type: 'move', orders: [{ unit: unit.id, steps }] }, unit: end, left: after.left });
  }
  return moves;
}
