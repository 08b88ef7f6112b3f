import { step, type Pose } from '@shared/geometry/point';
import { rectangle } from '@shared/geometry/polygon';
import { nth } from '@shared/lists';
import { chalk, tint, type Pen } from '../table/marks/pen';

const OFF_THE_TABLE = 100;

/** The bearing from each corner of a footprint: front left, front right, rear right and rear left. */
const DIAGONALS = [-45, 45, 135, -135];

/** T1.4: the lines from a unit's corners, with its flanks tinted. */
export const sectorsOf =
  (pose: Pose, { frontage, depth }: { frontage: number; depth: number }) =>
  (pen: Pen): void => {
    const rays = rectangle(pose, frontage, depth).map((corner, n) => [
      corner,
      step(corner, pose.facing + nth(DIAGONALS, n), OFF_THE_TABLE),
    ]);
    for (const n of [1, 3]) tint(pen.g, [...nth(rays, n), ...nth(rays, (n + 1) % 4).toReversed()], '#ffecaa', 0.2);
    for (const ray of rays) chalk(pen, ray);
  };
