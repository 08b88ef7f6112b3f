// G4: the General plays his best courses forward on sampled copies of the battle, and takes the one that does best.
import type { Types } from '@main/engine/system';
import { least, nth, upTo } from '@shared/lists';
import type { Setup } from '@shared/scenario/scenario';
import { midSentence } from '@shared/wording';
import type { Mind } from '../mind';
import { gainsOf, type Tried } from './evidence';
import { findingOf } from './findings';
import type { Course, Deliberation, Searchable } from './foresight';
import { trialOf, type Ending } from './trial';

/** One sample says nothing of how much is luck. */
const FEWEST_SAMPLES = 2;

/** The share of the work after which only half the rivals are left in, and again only half of those. */
const STAGE = 0.35;

type Played = Tried & { endings: Ending[] };

/** Each round plays every course still in on one more sample. A round that the budget cuts short is not counted. */
function tryCourses<T extends Types>(
  module: Searchable<T>,
  setup: Setup,
  view: T['view'],
  deliberation: Deliberation<T>,
  { seed, work }: { seed: string; work: number },
): Played[] {
  const { courses, spread } = deliberation;
  const tried = courses.map(({ prior = 0 }): Played => ({ prior, results: [], endings: [] }));
  const budget = { left: work };
  let rivals = upTo(courses.length).slice(1);
  for (let sample = 0, lastRound = 0; budget.left > lastRound; sample++) {
    const before = budget.left;
    const trial = trialOf(module, setup, view, { seed, sample, budget });
    const playing = [0, ...rivals];
    const endings: Ending[] = [];
    for (const n of playing) {
      const ending = trial(nth(courses, n), (state, actions) => deliberation.until(state, actions));
      if (ending === null) return tried;
      endings.push(ending);
    }
    endings.forEach((ending, place) => {
      const played = nth(tried, nth(playing, place));
      played.endings.push(ending);
      played.results.push(ending.worth);
    });
    if (sample + 1 >= FEWEST_SAMPLES) {
      const gains = gainsOf(tried, spread);
      const kept = Math.ceil((courses.length - 1) / 2 ** Math.floor((1 - budget.left / work) / STAGE));
      rivals = rivals.sort((a, b) => nth(gains, b) - nth(gains, a)).slice(0, kept);
    }
    lastRound = ((before - budget.left) * (rivals.length + 1)) / playing.length;
  }
  return tried;
}

/** G1: the work is a count of actions, and the dice come from his own stream, so the same view gives the same answer. */
export function search<T extends Types>(
  module: Searchable<T>,
  setup: Setup,
  view: T['view'],
  mind: Mind,
  effort: number,
): Course<T> {
  const deliberation = module.foresight.deliberate(setup, view, mind);
  const { courses, work, spread } = deliberation;
  if (courses.length === 1) return nth(courses, 0);
  const seed = [...mind.stream, nth(view.pending, 0).id].join();
  const tried = tryCourses(module, setup, view, deliberation, { seed, work: work * effort });
  if (nth(tried, 0).results.length < FEWEST_SAMPLES) return nth(courses, 0);
  const gains = gainsOf(tried, spread);
  const bestOf = (numbers: number[]): number => least(numbers, (n) => -nth(gains, n)) ?? 0;
  const best = bestOf(upTo(courses.length));
  const second = bestOf(upTo(courses.length).filter((n) => n !== best));
  const course = nth(courses, best);
  if (!course.mind.reason) return course;
  // G3: the look-ahead is part of the full reason, and never of the harmless one.
  const played = (n: number): { course: Course<T>; endings: Ending[] } => ({
    course: nth(courses, n),
    endings: nth(tried, n).endings,
  });
  const foreseen = midSentence(findingOf(played(best), played(second), spread, module.foresight.lossesIn));
  const reason = { ...course.mind.reason, foreseen, overturned: best !== 0 };
  return { ...course, mind: { ...course.mind, reason } };
}
