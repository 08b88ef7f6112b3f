// Plates for a crowded table: a letter close by each stand, and one plate for each group of them.
import { distance, relativeTo, step, type Point } from '@shared/geometry/point';
import { centreOf, type Polygon } from '@shared/geometry/polygon';
import { least } from '@shared/lists';
import type { Size } from '../camera';
import { isLeader, isRanks } from '../ranks/bases';
import type { Stand } from '../scene';
import { spotsRound, type Spot } from './layout';

const CLEAR = 5;
const IN_THE_WAY = 90;

/** Inches from a stand's front to the back of its file closers. */
const rearOf = (stand: Stand): number =>
  Math.max(stand.depth, ...(isRanks(stand) ? stand.bases.filter(isLeader) : []).map((base) => base.depth - base.ahead));

/** Square behind it if there is room, or else before it or at an end. `outline` is its footprint on the screen. */
export function letterSpots(stand: Stand, outline: Polygon, scale: number, size: Size): Spot[] {
  const { pose, frontage, depth } = stand;
  const centre = centreOf(outline);
  const ways = [
    { turn: 180, reach: rearOf(stand) - depth / 2, cost: depth > frontage * 3 ? 20 : 0 },
    { turn: 0, reach: depth / 2, cost: 30 },
    { turn: 270, reach: frontage / 2, cost: depth > frontage * 3 ? 0 : 24 },
    { turn: 90, reach: frontage / 2, cost: 26 },
  ];
  return ways.flatMap(({ turn, reach, cost }) => {
    const [x, y] = step([0, 0], pose.facing + turn, 1);
    const half = (size.width * Math.abs(x) + size.height * Math.abs(y)) / 2;
    return [0, 1].map((row) => ({
      at: step(centre, pose.facing + turn, reach * scale + CLEAR + half + row * (half * 2 + 3)),
      cost: cost + row * 40,
    }));
  });
}

/** Beyond the letters, and never before the line, where it would hide the fighting, if there is room elsewhere. */
export function groupSpots({ pose }: Stand, outline: Polygon, gaps: number[], size: Size): Spot[] {
  const front = { at: centreOf(outline), facing: pose.facing };
  return spotsRound(outline, size, pose.facing + 180, gaps).map(({ at, cost }) => ({
    at,
    cost: cost + (relativeTo(front, at)[0] > size.height ? IN_THE_WAY : 0),
  }));
}

type Named = NonNullable<Stand['group']>;

interface Group extends Named {
  /** The stand by which its plate goes: the one nearest the middle of those in view. */
  anchor: Stand;
  mark: Stand['mark'];
}

export function groupsOf(stands: readonly Stand[], isInView: (stand: Stand) => boolean): Group[] {
  const grouped = Map.groupBy(stands, ({ group }) => group?.id);
  return [...grouped.values()].flatMap((members) => {
    const seen = members.filter(isInView);
    if (seen.length === 0) return [];
    const middle: Point = centreOf(seen.map(({ pose }) => pose.at));
    // The colors mark a regiment's centre, and hold its plate steady while it moves.
    const anchor = seen.find((stand) => isRanks(stand) && stand.colors?.length) ?? nearest(seen, middle);
    const mark = members.every((stand) => stand.mark === 'selected') ? 'selected' : undefined;
    return anchor?.group ? [{ ...anchor.group, anchor, mark }] : [];
  });
}

/** Of two that are all but as near, the first, so that a plate does not flicker between them. */
const nearest = (stands: readonly Stand[], point: Point): Stand | undefined =>
  least(stands, (stand) => distance(stand.pose.at, point) + stands.indexOf(stand) * 0.3);
