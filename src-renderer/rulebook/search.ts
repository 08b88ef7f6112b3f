// Finding passages by their words or their number.
import MiniSearch, { type Query } from 'minisearch';
import { least } from '@shared/lists';
import { PASSAGES, type Passage } from './books';
import { SYNONYMS, withPhrasesAsWords } from './synonyms';

export interface Finding {
  passage: Passage;
  /** The words of the passage that matched, in lower case. */
  terms: string[];
}

/** A rule's number is one word. */
const WORD = /[a-z]\d+\.\d+|[\p{L}\d]+/giu;
const NUMBER = /^[a-z]\d+(\.\d*)?$/;
const SMALL_WORDS = new Set(
  'a an and are at can do does for how i in is it its my of on or the to what when'.split(' '),
);

/** Without its number, marks or Markdown. */
const plainOf = ({ text }: Passage): string =>
  text
    .replace(/\*\*(?:[A-Z]\d+\.\d+ )?[PRH]\*\*|^\|[-| :]+$|^> |[*_`]/gm, '')
    .replace(/(\s*\|\s*)+/g, ' · ')
    .replace(/: · /g, ': ')
    .replace(/\s+/g, ' ')
    .trim();

let index: MiniSearch<Passage> | undefined;

function indexed(): MiniSearch<Passage> {
  if (index) return index;
  index = new MiniSearch<Passage>({
    fields: ['number', 'heading', 'text'],
    extractField: (passage, field) =>
      field === 'text' ? plainOf(passage) : (passage[field as 'id' | 'number' | 'heading'] ?? ''),
    tokenize: (text) => text.match(WORD) ?? [],
    searchOptions: {
      prefix: true,
      // A number is never misspelt, and one letter makes another word of a short one.
      fuzzy: (term) => (/\d/.test(term) || term.length < 4 ? false : term.length < 6 ? 1 : 2),
      combineWith: 'AND',
      boost: { number: 10, heading: 2 },
    },
  });
  index.addAll(PASSAGES);
  return index;
}

/** A word of the hobby is whole, so "LOS" is not the start of "losses". */
function orItsLike(word: string): Query {
  const like = SYNONYMS.get(word) ?? SYNONYMS.get(word.replace(/s$/, ''));
  return like ? { combineWith: 'OR', fuzzy: false, queries: [{ prefix: false, queries: [word] }, ...like] } : word;
}

/**
 * The best first, the very phrase being best of all; but those of `system`'s book, and then the common rules, before
 * any other's. A book's opening, which only mentions things, comes last.
 */
export function search(query: string, system: string | null): Finding[] {
  const asked = query.trim().toLowerCase();
  const words = withPhrasesAsWords(asked).match(WORD) ?? [];
  const telling = words.filter((word) => !SMALL_WORDS.has(word));
  const wanted: Query = { combineWith: 'AND', queries: (telling.length > 0 ? telling : words).map(orItsLike) };
  // A word that is spelt right should not bring up others that only look like it.
  const exact = indexed().search(wanted, { fuzzy: false });
  const found = (exact.length > 0 ? exact : indexed().search(wanted))
    .flatMap(({ id, terms }) => PASSAGES.filter((passage) => passage.id === id).map((passage) => ({ passage, terms })))
    .filter(({ passage }) => passage.text !== '');
  const placeOf = ({ passage: { book, kind } }: Finding): number =>
    kind === 'opening' ? 3 : system === null || book === system ? 0 : book === 'table' ? 1 : 2;
  const phrased = new Set(
    found.filter(({ passage }) => words.length > 1 && plainOf(passage).toLowerCase().includes(asked)),
  );
  found.sort((a, b) => placeOf(a) - placeOf(b) || Number(phrased.has(b)) - Number(phrased.has(a)));
  if (!NUMBER.test(asked)) return found;

  const number = asked.replace(/\.$/, '');
  const numbered = PASSAGES.filter((passage) => `${passage.number ?? ''}.`.toLowerCase().startsWith(`${number}.`));
  return [
    ...numbered.map((passage) => ({ passage, terms: [] })),
    ...found.filter(({ passage }) => !numbered.includes(passage)),
  ];
}

/** Where each of the terms stands in a text. */
export const matchesIn = (text: string, terms: readonly string[]): { from: number; to: number }[] =>
  [...text.matchAll(WORD)]
    .filter(([word]) => terms.includes(word.toLowerCase()))
    .map(({ 0: word, index: from }) => ({ from, to: from + word.length }));

const SNIPPET = { before: 35, length: 135 };

/** The stretch of a passage that holds most of its matches. Every other piece is a match, from the second. */
export function snippetOf({ passage, terms }: Finding): string[] {
  const text = plainOf(passage);
  const matches = matchesIn(text, terms);
  const wordsFrom = (start: number): number =>
    new Set(
      matches
        .filter(({ from, to }) => from >= start && to <= start + SNIPPET.length - SNIPPET.before)
        .map(({ from, to }) => text.slice(from, to).toLowerCase()),
    ).size;
  const best = least(matches, ({ from }) => -wordsFrom(from))?.from ?? 0;
  const start = best <= SNIPPET.before ? 0 : text.indexOf(' ', best - SNIPPET.before) + 1;
  const end = `${text} `.indexOf(' ', Math.min(text.length, start + SNIPPET.length));
  const cuts = [
    start,
    ...matches.filter(({ from, to }) => from >= start && to <= end).flatMap(({ from, to }) => [from, to]),
  ];
  return cuts.map((cut, n) => {
    const last = n === cuts.length - 1;
    return `${n === 0 && start > 0 ? '… ' : ''}${text.slice(cut, cuts[n + 1] ?? end)}${last && end < text.length ? ' …' : ''}`;
  });
}
