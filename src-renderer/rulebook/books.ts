// The rulebooks, cut into passages: a book's opening, a chapter's own text, and each numbered rule.
import opponent from '../../docs/opponent.md?raw';
import campaign from '../../docs/rules/campaign.md?raw';
import common from '../../docs/rules/common.md?raw';
import { FACES } from '../systems/registry';

export interface Passage {
  id: string;
  book: string;
  /** That of its rule or chapter, if it has one. */
  number: string | null;
  /** The chapter that it is in; or the book's title, for its opening. */
  heading: string;
  kind: 'opening' | 'chapter' | 'rule';
  /** Markdown, without the heading. */
  text: string;
}

export interface Book {
  id: string;
  name: string;
  passages: Passage[];
}

/** Only its numbered chapters: the rest is for programmers. */
const general = [
  '# The enemy general\n\n> He follows *Wargaming World Solo* in having a posture, a temperament that the player discovers only on contact, and a flank march decided by a card. What he does with them is ours.\n\n',
  ...opponent
    .split(/^(?=## )/m)
    .filter((chapter) => /^## G\d/.test(chapter))
    .map((chapter) => chapter.replace('\n', '\n\n**R**\n')),
].join('');

function passageOf(book: string, heading: string, block: string): Omit<Passage, 'id'> {
  const rule = /^- \*\*([A-Z]\d+\.\d+)/.exec(block)?.[1];
  if (rule) return { book, heading, kind: 'rule', number: rule, text: block.slice(2).replace(/^ {2}/gm, '').trim() };
  const number = /^[A-Z]\d+(?= )/.exec(heading)?.[0] ?? null;
  const text = block.replace(/^.*/, '').trim();
  return { book, heading, kind: block.startsWith('## ') ? 'chapter' : 'opening', number, text };
}

function bookOf(id: string, name: string, markdown: string): Book {
  const passages = markdown
    .replaceAll('\r', '')
    .replace(/\[([^\]]+)\]\([^)]*\)/g, '$1')
    .split(/^(?=## )/m)
    .flatMap((chapter) => {
      const heading = /^#+ (.*)/.exec(chapter)?.[1] ?? '';
      return chapter.split(/^(?=- \*\*[A-Z]\d+\.\d)/m).map((block) => passageOf(id, heading, block));
    });
  return { id, name, passages: passages.map((passage, n) => ({ ...passage, id: `${id}/${n}` })) };
}

export const BOOKS: readonly Book[] = [
  ...FACES.map(({ id, name, rulebook }) => bookOf(id, name, rulebook)),
  bookOf('table', 'The table', common),
  bookOf('campaigns', 'Campaigns', campaign),
  bookOf('general', 'The enemy general', general),
];

export const PASSAGES = BOOKS.flatMap(({ passages }) => passages);

export const passageNumbered = (number: string | null): Passage | undefined =>
  number === null ? undefined : PASSAGES.find((passage) => passage.number === number);

/** The book of the battle in play comes first, and then the common rules that go with it. */
export function shelvedFor(system: string | null): readonly Book[] {
  const placeOf = ({ id }: Book): number => (id === system ? 0 : system !== null && id === 'table' ? 1 : 2);
  return BOOKS.toSorted((a, b) => placeOf(a) - placeOf(b));
}
