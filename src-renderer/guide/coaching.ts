// What the coach says, worked out from a lesson and the battle. There is no screen in this.
import type { Preview, Typed, Verdict } from '@shared/protocol/battle';
import type { Setup } from '@shared/scenario/scenario';
import type { Advice, Lesson, Meeting, Moment, Note, Step, Topic } from './lesson';
import { prizeOf, SCORE } from './steps';
import { PUPIL } from './terms';

export interface Covered {
  name: string;
  rule: string;
  meeting: Meeting | undefined;
}

/** Every lesson teaches it, as its second turn opens. */
const SCORING: Topic = {
  name: 'The score',
  rule: 'T4.3',
  met({ setup, view, log }) {
    const opening = log.find(({ turn }) => turn > 1);
    const text = `Be the only side in the circle, and ${prizeOf(setup).name} is yours, even if you leave, until the enemy takes it back. Hold it when turn ${setup.turns} ends to win. Or break him sooner: the top right shows how near each side is to giving up.`;
    return opening && (view.verdict ? { line: opening.line } : { line: opening.line, note: { text, mark: SCORE } });
  },
};

export const coveredIn = (lesson: Lesson, moment: Moment): Covered[] =>
  [...lesson.topics, SCORING].map((topic) => ({ name: topic.name, rule: topic.rule, meeting: topic.met(moment) }));

const OPENING = 'Your orders';

/** The explanations that are due, in the order in which things happened. */
export function unreadIn(
  lesson: Lesson,
  covered: readonly Covered[],
  read: readonly string[],
): (Note & { name: string; rule: string })[] {
  const notes = covered
    .flatMap(({ name, rule, meeting }) => (meeting?.note ? [{ name, rule, line: meeting.line, ...meeting.note }] : []))
    .sort((a, b) => a.line - b.line);
  return [{ name: OPENING, rule: 'T4.2', ...lesson.opening }, ...notes].filter(({ name }) => !read.includes(name));
}

/** The lesson's best advice that the rules allow. */
export async function adviceFor(
  lesson: Lesson,
  moment: Moment,
  previewOf: (gesture: Typed) => Promise<Preview | null>,
): Promise<Advice | null> {
  for (const advice of lesson.advise(moment)) {
    const preview = await previewOf(advice.gesture);
    if (preview && (advice.worthwhile ? advice.worthwhile(preview) : preview.action)) return advice;
  }
  return null;
}

const OWN_ORDER: Step = { say: 'Finish the order you have begun, or press Cancel.', mark: { control: 'Cancel' } };

/** `inHand` is the name of his tool. */
export function stepOf({ first, steps }: Advice, inHand: string): Step {
  if (first) return inHand === 'idle' ? first : OWN_ORDER;
  return steps[inHand] ?? OWN_ORDER;
}

/** T4.2, T4.3 */
function whyItEnded(setup: Setup, { winner, by }: Verdict): string {
  if (!winner || by === 'concession') return '';
  if (by === 'break')
    return winner === PUPIL ? 'The enemy has lost too much to go on.' : 'You have lost too much to go on.';
  const { name } = prizeOf(setup);
  return winner === PUPIL ? `You took ${name}, and the enemy did not take it back.` : `The enemy still holds ${name}.`;
}

export function summingUp(
  lesson: Lesson,
  setup: Setup,
  verdict: Verdict,
  covered: readonly Covered[],
): { title: string; text: string } {
  const missed = covered.flatMap(({ name, rule, meeting }) => (meeting ? [] : `${name.toLowerCase()} (${rule})`));
  const left = missed.length > 0 ? `Still to meet: ${missed.join(', ')}.` : '';
  const title = verdict.winner === PUPIL ? 'You have won' : verdict.winner ? 'You have lost' : 'A draw';
  return { title, text: [whyItEnded(setup, verdict), lesson.moral, left].filter(Boolean).join(' ') };
}
