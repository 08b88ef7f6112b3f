// S2.1, T2: how far a squad gets along a path, and what it costs.
import { buildingAt, isInRiver, isOnTable, type Building } from '@shared/geometry/ground';
import { bearing, between, distance, roundPoint, roundTo, step, type Point } from '@shared/geometry/point';
import { areWithin, gapBetween, nearestOnLine, type Polygon } from '@shared/geometry/polygon';
import { nth } from '@shared/lists';
import type { Modifier } from '@shared/protocol/battle';
import type { Halt, Track } from '@shared/systems/squads/reckonings';
import { KNOT, TOLLS } from '@shared/systems/squads/tables';
import { footprintOf, knotAt, type Squad } from '@shared/systems/squads/units';
import { enemiesOf, gapOf, type Board } from './board';
import { legOf, slowShareOf, tollOf } from './legs';
import { isAtEnemy, mayStand, mayTouch, obstructionOf, outdoorsAt, setDown } from './placing';

const LABELS = { open: 'Open ground', slow: 'Half move', obstacle: 'Fence, wall or stream', door: 'Building' };
const KINDS = ['open', 'slow', 'obstacle', 'door'] as const;

/** A place along the path, what it has cost to get there, and how many of the path's own points are behind. */
interface Pace extends Record<(typeof KINDS)[number], number> {
  at: Point;
  corners: number;
}

const STRIDE = 0.25;

const totalOf = ({ open, slow, obstacle, door }: Pace): number => open + slow + obstacle + door;

export interface March {
  track: Track;
  /** As it ends up. */
  squad: Squad;
  /** It has come into contact with the enemy that it charged. */
  contact: boolean;
}

/** A charger this near its target touches it. */
const TOUCHING = STRIDE + 0.01;

/** Rounding a path's points may add this much to its cost. */
const HAIR = 0.005;

function marchOf(route: readonly Point[], pace: Pace, end: Squad, halt: Halt | null, contact = false): March {
  const costs: Modifier[] = [];
  for (const kind of KINDS) {
    if (pace[kind] > 0.005) costs.push({ rule: 'T2', label: LABELS[kind], value: roundTo(pace[kind], 2) });
  }
  const points = [...route.slice(0, pace.corners), end.at]
    .map(roundPoint)
    .filter((point, n, all) => n === 0 || distance(point, nth(all, n - 1)) > 0);
  const facing = points.length > 1 ? roundTo(bearing(nth(points, -2), end.at), 2) : end.facing;
  const track = { points, cost: roundTo(totalOf(pace), 3), costs, enters: end.indoors?.id ?? null, halt };
  return { track, squad: { ...end, facing }, contact };
}

/** T1.2: it halts a little short of what it touches, but must have the move to get there. */
const fallsShort = (pace: Pace, inches: number, outline: Polygon, toll = 0): boolean =>
  totalOf(pace) + gapBetween(knotAt(pace.at), outline).inches + toll > inches + HAIR;

/** Why a squad that has come to a building's walls may not go in. */
function haltAtDoor(board: Board, garrison: Squad, building: Building, pace: Pace, inches: number): Halt | null {
  const held = board.squads.find(({ indoors }) => indoors?.id === building.id);
  if (held) return held.side === garrison.side ? 'friends' : 'enemy';
  if (isAtEnemy(board, garrison)) return 'enemy';
  return fallsShort(pace, inches, building.outline, TOLLS.building) ? 'spent' : null;
}

/**
 * As far along a path as `inches` take it, ending where it may stand. Its centre finds the way, and the knot files
 * after it. A garrison pays to leave and sets out from its walls; a squad pays to enter as it touches them.
 */
export function march(board: Board, squad: Squad, path: readonly Point[], inches: number, target?: Squad): March {
  const { ground } = board;
  const goal = buildingAt(ground, nth(path, -1));
  const entering = !target && goal?.id !== squad.indoors?.id ? goal : undefined;
  const garrison = entering && setDown(ground, squad, entering.centre);
  const enemies = enemiesOf(board, squad);
  const route = [squad.at];
  const passed: Pace[] = [];
  const start: Pace = { at: squad.at, corners: 1, open: 0, slow: 0, obstacle: 0, door: 0 };
  let pace = { ...start, door: squad.indoors ? TOLLS.building : 0 };
  let halt: Halt | null = null;
  let inside = squad.indoors !== null;
  let from = squad.at;
  walking: for (const to of path) {
    const leg = legOf(ground, from, to);
    const beside = enemies.filter((enemy) => mayTouch(nearestOnLine(from, to, enemy.at), enemy));
    for (let gone = 0; gone < leg.inches - 1e-9; gone += STRIDE) {
      const begin = gone / leg.inches;
      const end = Math.min(1, (gone + STRIDE) / leg.inches);
      const at = between(from, to, end);
      inside &&= !!squad.indoors && areWithin(squad.indoors.outline, [at], KNOT);
      const share = slowShareOf(leg, begin, end);
      const open = inside ? 0 : (end - begin - share) * leg.inches;
      const slow = inside ? 0 : 2 * share * leg.inches;
      const obstacle = inside ? 0 : tollOf(leg, begin, end);
      if (!inside && totalOf(pace) + (open + slow + obstacle) > inches + HAIR) halt = 'spent';
      else if (!isOnTable(ground, [at])) halt = 'edge';
      else if (leg.nearsRiver && isInRiver(ground, at)) halt = 'river';
      else if (!inside && leg.nearsBuilding && buildingAt(ground, at)) halt = 'building';
      else if (!inside && beside.length > 0 && runsInto(board, beside, squad, pace.at, at, target)) halt = 'enemy';
      if (halt) break walking;
      if (end === 1) route.push(at);
      pace = {
        at,
        corners: route.length,
        open: pace.open + open,
        slow: pace.slow + slow,
        obstacle: pace.obstacle + obstacle,
        door: pace.door,
      };
      passed.push(pace);
      if (target && mayTouch(at, target) && areWithin(knotAt(at), footprintOf(target), TOUCHING)) {
        const here = outdoorsAt(squad, at);
        halt = fallsShort(pace, inches, footprintOf(target)) ? 'spent' : obstructionOf(board, here);
        if (halt) break walking;
        return marchOf(route, pace, here, null, true);
      }
      if (entering && garrison && mayTouch(at, garrison) && areWithin(knotAt(at), entering.outline, TOUCHING)) {
        halt = haltAtDoor(board, garrison, entering, pace, inches);
        if (halt) break walking;
        const entered = { ...pace, corners: route.push(at), door: pace.door + TOLLS.building };
        return marchOf(route, entered, garrison, null);
      }
    }
    from = to;
  }

  const last = passed.findLast((each) => totalOf(each) <= inches + HAIR && mayStand(board, outdoorsAt(squad, each.at)));
  if (passed.length > 0 && last !== pace)
    halt ??= totalOf(pace) > inches + HAIR ? 'spent' : (obstructionOf(board, outdoorsAt(squad, pace.at)) ?? 'enemy');
  return marchOf(route, last ?? start, last ? outdoorsAt(squad, last.at) : squad, halt);
}

/** Whether a pace brings it up against one of the enemies beside its way, other than the one that it charges. */
function runsInto(board: Board, beside: Squad[], squad: Squad, from: Point, to: Point, target?: Squad): boolean {
  if (!beside.some((enemy) => enemy.id !== target?.id && mayTouch(to, enemy))) return false;
  const [near, here] = [{ ...board, squads: beside }, outdoorsAt(squad, to)];
  return isAtEnemy(near, here, target) && isClosing(near, here, from);
}

/** A squad that begins beside an enemy, as after a melee, may draw away from him. */
const isClosing = ({ squads }: Board, here: Squad, before: Point): boolean =>
  squads.some(
    (enemy) => gapOf(here, enemy).inches < Math.min(STRIDE, gapOf({ ...here, at: before }, enemy).inches + 1e-6),
  );

/** S6.1: straight at it. From within a stride, it takes half of one, so as not to end on top of its target. */
export function chargeAt(board: Board, squad: Squad, target: Squad, inches: number): March {
  const isNear = !squad.indoors && gapOf(squad, target).inches <= TOUCHING;
  const goal = isNear ? step(squad.at, bearing(squad.at, target.at), STRIDE / 2) : target.at;
  return march(board, squad, [goal], inches, target);
}
