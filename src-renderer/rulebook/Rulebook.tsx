import { useCallback, useEffect, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { clamp } from '@shared/geometry/point';
import { nth } from '@shared/lists';
import { counted } from '@shared/wording';
import { closeHelp } from '../app-state';
import { Dialog } from '../ui/Dialog';
import { passageNumbered, shelvedFor, type Book, type Passage } from './books';
import { findingId, Findings } from './Findings';
import { useInPlay } from './in-play';
import { Legend, Pages } from './Pages';
import './rulebook.css';
import { matchesIn, search, type Finding } from './search';

const MOST_FINDINGS = 40;
const STEPS: Record<string, number | undefined> = { ArrowDown: 1, ArrowUp: -1 };
const PAGES: Record<string, number | undefined> = { PageDown: 0.85, PageUp: -0.85 };

/** Lights the terms wherever they stand in the book, without touching its text. Returns what puts them out. */
function highlight(article: HTMLElement, terms: readonly string[]): () => void {
  const lit = new Highlight();
  const texts = document.createTreeWalker(article, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    for (const { from, to } of matchesIn(node.textContent ?? '', terms)) {
      lit.add(new StaticRange({ startContainer: node, startOffset: from, endContainer: node, endOffset: to }));
    }
  }
  CSS.highlights.set('found', lit);
  return () => void CSS.highlights.delete('found');
}

function Contents({
  books,
  open,
  onTurn,
}: {
  books: readonly Book[];
  open: Book;
  onTurn: (to: Passage) => void;
}): ReactNode {
  return (
    <nav aria-label="Chapters">
      {books.map((book) => (
        <section key={book.id}>
          <h3>
            <button type="button" aria-expanded={book === open} onClick={() => onTurn(nth(book.passages, 0))}>
              {book.name}
            </button>
          </h3>
          {book === open &&
            book.passages
              .filter(({ kind }) => kind === 'chapter')
              .map((chapter) => (
                <button key={chapter.id} type="button" onClick={() => onTurn(chapter)}>
                  {chapter.heading}
                </button>
              ))}
        </section>
      ))}
    </nav>
  );
}

function Reader({ rule }: { rule: string | null }): ReactNode {
  const system = useInPlay((inPlay) => inPlay.system);
  const books = useMemo(() => shelvedFor(system), [system]);
  // A new object each time, so that turning to the same passage again scrolls back to it.
  const [place, setPlace] = useState({ passage: passageNumbered(rule) });
  const [{ query, findings }, setSearch] = useState<{ query: string; findings: Finding[] }>({
    query: '',
    findings: [],
  });
  const { passage } = place;
  const book = books.find(({ id }) => id === passage?.book) ?? nth(books, 0);
  const listed = findings.slice(0, MOST_FINDINGS);
  const chosen = listed.find((finding) => finding.passage === passage);
  const searching = query.trim() !== '';
  const box = useRef<HTMLInputElement>(null);
  const article = useRef<HTMLElement>(null);
  const turnTo = useCallback((to: Passage) => setPlace({ passage: to }), []);
  const follow = useCallback((to: Passage) => {
    setPlace({ passage: to });
    // The link itself may go, with its book.
    article.current?.focus();
  }, []);

  useEffect(() => box.current?.focus(), []);
  useEffect(() => {
    article.current?.querySelector(`[data-passage="${place.passage?.id ?? ''}"]`)?.scrollIntoView();
  }, [place]);
  useEffect(() => (article.current && chosen ? highlight(article.current, chosen.terms) : undefined), [chosen]);

  function look(text: string): void {
    const found = search(text, system);
    setSearch({ query: text, findings: found });
    if (found[0]) turnTo(found[0].passage);
  }

  function onBoxKey(event: KeyboardEvent): void {
    const [step, pages] = [STEPS[event.key], PAGES[event.key]];
    const page = article.current;
    if (step && listed.length > 0)
      turnTo(nth(listed, clamp((chosen ? listed.indexOf(chosen) : -1) + step, 0, listed.length - 1)).passage);
    else if (step) page?.scrollBy(0, step * 60);
    else if (pages) page?.scrollBy(0, pages * page.clientHeight);
    else if (event.key === 'Enter') page?.focus();
    else return;
    event.preventDefault();
  }

  function onKey(event: KeyboardEvent): void {
    const wanted =
      event.ctrlKey || event.metaKey ? event.key === 'f' : event.key === '/' && event.target !== box.current;
    if (!wanted) return;
    event.preventDefault();
    box.current?.focus();
    box.current?.select();
  }

  return (
    <div className="rulebook" onKeyDown={onKey}>
      <aside>
        <input
          ref={box}
          type="text"
          role="combobox"
          aria-label="Search the rules"
          aria-expanded={searching}
          aria-controls="rulebook-findings"
          aria-activedescendant={chosen && findingId(chosen.passage)}
          placeholder="Search: a word, or a rule’s number"
          maxLength={100}
          spellCheck={false}
          value={query}
          onChange={({ target }) => look(target.value)}
          onKeyDown={onBoxKey}
        />
        <small aria-live="polite">
          {searching &&
            (findings.length > 0 ? `${counted(findings.length, 'passage')} found` : 'Nothing found. Try fewer words.')}
          {findings.length > MOST_FINDINGS && `; the best ${MOST_FINDINGS}`}
          {findings.length > 1 && '. ↑ ↓ to step through'}
        </small>
        {searching ? (
          <Findings findings={listed} shown={passage} onShow={turnTo} />
        ) : (
          <Contents books={books} open={book} onTurn={turnTo} />
        )}
      </aside>
      <article ref={article} className="prose" tabIndex={0} aria-label={book.name}>
        <Pages book={book} cited={passage} onTurn={follow} />
      </article>
      <Legend />
    </div>
  );
}

export function Rulebook({ rule }: { rule: string | null }): ReactNode {
  return (
    <Dialog title="The rules" widthRem={80} onClose={closeHelp}>
      <Reader key={rule} rule={rule} />
    </Dialog>
  );
}
