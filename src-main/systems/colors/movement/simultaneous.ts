// C2.3: all advance in proportion to their moves, and stop short of an enemy. Nothing here depends on side or order.
import { boxesMeet, boxOf, gapBetween, type Box, type Polygon } from '@shared/geometry/polygon';
import { bySide, enemyOf } from '@shared/protocol/side';
import { footprintOf } from '@shared/systems/colors/shapes';
import { SKIRMISH, STAND_OFF } from '@shared/systems/colors/tables';
import { isSkirmishing } from '@shared/systems/colors/units';
import { mayMeet } from '../ranges';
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

function boxAround(boxes: readonly Box[]): Box {
  const around = boxOf([]);
  for (const { left, top, right, bottom } of boxes) {
    around.left = Math.min(around.left, left);
    around.top = Math.min(around.top, top);
    around.right = Math.max(around.right, right);
    around.bottom = Math.max(around.bottom, bottom);
  }
  return around;
}

/** Enemies who keep farther apart than this cannot stop each other. */
const NOTICED = SKIRMISH.keepsOff + 0.5;
const HAIR = 1e-4;
const HALVINGS = 12;

function meetingsAmong(runners: readonly Runner[]): Meeting[] {
  const [first, second] = [
    runners.filter(({ march }) => march.mover.side === 'a'),
    runners.filter(({ march }) => march.mover.side === 'b'),
  ];
  const theirs = boxAround(second.map(({ swept }) => swept));
  const nearTo = ({ swept }: Runner): Runner[] => {
    const reach = grown(swept, NOTICED);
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

/** Those that move, and those that stand where an enemy who moves might come near them. */
function runnersAmong(marches: readonly March[]): Runner[] {
  const moves = ({ poses }: March): boolean => poses.length > 1;
  const sweeps = new Map(marches.filter(moves).map((march) => [march, sweptBy(march)]));
  const reach = bySide((side) =>
    grown(boxAround([...sweeps].filter(([{ mover }]) => mover.side === side).map(([, swept]) => swept)), NOTICED),
  );
  return marches
    .filter((march) => moves(march) || mayMeet(march.mover, reach[enemyOf(march.mover.side)]))
    .map((march) => ({ march, course: courseOf(march), swept: sweeps.get(march) ?? sweptBy(march), stops: 1 }));
}

export function stopAtEnemies(marches: readonly March[]): void {
  const runners = runnersAmong(marches);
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
