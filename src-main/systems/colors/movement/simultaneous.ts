// C2.3: all advance in proportion to their moves, and stop short of an enemy. Nothing here depends on side or order.
import type { Point } from '@shared/geometry/point';
import { boxesMeet, boxOf, gapBetween, type Box, type Polygon } from '@shared/geometry/polygon';
import { footprintOf } from '@shared/systems/colors/shapes';
import { SKIRMISH, STAND_OFF } from '@shared/systems/colors/tables';
import { isSkirmishing } from '@shared/systems/colors/units';
import { courseOf, stopAt, sweptBy, type Course, type March } from './march';

interface Runner {
  march: March;
  course: Course;
  swept: Box;
  /** The share of its move at which it was stopped. */
  stops: number;
}

interface Meeting {
  a: Runner;
  b: Runner;
  /** They may come no nearer than this. */
  limit: number;
}

/** How near two enemies may come, or null if they pass through each other (C7.4). */
function standOffOf(a: March, b: March): number | null {
  if (isSkirmishing(a.mover) === isSkirmishing(b.mover)) return STAND_OFF;
  const [loose, formed] = isSkirmishing(a.mover) ? [a, b] : [b, a];
  // C7.2. Skirmishers move last, so only one of the two is moving.
  if (loose.poses.length > 1) return loose.by === 'falls-back' ? null : SKIRMISH.keepsOff;
  return formed.charging === loose.company ? STAND_OFF : null;
}

const shapeAt = ({ march, course, stops }: Runner, time: number): Polygon =>
  footprintOf(march.mover, course.poseAt(Math.min(time, stops)));

const gapAt = ({ a, b }: Meeting, time: number, timeOfB = time): number =>
  gapBetween(shapeAt(a, time), shapeAt(b, timeOfB)).inches;

const grown = ({ left, top, right, bottom }: Box, by: number): Box => ({
  left: left - by,
  top: top - by,
  right: right + by,
  bottom: bottom + by,
});

const HAIR = 1e-4;
const HALVINGS = 12;

function meetingsAmong(runners: readonly Runner[]): Meeting[] {
  const [first, second] = [
    runners.filter(({ march }) => march.mover.side === 'a'),
    runners.filter(({ march }) => march.mover.side === 'b'),
  ];
  const theirs = boxOf(
    second.flatMap(({ swept }): Point[] => [
      [swept.left, swept.top],
      [swept.right, swept.bottom],
    ]),
  );
  const nearTo = ({ swept }: Runner): Runner[] => {
    const reach = grown(swept, SKIRMISH.keepsOff + 0.5);
    return boxesMeet(reach, theirs) ? second.filter((b) => boxesMeet(reach, b.swept)) : [];
  };
  return first.flatMap((a) =>
    nearTo(a).flatMap((b) => {
      const inches = a.course.inches + b.course.inches > 0 ? standOffOf(a.march, b.march) : null;
      if (inches === null || !boxesMeet(grown(a.swept, inches + 0.5), b.swept)) return [];
      const meeting = { a, b, limit: inches };
      const gap = gapAt(meeting, 0);
      // C7.2: skirmishers who are too near already obey only orders that take them clear, so nothing need stop them.
      const loose = isSkirmishing(a.march.mover) || isSkirmishing(b.march.mover);
      if (loose && gap < (inches === SKIRMISH.keepsOff ? inches - 0.01 : HAIR)) return [];
      // Two that begin too near may keep their distance, or open it.
      return [{ ...meeting, limit: Math.max(HAIR, Math.min(inches, gap) - HAIR) }];
    }),
  );
}

/** Stops whichever of the two is closing. A company that a charge catches is stopped too. */
function halt(meetings: readonly Meeting[], time: number, next: number): void {
  const halted = meetings.flatMap((meeting) => {
    const { a, b } = meeting;
    const gap = gapAt(meeting, time);
    const closing = [
      gapAt(meeting, next, time) < gap - 1e-9 ? [a] : [],
      gapAt(meeting, time, next) < gap - 1e-9 ? [b] : [],
    ].flat();
    return closing.length === 0 || closing.some(({ march }) => march.charging) ? [a, b] : closing;
  });
  for (const runner of halted) runner.stops = Math.min(runner.stops, time);
}

export function stopAtEnemies(marches: readonly March[]): void {
  const runners = marches.map((march): Runner => ({ march, course: courseOf(march), swept: sweptBy(march), stops: 1 }));
  const meetings = meetingsAmong(runners);
  const isMoving = (runner: Runner, time: number): boolean => runner.stops > time && runner.course.inches > 0;
  // No two may close by more than an inch in a step, or they could pass clean through each other.
  const stride =
    1 / Math.max(1, Math.ceil(Math.max(0, ...meetings.map(({ a, b }) => a.course.inches + b.course.inches))));
  for (let time = 0; time < 1 && meetings.length > 0;) {
    let next = Math.min(1, time + stride);
    const live = meetings.filter(({ a, b }) => isMoving(a, time) || isMoving(b, time));
    let met = live.filter((meeting) => gapAt(meeting, next) < meeting.limit);
    for (let n = 0; met.length > 0 && n < HALVINGS; n++) {
      const middle = (time + next) / 2;
      const sooner = met.filter((meeting) => gapAt(meeting, middle) < meeting.limit);
      if (sooner.length > 0) [met, next] = [sooner, middle];
      else time = middle;
    }
    if (met.length > 0) halt(met, time, next);
    else time = next;
  }
  for (const { march, course, stops } of runners) if (course.inches > 0) stopAt(march, course, stops, 'enemy');
}
