// G4: what the trials showed, in a line.
import { sum } from '@shared/lists';
import type { Course } from './foresight';
import type { Ending } from './trial';

/** A course, with how it ended on each sample that it was played on. */
interface Played {
  course: Pick<Course, 'words' | 'who' | 'scope'>;
  endings: readonly Ending[];
}

/** A difference of less than this share of the spread is hardly one. */
const SLIGHT = 0.25;

function meanOf(endings: readonly Ending[]): Ending {
  const mean = (part: keyof Ending): number => sum(endings.map((ending) => ending[part])) / endings.length;
  return { worth: mean('worth'), lost: mean('lost'), inflicted: mean('inflicted') };
}

const tenths = (value: number): number => Math.round(value * 10);
const figure = (value: number): string => `${tenths(value) / 10}`.replace('-', '−');
const balanceOf = ({ inflicted, lost }: Ending): number => tenths(inflicted) - tenths(lost);

/** Morale can be rallied. */
const priceOf = ({ lost }: Ending): string =>
  tenths(lost) < 0 ? `with ${figure(-lost)} regained` : `for ${tenths(lost) === 0 ? 'none' : figure(lost)} lost`;

function otherWords({ course }: Played, { course: { who, words } }: Played): string {
  if (who && who !== course.who) return `${who} ${words}`;
  return words === course.words ? `another way of ${words}` : words;
}

/** The two are compared on the samples that both played. `measure` is what losses are counted in. */
export function findingOf(chosen: Played, rival: Played, spread: number, measure = 'men'): string {
  const trials = Math.min(chosen.endings.length, rival.endings.length);
  const [ours, theirs] = [meanOf(chosen.endings.slice(0, trials)), meanOf(rival.endings.slice(0, trials))];
  const { scope, words } = chosen.course;
  const [one, other] = [scope ? words : 'this', otherWords(chosen, rival)];
  const opening = `${scope ? `For ${scope}: in` : 'In'} ${trials} trials`;
  const edge = (ours.worth - theirs.worth) / spread;
  if (edge <= -SLIGHT) return `${opening} ${other} did better, but not surely enough to be preferred to ${one}`;
  if (edge < SLIGHT) return `${opening} there was little to choose between ${one} and ${other}`;
  if (balanceOf(ours) <= balanceOf(theirs))
    return `${opening} ${one} did better than ${other} on position or points, not on losses`;
  const toll = `${figure(ours.inflicted)} ${measure === 'men' && tenths(ours.inflicted) === 10 ? 'man' : measure}`;
  // The losses are both armies', and not those of the one order.
  const [span, instead] = scope ? [one, other] : ['the turn after this', `after ${other}`];
  return `${opening} ${span} cost the enemy ${toll} ${priceOf(ours)}; ${instead}, ${figure(theirs.inflicted)} ${priceOf(theirs)}`;
}
