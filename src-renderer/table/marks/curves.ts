import { bearing, compass, step, type Point, type Pose } from '@shared/geometry/point';
import type { Polygon } from '@shared/geometry/polygon';
import { nth, sum, upTo } from '@shared/lists';

const SPLAY = 30;

function arc(centre: Point, radius: number, from: number, sweep: number): Point[] {
  const steps = Math.max(1, Math.ceil(sweep / 2));
  return upTo(steps + 1).map((n) => step(centre, from + (sweep * n) / steps, radius));
}

/** T1.3: the points so many inches from a front edge, between lines splayed from its corners. Left to right. */
export const rangeBand = ({ at, facing }: Pose, frontage: number, inches: number): Point[] => [
  ...arc(step(at, facing, 0, -frontage / 2), inches, facing - SPLAY, SPLAY),
  ...arc(step(at, facing, 0, frontage / 2), inches, facing, SPLAY),
];

/** The points so many inches outside a convex outline, clockwise. */
export function ringRound(outline: Polygon, inches: number): Point[] {
  if (outline.length === 1) return arc(nth(outline, 0), inches, 0, 360);
  const area = sum(outline.map(([x, y], i) => nth(outline, i - 1)[0] * y - nth(outline, i - 1)[1] * x));
  const corners = area < 0 ? outline.toReversed() : outline;
  return corners.flatMap((corner, i) => {
    const arriving = bearing(nth(corners, i - 1), corner);
    const turn = compass(bearing(corner, nth(corners, (i + 1) % corners.length)) - arriving);
    return arc(corner, inches, arriving - 90, turn > 180 ? 0 : turn);
  });
}
