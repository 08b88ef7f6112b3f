// Which field a misspelt one was meant to be.
import { least, nth, upTo } from '@shared/lists';

const bare = (word: string): string => word.toLowerCase().replace(/[\s_-]/g, '');

/** Letters added, dropped, changed, or swapped with the next. */
function slipsBetween(a: string, b: string): number {
  const table = upTo(a.length + 1).map((i) => upTo(b.length + 1).map((j) => i + j));
  const at = (i: number, j: number): number => nth(nth(table, i), j);
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const changed = at(i - 1, j - 1) + Number(a[i - 1] !== b[j - 1]);
      nth(table, i)[j] = Math.min(
        at(i - 1, j) + 1,
        at(i, j - 1) + 1,
        changed,
        swapped ? at(i - 2, j - 2) + 1 : Infinity,
      );
    }
  }
  return at(a.length, b.length);
}

const MOST_SLIPS = 2;

export function meantBy(given: string, words: readonly string[]): string | undefined {
  const typed = bare(given);
  const allowed = typed.length > 5 ? MOST_SLIPS : 1;
  const slipsTo = (word: string): number =>
    Math.abs(bare(word).length - typed.length) > allowed ? Infinity : slipsBetween(typed, bare(word));
  const nearest = least(words, slipsTo);
  return nearest !== undefined && slipsTo(nearest) <= allowed ? nearest : undefined;
}
