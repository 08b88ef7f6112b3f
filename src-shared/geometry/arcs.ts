import { relativeTo, step, type Point, type Pose } from './point';
import { polygonsMeet, type Polygon } from './polygon';

const SPLAY = 30;
const BEYOND_ANY_TABLE = 2000;

/** Lets a base that only touches the arc's edge, or the firer's front, count as in it. */
const HAIR = 0.001;

/** T1.3: between two lines from the front corners, each splayed 30° outward. Any part of the target will do. */
export function isInArc(pose: Pose, frontage: number, target: Polygon): boolean {
  const left = step(pose.at, pose.facing, -HAIR, -frontage / 2 - HAIR);
  const right = step(pose.at, pose.facing, -HAIR, frontage / 2 + HAIR);
  const farRight = step(right, pose.facing + SPLAY, BEYOND_ANY_TABLE);
  const farLeft = step(left, pose.facing - SPLAY, BEYOND_ANY_TABLE);
  return polygonsMeet(target, [left, right, farRight, farLeft]);
}

export type Sector = 'front' | 'flank' | 'rear';

/** T1.4: lines at 45° from the four corners divide the ground round a unit. */
export function sectorOf(pose: Pose, frontage: number, depth: number, point: Point): Sector {
  const [ahead, right] = relativeTo(pose, point);
  const beyondSide = Math.abs(right) - frontage / 2;
  if (ahead >= beyondSide - HAIR && ahead >= -depth / 2) return 'front';
  return -ahead - depth >= beyondSide ? 'rear' : 'flank';
}
