import { memo, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { BattleView, LogEntry } from '@shared/protocol/battle';
import type { Setup } from '@shared/scenario/scenario';
import type { LogLine } from '../../systems/face';
import { generalsEntries, MANNERS } from '../../systems/general';
import { faceOf } from '../../systems/registry';
import { Die } from '../../ui/Die';
import { RuleLink, Sums } from '../../ui/Sums';

type OnFind = (found: NonNullable<LogLine['find']>) => void;

interface EntriesProps {
  setup: Setup;
  view: BattleView;
  log: readonly LogEntry[];
  onFind?: OnFind;
}

/** Only so many lines are drawn at first, so that a long battle is as quick as a short one. */
const PAGE = 60;

function Dice({ dice = [], upshot }: Pick<LogLine, 'dice' | 'upshot'>): ReactNode {
  return (
    <span className="dice">
      {dice.map(({ rolled, caption }, group) => {
        const shown = rolled.map((die, index) => <Die key={`${group}/${index}`} {...die} />);
        return caption ? (
          <span key={group} className="matched">
            {shown}
            <b>{caption}</b>
          </span>
        ) : (
          shown
        );
      })}
      {upshot && <b>{upshot}</b>}
    </span>
  );
}

function bringIntoView(working: HTMLElement | null): void {
  working?.parentElement?.scrollIntoView({ block: 'nearest' });
}

function Line({ line, onFind }: { line: LogLine; onFind?: OnFind }): ReactNode {
  const [open, setOpen] = useState(false);
  const { subject, text, detail, dice = [], upshot, sums, parts, rule, find = [] } = line;
  if (line.silent) return null;
  if (line.heading) return <li className={line.quiet ? 'entry heading quiet' : 'entry heading'}>{text}</li>;
  const rolled = dice.flatMap((group) => group.rolled).length;
  const beside = rolled > 0 && rolled <= 2 && upshot === undefined;
  return (
    <li className={line.quiet ? 'entry quiet' : 'entry'}>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary tabIndex={-1} onMouseDown={(event) => event.preventDefault()}>
          <span className="row">
            {beside && <Dice dice={dice} />}
            <span>
              {subject && <b>{subject}</b>} {text}
              {detail && <small>{detail}</small>}
            </span>
          </span>
          {rolled > 0 && !beside && <Dice dice={dice} upshot={upshot} />}
        </summary>
        {open && (
          <div ref={bringIntoView} className="working">
            {parts && (
              <ol>
                {parts.map((part, index) => (
                  <Line key={index} line={part} onFind={onFind} />
                ))}
              </ol>
            )}
            {sums && <Sums sums={sums} />}
            <div className="between">
              <span>
                Rule <RuleLink rule={rule ?? 'T4.1'} />
              </span>
              {onFind && find.length > 0 && (
                <button type="button" className="link" onClick={() => onFind(find)}>
                  Find on the table
                </button>
              )}
            </div>
          </div>
        )}
      </details>
    </li>
  );
}

/** An entry's words never change, so it is described once. */
const Entry = memo(
  function Entry({ entry, setup, view, onFind }: Omit<EntriesProps, 'log'> & { entry: LogEntry }): ReactNode {
    return <Line line={faceOf(setup.system).describe(entry.event, setup, view, entry.turn)} onFind={onFind} />;
  },
  (before, after) => before.entry === after.entry,
);

function stepLine(event: KeyboardEvent): void {
  if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
  event.preventDefault();
  const lines = [...event.currentTarget.querySelectorAll('summary')];
  const at = lines.findLastIndex((line) => line.parentElement?.contains(document.activeElement));
  lines[Math.max(0, at + (event.key === 'ArrowDown' ? 1 : -1))]?.focus();
}

/** The list is one stop for Tab, and the arrow keys go through its lines. */
export function Entries({
  name,
  log,
  children,
  ...rest
}: EntriesProps & { name: string; children?: ReactNode }): ReactNode {
  return (
    <ol aria-label={name} tabIndex={0} onKeyDown={stepLine}>
      {log.map((entry) => (
        <Entry key={entry.line} entry={entry} {...rest} />
      ))}
      {children}
    </ol>
  );
}

export function Log({ log, ...rest }: EntriesProps): ReactNode {
  const [shown, setShown] = useState(PAGE);
  const temperament = generalsEntries(log, 'temperament')[0]?.event.temperament;
  return (
    <section className="log paper" aria-label="Battle log">
      <div className="between">
        <h3>Battle log</h3>
        {temperament ? (
          <small title={MANNERS[temperament]}>
            The enemy general is <b>{temperament}</b> <RuleLink rule="G2" />
          </small>
        ) : (
          <small>Newest first. Click a line to open it.</small>
        )}
      </div>
      <Entries name="Newest first" log={log.slice(-shown).reverse()} {...rest}>
        {log.length > shown && (
          <li className="entry">
            <button type="button" className="link" onClick={() => setShown(shown + 4 * PAGE)}>
              Show earlier lines
            </button>
          </li>
        )}
      </Entries>
    </section>
  );
}
