// G4: courses that any system can draw from its doctrine.
import { copy } from '@main/engine/copy';
import type { Types } from '@main/engine/system';
import type { Setup } from '@shared/scenario/scenario';
import type { Doctrine } from '../doctrine';
import type { Mind } from '../mind';
import type { Stance } from '../temperament';
import type { Course, Deliberation } from './foresight';

/** What doctrine would do in a stance, and go on doing. */
export function courseIn<T extends Types>(
  doctrine: Doctrine<T>,
  setup: Setup,
  view: T['view'],
  before: Mind,
  stance: Stance,
): Course<T> {
  const mind = { ...copy(before), stance };
  return { action: doctrine.choose(setup, view, mind), mind, words: stance.words };
}

/** A decision that needs no look-ahead. */
export const atOnce = <T extends Types>(course: Course<T>): Deliberation<T> => ({
  courses: [course],
  work: 0,
  until: () => true,
  spread: 0,
});
