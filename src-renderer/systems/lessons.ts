// The lesson of each rule system that has one.
import type { Lesson } from '../guide/lesson';
import { lesson as colors } from './colors/lesson';
import { lesson as frontier } from './frontier/lesson';
import { lesson as squads } from './squads/lesson';
import { lesson as willToFight } from './will-to-fight/lesson';

const LESSONS = new Map<string, Lesson>([
  ['frontier', frontier],
  ['will-to-fight', willToFight],
  ['colors', colors],
  ['squads', squads],
]);

export function lessonOf(system: string): Lesson {
  const lesson = LESSONS.get(system);
  if (!lesson) throw new Error(`There is no lesson in the rule system "${system}".`);
  return lesson;
}
