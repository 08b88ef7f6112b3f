// T1.5, T2: what the ground does to a march, and ending clear of friends.
import { hasBarriersIn, isOnTable, type Ground } from '@shared/geometry/ground';
import { bearing, distance, relativeTo, roundPose, step } from '@shared/geometry/point';
import { boxesMeet, boxOf, overlap, polygonsMeet, type Box, type Polygon } from '@shared/geometry/polygon';
import { nth, upTo } from '@shared/lists';
import type { Hindrance } from '@shared/systems/colors/events';
import { footprintOf, middleOf } from '@shared/systems/colors/shapes';
import { isInColumn, isSkirmishing, type Company } from '@shared/systems/colors/units';
import { buildingUnder, isInWater } from '../placing';
import { extentOf, mayMeet } from '../ranges';
import { isBehind, slackOf } from './columns';
import { courseOf, extend, stopAt, sweptBy, type March } from './march';

const STRIDE = 0.25;

/** C4.2: a company that has broken files to pass a building is carried this far, if that takes it clear. */
const CARRIED = 4;

function passBuilding(ground: Ground, march: March): void {
  const { mover, poses } = march;
  const [from, to] = [nth(poses, -2), nth(poses, -1)];
  if (isSkirmishing(mover) || distance(from.at, to.at) < 0.01 || from.facing !== to.facing) return;
  if (!buildingUnder(ground, footprintOf(mover))) return;
  const beyond = upTo(CARRIED / STRIDE)
    .map((n) => ({ at: step(to.at, bearing(from.at, to.at), (n + 1) * STRIDE), facing: to.facing }))
    .find((pose) => !buildingUnder(ground, footprintOf(mover, pose)));
  if (beyond) extend(march, beyond);
}

/** Stops it at a river or the table's edge. */
export function stopAtBarriers(ground: Ground, march: March): void {
  const { mover, poses } = march;
  if (poses.length < 2 || mover.indoors) return;
  if (!hasBarriersIn(ground, sweptBy(march, 0.5))) return;
  passBuilding(ground, march);
  const course = courseOf(march);
  const steps = Math.ceil(course.inches / STRIDE);
  for (const n of upTo(steps)) {
    const pose = course.poseAt((n + 1) / steps);
    const barrier = !isOnTable(ground, footprintOf(mover, pose))
      ? 'edge'
      : isInWater(ground, mover, pose)
        ? 'river'
        : null;
    if (!barrier) continue;
    stopAt(march, course, n / steps, barrier);
    return;
  }
}

/** C7.4: formed troops go at half rate through enemy skirmishers. */
export function slowThrough(march: March, skirmishers: readonly Company[]): void {
  const { company, mover } = march;
  if (march.poses.length < 2 || skirmishers.length === 0) return;
  const [before, after] = [footprintOf(company), footprintOf(mover)];
  const swept = [nth(before, 0), nth(before, 1), nth(after, 1), nth(after, 0)];
  const box = boxOf(swept);
  const through = skirmishers.some(
    (enemy) =>
      enemy.side !== mover.side &&
      enemy !== march.charging &&
      mayMeet(enemy, box) &&
      polygonsMeet(swept, footprintOf(enemy)),
  );
  if (through) stopAt(march, courseOf(march), 0.5, 'enemy');
}

/** Of two that have run into each other, how far ahead of this one the other is, along its way. */
function leadOver({ company, mover }: March, other: March): number {
  const heading = bearing(middleOf(company), middleOf(mover));
  return relativeTo({ at: middleOf(mover), facing: heading }, middleOf(other.mover))[0];
}

/** Its pose will be rounded, which may be enough to put it over an edge. */
function restingPlaceOf({ mover }: March): { footprint: Polygon; box: Box } {
  const footprint = footprintOf(mover, roundPose(mover));
  return { footprint, box: boxOf(footprint) };
}

/** Room for the rounding of a pose. */
const ROUNDING = 0.1;

/** Draws each back along its way until no two overlap, and each keeps its distance in column (C3.4). */
export function endClear(ground: Ground, marches: readonly March[]): void {
  if (marches.every(({ poses }) => poses.length < 2)) return;
  const runners = marches.map((march) => {
    const { footprint, box } = restingPlaceOf(march);
    const { poses, mover } = march;
    // However far it is drawn back, it stays within this.
    const bounds =
      poses.length < 2 || mover.indoors
        ? box
        : boxOf(
            poses.map(({ at }) => at),
            extentOf(mover) + ROUNDING,
          );
    return { march, course: courseOf(march), share: 1, footprint, box, bounds };
  });
  type Runner = (typeof runners)[number];
  const hasMoved = ({ course, share }: Runner): boolean => share > 0 && course.inches > 0;
  const crowds = ({ march }: Runner, { march: ahead }: Runner): boolean =>
    march.by !== 'form' && isBehind(march.mover, ahead.mover) && slackOf(march.mover, ahead.mover) < -0.01;
  const known = new Map<Runner, Runner[]>();
  function neighboursOf(runner: Runner): Runner[] {
    const inColumn = isInColumn(runner.march.mover);
    const near =
      known.get(runner) ??
      runners.filter(({ bounds, march }) => boxesMeet(runner.bounds, bounds) || (inColumn && isInColumn(march.mover)));
    known.set(runner, near);
    return near;
  }

  for (let suspects = runners.filter(hasMoved); suspects.length > 0;) {
    const giving = new Map<Runner, Hindrance>();
    for (const runner of suspects) {
      const { march, footprint, box } = runner;
      const inColumn = isInColumn(march.mover);
      if (hasMoved(runner) && !march.mover.indoors) {
        if (buildingUnder(ground, footprint)) giving.set(runner, 'building');
        else if (!isOnTable(ground, footprint)) giving.set(runner, 'edge');
        else if (isInWater(ground, march.mover, roundPose(march.mover))) giving.set(runner, 'river');
      }
      for (const other of neighboursOf(runner)) {
        if (other === runner) continue;
        if (inColumn && hasMoved(runner) && crowds(runner, other)) giving.set(runner, 'friends');
        if (inColumn && hasMoved(other) && crowds(other, runner)) giving.set(other, 'friends');
        if (!boxesMeet(box, other.box) || !overlap(footprint, other.footprint)) continue;
        const movers = [runner, other].filter(hasMoved);
        // The one that has the other more squarely in its way gives way, and of two alike both do.
        const leads = movers.map((each) => leadOver(each.march, (each === runner ? other : runner).march));
        const followers = movers.filter((_, n) => nth(leads, n) > Math.max(...leads) - 0.01);
        const why = other.march.mover.side === march.mover.side ? 'friends' : 'enemy';
        for (const each of followers) giving.set(each, why);
      }
    }
    for (const [runner, why] of giving) {
      runner.share = Math.max(0, runner.share - STRIDE / runner.course.inches);
      stopAt(runner.march, runner.course, runner.share, why);
      ({ footprint: runner.footprint, box: runner.box } = restingPlaceOf(runner.march));
    }
    suspects = [...giving.keys()];
  }
}
