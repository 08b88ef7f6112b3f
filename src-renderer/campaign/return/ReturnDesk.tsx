// K2.5: a return laid out, a leaf for each force.
import { useState, type ReactNode } from 'react';
import type { Engagement } from '@shared/campaign/campaign';
import { dayText } from '@shared/campaign/days';
import type { Corrections, ForceReturn, Result } from '@shared/campaign/returns';
import { nth } from '@shared/lists';
import type { OpenBook } from '@shared/protocol/campaign-requests';
import { entryOf } from '@shared/scenario/ids';
import { Balance, Tallies } from './Balance';
import { Casualties } from './Casualties';
import { Contents } from './Contents';
import { ResultOptions } from './Fields';
import { Skills, Vacancies } from './Leaders';
import { Leaves } from './Leaves';
import { playersForce } from './sheet';
import { Units } from './Units';
import { OPPOSITE, outcomeText, withEntry } from './words';

interface DeskProps {
  book: OpenBook;
  engagement: Engagement;
  returns: ForceReturn[];
  corrections: Corrections;
  /** With none, it can only be read. An accepted return takes changes to its fates and its result alone. */
  onCorrect?: (corrections: Corrections) => void;
  /** The top of the first card. */
  children: ReactNode;
}

export function ReturnDesk({ book, engagement, returns, corrections, onCorrect, children }: DeskProps): ReactNode {
  const [open, setOpen] = useState(() => playersForce(book).id);
  const { countsMen } = book.establishment;
  const returned = returns.find(({ force }) => force === open) ?? nth(returns, 0);
  const correct = onCorrect && ((changes: Partial<Corrections>) => onCorrect({ ...corrections, ...changes }));
  const whileWaiting = engagement.status === 'reported' ? correct : undefined;
  const resultOf = ({ force, result }: ForceReturn): Result => entryOf(corrections.results, force) ?? result;
  /** Turns the first force's result into this one's, and back. */
  const turned = (force: string, result: Result): Result => (force === book.forces[0]?.id ? result : OPPOSITE[result]);
  return (
    <main className="return-desk">
      <Leaves
        tabs={returns.map((each) => ({
          force: each.force,
          name: each.name,
          detail: outcomeText({ result: resultOf(each), lost: each.lost }, countsMen),
        }))}
        open={returned.force}
        onOpen={setOpen}
      >
        <header>
          <div>
            <h2>Return of {returned.name}</h2>
            <p className="caption">
              {engagement.title}, {dayText(engagement.date)}
              {!countsMen && '. Only leaders are counted.'}
            </p>
          </div>
          <Tallies returned={returned} />
        </header>
        <Casualties
          returned={returned}
          date={engagement.date}
          fates={corrections.fates}
          onFate={correct && ((man, fate) => correct({ fates: withEntry(corrections.fates, man, fate) }))}
        />
        <Units
          countsMen={countsMen}
          returned={returned}
          conduct={corrections.conduct}
          onConduct={
            whileWaiting && ((unit, deeds) => whileWaiting({ conduct: withEntry(corrections.conduct, unit, deeds) }))
          }
        />
        <Vacancies
          vacancies={returned.vacancies}
          onAppoint={
            whileWaiting &&
            ((post, man) => whileWaiting({ appointments: withEntry(corrections.appointments, post, man) }))
          }
        />
        <Skills skills={returned.skills} />
      </Leaves>
      <aside>
        <section className="return-card paper" aria-label="The return">
          {children}
          {correct && (
            <ResultOptions
              forces={book.forces}
              result={turned(returned.force, resultOf(returned))}
              onChange={(result) =>
                correct({ results: Object.fromEntries(returns.map(({ force }) => [force, turned(force, result)])) })
              }
            />
          )}
        </section>
        <Contents returned={returned} />
        <Balance returned={returned} />
        {engagement.amendments.length > 0 && (
          <section className="return-card paper" aria-label="Amendments">
            <h3>Amendments</h3>
            {engagement.amendments.map(({ date, text }, n) => (
              <div key={n}>
                <small>{dayText(date)}</small>
                <p className="return-hand">{text}</p>
              </div>
            ))}
          </section>
        )}
      </aside>
    </main>
  );
}
