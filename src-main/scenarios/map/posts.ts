// Where a force first stands: its player may move it, within its zone.
import { barrierUnder, groundOf } from '@shared/geometry/ground';
import { covers, crossings } from '@shared/geometry/indexed-path';
import { roundTo, step, type Pose } from '@shared/geometry/point';
import { centreOf, contains, edgesOf, overlap, rectangle, type Polygon } from '@shared/geometry/polygon';
import { upTo } from '@shared/lists';
import type { Battlefield, Camp, Role } from './battlefield';
import type { Room } from './frame';

/** `back` inches behind the zone's front, and `right` of its middle. */
export const postIn = ({ front }: Camp, back: number, right: number): Pose => ({
  at: step(front.at, front.facing, -back, right),
  facing: front.facing,
});

/** Ranks of posts, from left to right and centred, with the first `back` inches behind the zone's front. */
export function ranksIn(camp: Camp, count: number, room: Room, back = 0.2): Pose[] {
  const pitch = room.frontage + 1;
  const ranks = Math.ceil((count * pitch) / (camp.frontage - 2));
  const files = 2 * Math.ceil(count / ranks / 2);
  return upTo(count).map((i) => {
    const rank = Math.floor(i / files);
    const abreast = Math.min(files, count - rank * files);
    return postIn(camp, back + rank * room.depth, ((i % files) - (abreast - 1) / 2) * pitch);
  });
}

const STRIDE = 0.5;

/** Finds each unit in turn the nearest place to its post that is in its zone, dry, and clear of walls and friends. */
export function quartermaster(
  field: Battlefield,
  role: Role,
  room: Room,
): (post: Pose, shunsWoods: boolean, shunsMarsh?: boolean) => Pose {
  const ground = groundOf(field.table);
  const camp = field.camps[role];
  const taken: Polygon[] = [];
  const baseAt = (pose: Pose): Polygon => rectangle(pose, room.frontage - 0.2, room.depth - 0.2);

  function isFree(base: Polygon, shunned: string[]): boolean {
    if (!base.every((corner) => contains(camp.zone, corner)) || taken.some((other) => overlap(other, base)))
      return false;
    const edges = edgesOf(base);
    return (
      !barrierUnder(ground, base, centreOf(base)) &&
      !ground.areas.some(({ kind, outline }) => shunned.includes(kind) && covers(outline, base)) &&
      !ground.lines.some(({ path }) => edges.some(([a, b]) => crossings(path, a, b).length > 0))
    );
  }

  return (post, shunsWoods, shunsMarsh = false) => {
    const shunned = ['river', 'stream', ...(shunsWoods ? ['woods'] : []), ...(shunsMarsh ? ['marsh'] : [])];
    for (let reach = 0; reach < camp.frontage + camp.depth; reach += STRIDE) {
      const tries = Math.max(1, Math.round((2 * Math.PI * reach) / STRIDE));
      for (const i of upTo(tries)) {
        const [x, y] = step(post.at, post.facing + 180 + (i * 360) / tries, reach);
        const pose: Pose = { at: [roundTo(x, 1), roundTo(y, 1)], facing: reach > 3 ? camp.front.facing : post.facing };
        if (!isFree(baseAt(pose), shunned)) continue;
        taken.push(baseAt(pose));
        return pose;
      }
    }
    throw new Error('There is no room for the whole force in its zone.');
  };
}
