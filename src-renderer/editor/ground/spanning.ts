// A bridge or ford that finds its own banks.
import { courseOf, outlineOf } from '@shared/geometry/feature-shapes';
import { bearing, distance, step, turnBetween, type Point } from '@shared/geometry/point';
import { contains, nearestOnLine } from '@shared/geometry/polygon';
import { least, neighbours, upTo } from '@shared/lists';
import type { FeatureOf, Table } from '@shared/scenario/terrain';
import { snapped } from '../board/strokes';

type Way = FeatureOf<'road' | 'stream' | 'river'>;

/** In inches: how far wide of the water a click may be, and how far each end lies on dry land. */
const SLACK = 0.5;
const LANDING = 0.5;
const PACE = 0.1;
const LONGEST_REACH = 60;
/** A road that meets the water at a smaller angle than this is running beside it. */
const LEAST_ANGLE = 35;

interface Station {
  way: Way;
  at: Point;
  heading: number;
}

const waysOf = ({ terrain }: Table, ...kinds: Way['kind'][]): Way[] =>
  terrain.filter((feature): feature is Way => kinds.some((kind) => kind === feature.kind));

/** The nearest point on the centre line of any way that comes within `slack` of a point. */
function stationNear(ways: readonly Way[], point: Point, slack: number): Station | undefined {
  const stations = ways.flatMap((way) =>
    neighbours(courseOf(way)).map(([a, b]) => ({ way, at: nearestOnLine(a, b, point), heading: bearing(a, b) })),
  );
  const gap = ({ way, at }: Station): number => distance(at, point) - way.width / 2;
  const near = stations.filter((station) => gap(station) <= slack);
  return least(near, gap);
}

/** Square across the water at a point, or along a road that crosses there. Null on dry land. */
export function spanAt(
  table: Table,
  point: Point,
  narrowest: number,
): { from: Point; to: Point; width: number } | null {
  const waters = waysOf(table, 'river', 'stream');
  const water = stationNear(waters, point, SLACK);
  if (!water) return null;
  const near = stationNear(waysOf(table, 'road'), water.at, 1);
  const road = near && Math.abs(Math.abs(turnBetween(near.heading, water.heading)) - 90) <= 90 - LEAST_ANGLE && near;
  const { at, heading } = road || { at: water.at, heading: water.heading + 90 };
  const width = road ? Math.max(narrowest, road.way.width) : narrowest;
  const outlines = waters.map(outlineOf);
  const isDry = (ahead: number): boolean =>
    [-0.5, 0, 0.5].every((side) => !outlines.some((wet) => contains(wet, step(at, heading, ahead, side * width))));
  const bank = (way: 1 | -1): Point => {
    const paces = upTo(LONGEST_REACH / PACE).find((pace) => isDry(way * pace * PACE));
    return snapped(step(at, heading, way * ((paces === undefined ? water.way.width / 2 : paces * PACE) + LANDING)));
  };
  return { from: bank(-1), to: bank(1), width };
}
