// S2.1, T2: how far a squad gets along a path, and what it costs.
import {
  buildingAt,
  has,
  isCleared,
  isInRiver,
  isOnTable,
  obstaclesOn,
  stretchesOf,
  type Area,
  type Ground,
} from '@shared/geometry/ground';
import { bearing, between, distance, roundPoint, roundTo, step, type Point } from '@shared/geometry/point';
import { areWithin, gapBetween, type Polygon } from '@shared/geometry/polygon';
import { neighbours, nth, sum } from '@shared/lists';
import type { Modifier } from '@shared/protocol/battle';
import type { Halt, Track } from '@shared/systems/squads/reckonings';
import { KNOT, TOLLS } from '@shared/systems/squads/tables';
import { footprintOf, knotAt, type Squad } from '@shared/systems/squads/units';
import { enemiesOf, gapOf, type Board } from './board';
import { isAtEnemy, mayStand, obstructionOf, outdoorsAt, setDown } from './placing';

export const isSlow = (areas: readonly Area[]): boolean =>
  !isCleared(areas) && (has(areas, 'woods') || has(areas, 'rough') || has(areas, 'marsh'));

const isWet = (areas: readonly Area[]): boolean => has(areas, 'stream') && !isCleared(areas);

const LABELS = { open: 'Open ground', slow: 'Half move', obstacle: 'Fence, wall or stream', door: 'Building' };
type Kind = keyof typeof LABELS;

/** A place along the path, and what it cost to get there from the last. */
interface Pace {
  at: Point;
  costs: Partial<Record<Kind, number>>;
  /** It is one of the path's own points. */
  corner: boolean;
}

const STRIDE = 0.25;

function* pacesOf(ground: Ground, from: Point, to: Point): Generator<Pace> {
  const inches = distance(from, to);
  const stretches = stretchesOf(ground, from, to);
  const tolls = [
    ...obstaclesOn(ground, from, to).map(({ share }) => share),
    ...neighbours(stretches).flatMap(([before, after]) =>
      isWet(after.areas) && !isWet(before.areas) ? [after.from] : [],
    ),
  ];
  for (let gone = 0; gone < inches - 1e-9; gone += STRIDE) {
    const [start, end] = [gone / inches, Math.min(1, (gone + STRIDE) / inches)];
    const slow = sum(
      stretches.map((stretch) =>
        isSlow(stretch.areas) ? Math.max(0, Math.min(end, stretch.to) - Math.max(start, stretch.from)) : 0,
      ),
    );
    const obstacle = TOLLS.obstacle * tolls.filter((share) => share > start && share <= end).length;
    yield {
      at: between(from, to, end),
      costs: { open: (end - start - slow) * inches, slow: 2 * slow * inches, obstacle },
      corner: end === 1,
    };
  }
}

const totalOf = (costs: Pace['costs']): number => sum(Object.values(costs));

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

/**
 * As far along a path as `inches` take it, ending where it may stand. Its centre finds the way, and the knot files
 * after it. A garrison pays to leave and sets out from its walls; a squad pays to enter as it touches them.
 */
export function march(board: Board, squad: Squad, path: readonly Point[], inches: number, target?: Squad): March {
  const { ground } = board;
  const goal = buildingAt(ground, nth(path, -1));
  const entering = !target && goal?.id !== squad.indoors?.id ? goal : undefined;
  const spent: Record<Kind, number> = { open: 0, slow: 0, obstacle: 0, door: squad.indoors ? TOLLS.building : 0 };
  const points = [squad.at];
  const near = {
    ...board,
    squads: enemiesOf(board, squad).filter((enemy) => enemy.indoors ?? distance(enemy.at, squad.at) < inches + 25),
  };
  const result = (end: Squad, halt: Halt | null, contact = false): March => {
    const costs = Object.entries(spent).flatMap(([kind, value]): Modifier[] =>
      value > 0.005 ? [{ rule: 'T2', label: LABELS[kind as Kind], value: roundTo(value, 2) }] : [],
    );
    const way = [...points, end.at]
      .map(roundPoint)
      .filter((point, n, all) => n === 0 || distance(point, nth(all, n - 1)) > 0);
    const facing = way.length > 1 ? roundTo(bearing(nth(way, -2), end.at), 2) : squad.facing;
    const track = { points: way, cost: roundTo(totalOf(spent), 3), costs, enters: end.indoors?.id ?? null, halt };
    return { track, squad: { ...end, facing }, contact };
  };

  // T1.2: it halts a little short of what it touches, but must have the move to get there.
  const fallsShort = (at: Point, outline: Polygon, toll = 0): boolean =>
    totalOf(spent) + gapBetween(knotAt(at), outline).inches + toll > inches + HAIR;

  const passed: { at: Point; spent: typeof spent; corners: number }[] = [];
  let halt: Halt | null = null;
  let inside = squad.indoors !== null;
  walking: for (const [from, to] of neighbours([squad.at, ...path])) {
    for (const { at, costs, corner } of pacesOf(ground, from, to)) {
      inside &&= !!squad.indoors && areWithin(squad.indoors.outline, [at], KNOT);
      const here = outdoorsAt(squad, at);
      if (!inside && totalOf(spent) + totalOf(costs) > inches + HAIR) halt = 'spent';
      else if (!isOnTable(ground, [at])) halt = 'edge';
      else if (isInRiver(ground, at)) halt = 'river';
      else if (!inside && buildingAt(ground, at)) halt = 'building';
      else if (!inside && isAtEnemy(near, here, target) && isClosing(near, here, passed.at(-1)?.at ?? squad.at))
        halt = 'enemy';
      if (halt) break walking;
      for (const [kind, cost] of inside ? [] : Object.entries(costs)) spent[kind as Kind] += cost;
      if (corner) points.push(at);
      passed.push({ at, spent: { ...spent }, corners: points.length });
      if (target && areWithin(knotAt(at), footprintOf(target), TOUCHING)) {
        const obstruction = fallsShort(at, footprintOf(target)) ? 'spent' : obstructionOf(board, here);
        if (!obstruction) return result(here, null, true);
        halt = obstruction;
        break walking;
      }
      if (entering && areWithin(knotAt(at), entering.outline, TOUCHING)) {
        const held = board.squads.find(({ indoors }) => indoors?.id === entering.id);
        const garrison = setDown(ground, squad, entering.centre);
        halt = held
          ? held.side === squad.side
            ? 'friends'
            : 'enemy'
          : isAtEnemy(board, garrison)
            ? 'enemy'
            : fallsShort(at, entering.outline, TOLLS.building)
              ? 'spent'
              : null;
        if (halt) break walking;
        spent.door += TOLLS.building;
        points.push(at);
        return result(garrison, null);
      }
    }
  }

  const last = passed.findLast(
    (pace) => totalOf(pace.spent) <= inches + HAIR && mayStand(board, outdoorsAt(squad, pace.at)),
  );
  const end = passed.at(-1);
  if (end && last !== end)
    halt ??=
      totalOf(end.spent) > inches + HAIR ? 'spent' : (obstructionOf(board, outdoorsAt(squad, end.at)) ?? 'enemy');
  Object.assign(spent, last?.spent ?? { open: 0, slow: 0, obstacle: 0, door: 0 });
  points.length = last?.corners ?? 1;
  return result(last ? outdoorsAt(squad, last.at) : squad, halt);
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
