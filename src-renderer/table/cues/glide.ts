import { between, compass, distance, radians, turnBetween, type Pose } from '@shared/geometry/point';
import { neighbours, nth, sum } from '@shared/lists';

/** The pose `share` of the way along. A turn counts for as far as it carries the stand's flank, `reach` away. */
export function poseAlong(poses: readonly Pose[], share: number, reach: number): Pose {
  const legs = neighbours(poses).map(([from, to]) => {
    const turn = turnBetween(from.facing, to.facing);
    return { from, to, turn, length: Math.max(distance(from.at, to.at), radians(Math.abs(turn)) * reach) };
  });
  let left = share * sum(legs.map(({ length }) => length));
  for (const { from, to, turn, length } of share < 1 ? legs : []) {
    if (left < length)
      return { at: between(from.at, to.at, left / length), facing: compass(from.facing + (turn * left) / length) };
    left -= length;
  }
  return nth(poses, -1);
}
