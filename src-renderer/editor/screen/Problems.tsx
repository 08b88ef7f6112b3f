// What is wrong with the draft. Each entry leads to where it is put right.
import { ChevronDown, ChevronUp, CircleCheck, OctagonAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '@shared/wording';
import { Button } from '../../ui/Button';
import { edit, useEditor, type Mendable } from '../draft';
import { barsPlay } from './checking';
import { visit } from './visiting';

const MOST_LISTED = 100;

function Entries({ findings }: { findings: Mendable[] }): ReactNode {
  const entries = findings.toSorted((a, b) => Number(barsPlay(b)) - Number(barsPlay(a))).slice(0, MOST_LISTED);
  return (
    <ul>
      {entries.map(({ field, message, warning, mend }, index) => (
        <li key={index}>
          <button type="button" onMouseDown={(event) => event.preventDefault()} onClick={() => visit(field)}>
            {warning ? <TriangleAlert className="warned" aria-label="Warning" /> : <OctagonAlert className="barred" />}
            {message}
          </button>
          {mend && (
            <Button
              small
              label={mend.label}
              onPress={() => edit((copy) => mend.change(useEditor.getState().draft, copy))}
            />
          )}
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
