// What a search has found. The keyboard steps through it from the search box.
import { useEffect, useRef, type ReactNode } from 'react';
import { BOOKS, type Passage } from './books';
import { snippetOf, type Finding } from './search';

interface FindingsProps {
  findings: readonly Finding[];
  shown: Passage | undefined;
  onShow: (passage: Passage) => void;
}

export const findingId = ({ id }: Passage): string => `found-${id}`;

export function Findings({ findings, shown, onShow }: FindingsProps): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    list.current?.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
  }, [shown]);
  return (
    <ul
      ref={list}
      id="rulebook-findings"
      className="findings-list"
      role="listbox"
      aria-label="Rules found"
      tabIndex={-1}
    >
      {findings.map((finding) => {
        const { passage } = finding;
        const { id, kind, number, heading, book } = passage;
        return (
          <li
            key={id}
            id={findingId(passage)}
            role="option"
            aria-selected={passage === shown}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => onShow(passage)}
          >
            <span className="between">
              <b>{kind === 'rule' ? heading.replace(/^\S+/, number ?? '') : heading}</b>
              <small>{BOOKS.find((each) => each.id === book)?.name}</small>
            </span>
            {snippetOf(finding).map((piece, n) => (n % 2 === 1 ? <mark key={n}>{piece}</mark> : piece))}
          </li>
        );
      })}
    </ul>
  );
}
