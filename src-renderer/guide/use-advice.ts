import { useEffect, useState } from 'react';
import { showError } from '../app-state';
import { previewOf } from '../screens/battle/use-preview';
import { adviceFor } from './coaching';
import type { Advice, Lesson, Moment } from './lesson';

/**
 * `moment` is null while it is not the pupil's move. Within one decision the last advice stands until the next has
 * come, so that the card does not flicker, and is meanwhile `stale`.
 */
export function useAdvice(
  battle: number,
  lesson: Lesson,
  moment: Moment | null,
): { advice: Advice | null; stale: boolean } {
  const [given, setGiven] = useState<{ moment: Moment; advice: Advice | null }>();
  useEffect(() => {
    if (!moment) return;
    let wanted = true;
    adviceFor(lesson, moment, (gesture) => (wanted ? previewOf(battle, gesture) : Promise.resolve(null))).then(
      (advice) => wanted && setGiven({ moment, advice }),
      (error: unknown) => wanted && showError(error),
    );
    return () => void (wanted = false);
  }, [battle, lesson, moment]);
  return { advice: given && given.moment.view === moment?.view ? given.advice : null, stale: given?.moment !== moment };
}
