// G4: what a few noisy trials say about each course.
import { nth, sum } from '@shared/lists';

/** A course's results, one for each sample that it was played on, in order. */
export interface Tried {
  prior: number;
  results: number[];
}

/** With so few trials, results that agree may do so by chance. This many more are imagined, as scattered as the spread. */
const IMAGINED = 1;

/**
 * What each course is expected to gain over the first, which was played on every sample. The mean of its differences is
 * drawn towards its prior, the more so the noisier and fewer they are: the usual normal-normal estimate.
 */
export function gainsOf(tried: readonly Tried[], spread: number): number[] {
  const first = nth(tried, 0).results;
  const differences = tried.map(({ results }) => results.map((result, sample) => result - nth(first, sample)));
  const means = differences.map((each) => sum(each) / Math.max(1, each.length));
  const others = differences.slice(1);
  const squares = sum(others.flatMap((each, n) => each.map((difference) => (difference - nth(means, n + 1)) ** 2)));
  const freedom = sum(others.map(({ length }) => Math.max(0, length - 1)));
  const noise = (squares + IMAGINED * spread ** 2) / (freedom + IMAGINED);
  return tried.map(({ prior, results: { length } }, n) => {
    const trust = (length * spread ** 2) / (length * spread ** 2 + noise);
    return n === 0 ? 0 : prior + (nth(means, n) - prior) * trust;
  });
}
