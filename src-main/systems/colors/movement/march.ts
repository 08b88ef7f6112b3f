// One company's movement in one impulse: first as it means to make it, and then as far as it gets.
import { between, distance, radians, turnBetween, type Point, type Pose } from '@shared/geometry/point';
import { boxOf, type Box } from '@shared/geometry/polygon';
import { neighbours, nth, sum } from '@shared/lists';
import type { Hindrance, Move } from '@shared/systems/colors/events';
import { depthOf, footprintOf, frontageOf } from '@shared/systems/colors/shapes';
import type { Company } from '@shared/systems/colors/units';

export interface March {
  /** On the board, where it stays until every march is settled. */
  company: Company;
  /** A copy, at the end of `poses`. */
  mover: Company;
  poses: Pose[];
  by: Move['by'];
  stopped: Hindrance | null;
  /** C3.1: what it becomes, if it gets to the end and has room. */
  forms: Partial<Company> | null;
  /** C3.1: no fire in such an impulse. */
  silent: boolean;
  /** C4.1: the impulse ran out before its orders did. */
  short: boolean;
  hurried: boolean;
  wooded: boolean;
  /** The enemy that it is charging, or `none` while it only keeps pace with its battalion's charge. */
  charging: Company | 'none' | null;
}

export const marchOf = (company: Company, by: March['by']): March => ({
  company,
  mover: { ...company },
  poses: [{ at: company.at, facing: company.facing }],
  by,
  stopped: null,
  forms: null,
  silent: false,
  short: false,
  hurried: false,
  wooded: false,
  charging: null,
});

export function extend(march: March, { at, facing }: Pose): void {
  march.poses.push({ at, facing });
  Object.assign(march.mover, { at, facing });
}

/** The box that holds it at every pose. */
export function sweptBy({ mover, poses }: March, margin = 0): Box {
  const corners: Point[] = [];
  for (const pose of poses) corners.push(...footprintOf(mover, pose));
  return boxOf(corners, margin);
}

/** An about face is made on the spot: the footprint stays where it is. */
const isAboutFace = (from: Pose, to: Pose): boolean => Math.abs(turnBetween(from.facing, to.facing)) > 120;

/** The most that any part of it travels between each pose and the next. */
function legsOf({ mover, poses }: March): number[] {
  if (poses.length < 2) return [];
  const reach = Math.hypot(frontageOf(mover) / 2, depthOf(mover));
  return neighbours(poses).map(([from, to]) =>
    isAboutFace(from, to)
      ? 0.5
      : distance(from.at, to.at) + reach * radians(Math.abs(turnBetween(from.facing, to.facing))),
  );
}

/** A march as a function of the share of it that has been made. */
export interface Course {
  inches: number;
  poseAt(share: number): Pose;
  /** The poses as far as that. */
  until(share: number): Pose[];
}

export function courseOf(march: March): Course {
  const poses = [...march.poses];
  const legs = legsOf(march);
  const inches = sum(legs);
  function locate(share: number): { passed: number; pose: Pose } {
    let left = share * inches;
    for (const [n, leg] of share < 1 ? legs.entries() : []) {
      if (left < leg) {
        const [from, to] = [nth(poses, n), nth(poses, n + 1)];
        const part = isAboutFace(from, to) ? 0 : left / leg;
        const facing = from.facing + turnBetween(from.facing, to.facing) * part;
        return { passed: n + 1, pose: { at: between(from.at, to.at, part), facing } };
      }
      left -= leg;
    }
    return { passed: poses.length - 1, pose: nth(poses, -1) };
  }
  return {
    inches,
    poseAt: (share) => locate(share).pose,
    until: (share) => {
      const { passed, pose } = locate(share);
      return share <= 0 ? poses.slice(0, 1) : [...poses.slice(0, passed), pose];
    },
  };
}

/** Cuts a march short. */
export function stopAt(march: March, course: Course, share: number, why: Hindrance | null): void {
  if (share >= 1) return;
  march.poses = course.until(share);
  Object.assign(march.mover, nth(march.poses, -1));
  march.stopped = why;
  if (why) march.forms = null;
}
