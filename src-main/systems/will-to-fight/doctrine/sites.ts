// T4.1, W3.2: the ways a side might set up, from the view alone.
import { enemyGroundOf, middleOfGoal, homeOf } from '@main/opponent/goals';
import { latticeIn, postsOf } from '@main/opponent/posts';
import {
  bearing,
  compass,
  distance,
  roundPoint,
  roundTo,
  step,
  turnBetween,
  type Point,
  type Pose,
} from '@shared/geometry/point';
import { contains } from '@shared/geometry/polygon';
import { nth } from '@shared/lists';
import { memo } from '@shared/memo';
import { enemyOf, type Side } from '@shared/protocol/side';
import type { ActionOf } from '@shared/systems/will-to-fight/actions';
import { goesOnFoot, middleOf, type Unit } from '@shared/systems/will-to-fight/units';
import type { WillToFightView } from '@shared/systems/will-to-fight/view';
import { isRefusal, type Board } from '../board';
import { checkInZone, planSettingUp } from '../deployment';
import { fieldSizeOf, obstructionOf, setDown } from '../placing';

export interface Site {
  action: ActionOf<'deploy'>;
  unit: Unit;
}

/** The units are set up in rotation, one to a decision, so that the choice stays small. */
export function unitInHand({ setup, units }: Board, view: WillToFightView, side: Side): Unit | undefined {
  const own = setup.sides[side].zones.length > 0 ? units.filter((unit) => unit.side === side) : [];
  return own[nth(view.pending, 0).id % own.length];
}

/** Behind a wall or hedge, it is covered against an enemy no farther round than this. */
const SHELTERED_ARC = 65;
const APART = 2.5;

/** The cover in its zones, and then the open ground. */
function spotsIn({ setup, ground }: Board, unit: Unit): Pose[] {
  const { zones } = setup.sides[unit.side];
  const home = middleOfGoal(homeOf(setup, unit.side));
  const axis = bearing(home, middleOfGoal(homeOf(setup, enemyOf(unit.side))));
  const towardsEnemy = (at: Point): number =>
    compass(axis + turnBetween(axis, bearing(at, enemyGroundOf(setup, unit.side))) / 2);
  const half = fieldSizeOf(unit).depth / 2;
  return [
    ...postsOf(ground)
      .filter(({ at }) => zones.some((zone) => contains(zone, at)))
      .filter(({ at, facing }) => facing === null || Math.abs(turnBetween(facing, towardsEnemy(at))) <= SHELTERED_ARC)
      .map(({ at, facing }) =>
        facing === null ? { at, facing: towardsEnemy(at) } : { at: step(at, facing, -half), facing },
      ),
    ...zones.flatMap(latticeIn).map((at) => ({ at: step(at, axis, -half), facing: axis })),
  ];
}

const rounded = ({ at, facing }: Pose): Pose => ({ at: roundPoint(at), facing: roundTo(compass(facing), 2) });

const known = memo<Pose[]>(24);

/** Those that would suit it on an empty table, spaced out. */
function spotsFor(board: Board, unit: Unit): Pose[] {
  const { setup, ground } = board;
  const { a, b } = setup.sides;
  const key = JSON.stringify([
    setup.sides[unit.side].zones,
    unit.side,
    a.homeEdge,
    b.homeEdge,
    fieldSizeOf(unit),
    goesOnFoot(unit),
  ]);
  return known(ground, key, () => {
    const empty = { ...board, units: [], pieces: [] };
    const kept: Pose[] = [];
    for (const spot of spotsIn(board, unit).map(rounded)) {
      if (kept.some(({ at }) => distance(at, spot.at) < APART)) continue;
      const placed = setDown(empty, unit, spot.at, spot.facing);
      if (!obstructionOf(empty, placed) && !checkInZone(setup, placed)) kept.push(spot);
    }
    return kept;
  });
}

/** Where it stands, and its spots. Other troops may be in the way of any. */
export const sitesFor = (board: Board, unit: Unit): Site[] =>
  [rounded({ at: middleOf(unit), facing: unit.facing }), ...spotsFor(board, unit)].map(({ at, facing }) => ({
    action: { type: 'deploy', unit: unit.id, at, facing },
    unit: setDown(board, unit, at, facing),
  }));

export const isFree = (board: Board, view: WillToFightView, { action }: Site): boolean =>
  !isRefusal(planSettingUp(board, view, action));

/** The units that could still be sent round, or held back. */
export const sendingsFor = (board: Board, view: WillToFightView, side: Side): ActionOf<'send'>[] =>
  board.units
    .filter((unit) => unit.side === side)
    .flatMap((unit) => (['flank', 'baseline'] as const).map((by) => ({ type: 'send', unit: unit.id, by }) as const))
    .filter((action) => !isRefusal(planSettingUp(board, view, action)));
