// What is wrong with the draft. Each entry leads to where it is put right.
import { ChevronDown, ChevronUp, CircleCheck, OctagonAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { least } from '@shared/lists';
import type { Finding } from '@shared/protocol/editor-requests';
import { counted } from '@shared/wording';
import { pieceFor } from '../board/pieces';
import { CHAPTERS } from '../chapters';
import { openChapter, seek, useEditor } from '../draft';
import { isWithin } from '../field-paths';
import { barsPlay } from './checking';

const MOST_LISTED = 100;

function focusOn(field: string): void {
  const boxes = [...document.querySelectorAll<HTMLElement>('.chapter-page [data-field]')];
  const box = least(
    boxes.filter(({ dataset }) => isWithin(field, dataset.field ?? '')),
    ({ dataset }) => -(dataset.field?.length ?? 0),
  );
  box?.closest('details')?.setAttribute('open', '');
  box?.scrollIntoView({ block: 'nearest' });
  if (box?.dataset.field === field) box.querySelector<HTMLElement>('input, select, textarea')?.focus();
}

function visit(field: string): void {
  const chapter = CHAPTERS.find((each) => each.owns(field));
  if (!chapter) return;
  flushSync(() => {
    openChapter(chapter.id);
    seek(pieceFor(useEditor.getState().draft, field)?.piece.field ?? field);
  });
  focusOn(field);
}

function Entries({ findings }: { findings: Finding[] }): ReactNode {
  const entries = findings.toSorted((a, b) => Number(barsPlay(b)) - Number(barsPlay(a))).slice(0, MOST_LISTED);
  return (
    <ul>
      {entries.map(({ field, message, warning }, index) => (
        <li key={index}>
          <button type="button" onMouseDown={(event) => event.preventDefault()} onClick={() => visit(field)}>
            {warning ? <TriangleAlert className="warned" aria-label="Warning" /> : <OctagonAlert className="barred" />}
            {message}
          </button>
        </li>
      ))}
      {findings.length > entries.length && <li>And {findings.length - entries.length} more.</li>}
    </ul>
  );
}

export function Problems({ open, onToggle }: { open: boolean; onToggle: () => void }): ReactNode {
  const findings = useEditor((state) => state.findings);
  const problems = findings?.filter(barsPlay).length ?? 0;
  const warnings = (findings?.length ?? 0) - problems;
  const tally = (
    <>
      {problems > 0 ? <OctagonAlert className="barred" /> : findings && <CircleCheck className="sound" />}
      <b>{problems > 0 ? counted(problems, 'problem') : findings ? 'Ready to play' : 'Checking…'}</b>
      {warnings > 0 && <small>{counted(warnings, 'warning')}</small>}
    </>
  );
  return (
    <section className="draft-problems paper" aria-label="Problems">
      {findings?.length ? (
        <>
          <button type="button" className="tally row" aria-expanded={open} onClick={onToggle}>
            {tally}
            {open ? <ChevronDown className="push" /> : <ChevronUp className="push" />}
          </button>
          {open && <Entries findings={findings} />}
        </>
      ) : (
        <p className="tally row">{tally}</p>
      )}
    </section>
  );
}
