import { goTo, showError } from '../app-state';
import { ask } from '../main-process';
import { playersOf, type LessonTerms } from './terms';

let beginning = false;

/** There is nothing to set up, so it goes straight to the table. A double click begins one battle. */
export function beginLesson(lesson: LessonTerms): void {
  if (beginning) return;
  beginning = true;
  const terms = { players: playersOf(lesson), openTable: false };
  const source = { kind: 'built-in', id: lesson.scenario } as const;
  ask({ type: 'battle.create', source, terms, switches: {}, seed: lesson.seed })
    .then((battle) => goTo({ name: 'battle', battle }), showError)
    .finally(() => (beginning = false));
}
