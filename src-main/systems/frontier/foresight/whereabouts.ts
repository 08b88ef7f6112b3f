// G1: a guess at where the enemies are that a side cannot see, from the markers and the cover.
import { pickFrom, type Dice } from '@main/engine/dice';
import { objectivesOf } from '@main/engine/objectives';
import { enemyGroundOf, homeOf, middleOfGoal } from '@main/opponent/goals';
import { postsOf } from '@main/opponent/posts';
import { OUTWARD } from '@shared/geometry/edges';
import { bearing, between, compass, distance, type Point } from '@shared/geometry/point';
import { centreOf } from '@shared/geometry/polygon';
import { least, nth } from '@shared/lists';
import { enemyOf } from '@shared/protocol/side';
import type { Unit } from '@shared/systems/frontier/units';
import type { FrontierView, LastSeen } from '@shared/systems/frontier/view';
import { enemiesOf, type Board } from '../board';
import { isHidden } from '../concealment';
import { isFreeToStand, setDown, standing } from '../placing';

/** How far from its marker a unit may have crept in each turn, and how far from a likely place it may lie, in inches. */
const CREEPING = 3;
const SCATTER = 12;
const MOST_TRIED = 25;

/** By its fellow, or else by an area that its side holds. */
function likelyPlace({ setup, units }: Board, view: FrontierView, unit: Unit, dice: Dice): Point {
  const fellow = units.find(({ command }) => command === unit.command);
  if (fellow) return fellow.at;
  const held = objectivesOf(setup, 'hold').filter(({ id }) => view.held[id] === unit.side);
  const defends = setup.sides[unit.side].posture === 'defend';
  if (defends && held.length > 0) return pickFrom(dice, held).at;
  const friends = units.filter(({ side }) => side === unit.side);
  return friends.length > 0 ? pickFrom(dice, friends).at : enemyGroundOf(setup, enemyOf(unit.side));
}

/** F5.2: somewhere that it would be hidden from all who are on the board. Null if no such place is found. */
export function hide(
  board: Board,
  view: FrontierView,
  unit: Unit,
  marker: LastSeen | undefined,
  dice: Dice,
): Unit | null {
  const near = marker ? centreOf(marker.footprint) : likelyPlace(board, view, unit, dice);
  const scatter = marker ? CREEPING * (1 + view.turn - marker.turn) : SCATTER;
  const watchers = enemiesOf(board, unit);
  const posts = postsOf(board.ground)
    .map((post) => ({ post, off: distance(post.at, near) + (dice.draw(100) / 100) * scatter }))
    .sort((a, b) => a.off - b.off);
  for (const { post } of posts.slice(0, MOST_TRIED)) {
    const watcher = least(watchers, ({ at }) => distance(at, post.at));
    const facing = post.facing ?? (watcher ? bearing(post.at, watcher.at) : 0);
    const placed = setDown(board.ground, unit, { at: post.at, facing, formation: unit.formation });
    if (isFreeToStand(board, placed) && isHidden(board, placed)) return placed;
  }
  if (!marker) return null;
  const [left, right, rear] = [nth(marker.footprint, 0), nth(marker.footprint, 1), nth(marker.footprint, 2)];
  const asSeen = standing(board.ground, unit, { at: between(left, right, 0.5), facing: bearing(rear, right) });
  return isFreeToStand(board, asSeen) ? asSeen : null;
}

/** T4.4: off the table, to come on by its home edge. */
export const toCome = ({ setup }: Board, unit: Unit): Unit => ({
  ...unit,
  status: 'to-arrive',
  at: middleOfGoal(homeOf(setup, unit.side)),
  facing: compass(OUTWARD[setup.sides[unit.side].homeEdge] + 180),
});
