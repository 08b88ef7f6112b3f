// The places that a squad might move to.
import { postsOf, spacedOut } from '@main/opponent/posts';
import { routesTo, wayFrom, type Gait, type Goal, type Routes } from '@main/opponent/routes';
import type { Ground } from '@shared/geometry/ground';
import { bearing, distance, step, type Point } from '@shared/geometry/point';
import { least } from '@shared/lists';
import { memo } from '@shared/memo';
import type { Action } from '@shared/systems/squads/actions';
import { KNOT, MOVE, TOLLS } from '@shared/systems/squads/tables';
import type { Squad } from '@shared/systems/squads/units';
import { enemiesOf, type Board } from '../board';
import { checkMover, reachOf } from '../check';
import { isSlow } from '../legs';
import type { March } from '../movement';
import { moveAlong } from '../preview';

const GAIT: Gait = {
  id: 'squad',
  perInch: (areas) => (isSlow(areas) ? 2 : 1),
  obstacle: TOLLS.obstacle,
  stream: TOLLS.obstacle,
  berth: KNOT,
};

export const routesFor = (ground: Ground, goal: Goal): Routes => routesTo(ground, GAIT, goal);

const known = memo<{ at: Point }[]>(1);

/** Where a squad's centre would be, to have cover. */
export const sheltersOf = (ground: Ground): { at: Point }[] =>
  known(ground, '', () =>
    postsOf(ground).map(({ at, facing }) => ({ at: facing === null ? at : step(at, facing, -KNOT + 0.2) })),
  );

/** How many places to try: in cover, and at these angles to its heading. */
export const BREADTHS = {
  hurried: { shelters: 2, angles: [] },
  usual: { shelters: 5, angles: [-40, 40] },
  wide: { shelters: 10, angles: [-40, 40, -80, 80, -130, 130] },
};
type Breadth = (typeof BREADTHS)[keyof typeof BREADTHS];

export type Move = March & { action: Action };

/** Towards each goal, into the nearest cover, and towards, past and away from the nearest enemy. A squad makes its move in one piece. */
export function movesOf(board: Board, squad: Squad, goals: readonly Goal[], breadth: Breadth = BREADTHS.usual): Move[] {
  const inches = reachOf(board, squad);
  if (checkMover(board, squad) || (inches < MOVE.card && !board.bound?.reactions)) return [];
  const { ground } = board;
  const ways = goals.map((goal) => wayFrom(routesFor(ground, goal), squad.at, inches + 4));
  const ahead = ways[0]?.[0];
  const lean = ahead ? step(squad.at, bearing(squad.at, ahead), inches / 2) : squad.at;
  const near = sheltersOf(ground).filter(
    ({ at }) => distance(at, squad.at) <= inches + 1 && distance(at, squad.at) > 1,
  );
  const shelters = spacedOut(
    near.sort((a, b) => distance(a.at, lean) - distance(b.at, lean)),
    2.5 * KNOT,
    breadth.shelters,
  );
  const enemy = least(enemiesOf(board, squad), ({ at }) => distance(at, squad.at));
  const heading = bearing(squad.at, ahead ?? enemy?.at ?? squad.at);
  const bearings = [
    ...breadth.angles.map((angle) => heading + angle),
    ...(enemy ? [0, 180].map((turn) => bearing(squad.at, enemy.at) + turn) : []),
  ];
  const moves = [
    ...ways.flatMap((way) => [moveAlong(board, squad, way), moveAlong(board, squad, way, inches / 2)]),
    ...shelters.map(({ at }) => moveAlong(board, squad, [at])),
    ...bearings.map((each) => moveAlong(board, squad, [step(squad.at, each, inches + (squad.indoors ? 5 : 0))])),
  ];
  return moves.filter((move): move is Move => move !== null && distance(move.squad.at, squad.at) >= 1);
}
