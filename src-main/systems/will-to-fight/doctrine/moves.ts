// A unit's moves, weighed. Only the courses that promise most are worked out by the rules.
import { middleOfGoal } from '@main/opponent/goals';
import type { Goal } from '@main/opponent/routes';
import { distance } from '@shared/geometry/point';
import { least } from '@shared/lists';
import type { Unit } from '@shared/systems/will-to-fight/units';
import { coursesFor, Drafts, goalsFor, isAlike, type Course, type March } from './marches';
import { sketchOf } from './sketch';
import { appraise, type Appraisal, type Case } from './worth';

export interface Weighed {
  march: March;
  after: Appraisal;
}

/** How many courses it works out for a move's own sake, and again for a shot. */
const MOST_DRAFTS = { usual: 5, roughly: 2 };
/** A novice looks as far as his third choice. */
const NOVICE_DRAFTS = 3;
/** A course must promise this much more than the best move yet found. */
const BETTER = 0.05;

/** Of the goals that it has routes to, the one that serves its errand. */
function goalsOf({ outlook, unit, errand }: Case): Goal[] {
  if (!errand.goal) return [];
  const wanted = middleOfGoal(errand.goal);
  const goal = least(goalsFor(outlook.board, unit), (tried) => distance(middleOfGoal(tried), wanted));
  return goal ? [goal] : [];
}

interface Hope {
  course: Course;
  end: Unit;
  after: Appraisal;
}

function hopesOf(given: Case, roughly: boolean): Hope[] {
  const { outlook, unit } = given;
  const hopes: Hope[] = [];
  const courses = coursesFor(outlook.board, unit, goalsOf(given)).filter(({ isMinor }) => !(roughly && isMinor));
  for (const course of courses) {
    const end = sketchOf(outlook.board, unit, course);
    if (end && !hopes.some((hope) => isAlike(hope.end, end))) hopes.push({ course, end, after: appraise(given, end) });
  }
  return hopes;
}

export interface Weighing {
  /** It could shoot after moving. */
  shoots: boolean;
  /** It wants only to know about how much a move would gain. */
  roughly: boolean;
}

/** `standing` is the worth of staying where it is. */
export function weighMoves(given: Case, standing: number, { shoots, roughly }: Weighing): Weighed[] {
  const { outlook, unit, errand } = given;
  const { mind } = outlook;
  const drafts = new Drafts(outlook.board, unit);
  const weighed: Weighed[] = [];
  const weigh = (marches: readonly March[]): void => {
    for (const march of marches) weighed.push({ march, after: appraise(given, march.plan.end) });
  };
  // G3: a well-sited gun may be laid on a new mark or unlimbered, but stays where it is.
  const stays = ({ order }: March): boolean =>
    order.type === 'unlimber' || (order.type === 'move' && order.path.length === 0);
  weigh(errand.wellSited ? drafts.marches.filter(stays) : drafts.marches);
  if (errand.wellSited || unit.inContact.length > 0) return weighed;

  const hopes = hopesOf(given, roughly);
  function draftBest(worthOf: (after: Appraisal) => number): void {
    for (let n = 0; n < MOST_DRAFTS[roughly ? 'roughly' : 'usual']; n++) {
      const hope = least(hopes, ({ after }) => -worthOf(after));
      const found = mind.novice && n < NOVICE_DRAFTS ? [] : weighed.map(({ after }) => worthOf(after));
      if (!hope || worthOf(hope.after) <= Math.max(standing, ...found) + BETTER) return;
      hopes.splice(hopes.indexOf(hope), 1);
      drafts.follow(hope.course);
      weigh(drafts.marches.slice(weighed.length));
    }
  }
  draftBest(({ worth }) => worth);
  if (shoots) draftBest(({ worth, shot }) => (shot > 0 ? worth + shot : -Infinity));
  return weighed;
}
