// The lessons' battles, and how each is begun. The home screen loads this, so it imports no lesson.
import type { Computer } from '@shared/protocol/players';
import type { Terms } from '@shared/protocol/requests';
import type { Setup } from '@shared/scenario/scenario';

/** The side that is taught. */
export const PUPIL = 'a';

export interface LessonTerms {
  scenario: string;
  system: string;
  /** With these dice, a pupil who follows the coach meets every topic. */
  seed: number;
  opponent: Computer;
  /** The scenario to play afterwards. */
  next: string;
}

export const EASIEST: LessonTerms = {
  scenario: 'the-salt-lick',
  system: 'squads',
  seed: 47,
  opponent: 'novice:measured',
  next: 'bushy-run',
};

export const LESSON_TERMS: readonly LessonTerms[] = [
  EASIEST,
  { scenario: 'the-traders-post', system: 'frontier', seed: 55, opponent: 'passive', next: 'first-fight' },
  { scenario: 'the-olive-grove', system: 'will-to-fight', seed: 22, opponent: 'passive', next: 'rolica' },
  { scenario: 'harpers-lane', system: 'colors', seed: 22, opponent: 'passive', next: 'the-stone-wall' },
];

export const lessonTermsOf = ({ id, system, guided }: Setup): LessonTerms | undefined =>
  LESSON_TERMS.find((lesson) => guided && lesson.scenario === id && lesson.system === system);

export const playersOf = ({ opponent }: LessonTerms): Terms['players'] => ({ a: 'human', b: opponent });

/** Undefined unless the battle is a lesson as it was designed, and from its start. Its dice may be any, as in a rematch. */
export function taughtIn(setup: Setup, { players, playedOn }: Terms): LessonTerms | undefined {
  const lesson = lessonTermsOf(setup);
  return !playedOn && players.a === 'human' && players.b === lesson?.opponent ? lesson : undefined;
}
