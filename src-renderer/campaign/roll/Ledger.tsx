// One branch of the tree, as a page of the ledger with its chart and record beside it.
import { Search } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { STATUSES, type Status } from '@shared/campaign/roll';
import { columnsOf, linesOf, listsUnits } from './columns';
import { Grid, NO_SELECTION } from './Grid';
import { LedgerHead } from './LedgerHead';
import { LedgerTools } from './LedgerTools';
import { RecordCard } from './RecordCard';
import type { Branch, Roll } from './roll';
import { searcher, sorted, type Sort } from './sifting';
import { StrengthChart } from './StrengthChart';
import { figure, statusName, USUAL_STATUSES } from './words';

interface LedgerProps {
  roll: Roll;
  branch: Branch;
  /** The undo and redo buttons. */
  children: ReactNode;
}

export function Ledger({ roll, branch, children }: LedgerProps): ReactNode {
  const [status, setStatus] = useState<Status | null>(null);
  const [search, setSearch] = useState('');
  const [sort, setSort] = useState<Sort>({ column: 'number', reversed: false });
  const [selection, setSelection] = useState(NO_SELECTION);
  const columns = useMemo(() => columnsOf(roll, branch), [roll, branch]);
  const all = useMemo(() => linesOf(roll, branch), [roll, branch]);
  const find = useMemo(() => searcher(sorted(all, columns, sort), columns), [all, columns, sort]);
  const lines = useMemo(() => find(search, status), [find, search, status]);
  const counts = useMemo(
    () => new Map([...Map.groupBy(all, ({ man }) => man?.status)].map(([key, { length }]) => [key, length])),
    [all],
  );
  const chosen = lines.filter(({ id }) => selection.ids.has(id));
  const atCursor = lines.find(({ id }) => id === selection.cursor);
  const ofUnits = listsUnits(roll, branch);
  const filters = STATUSES.filter((each) => each === status || counts.has(each) || USUAL_STATUSES.includes(each));
  const finding = ofUnits ? 'Find a unit' : 'Find a man';
  return (
    <>
      <main
        className="paper roll-ledger"
        data-crowded={columns.some(({ id }) => id === 'place' || id === 'unit')}
        data-dated={all.some(({ man }) => man?.returns)}
      >
        <LedgerHead roll={roll} branch={branch} counts={counts} />
        <div className="roll-filters">
          <div role="group" aria-label="Show">
            {[null, ...filters].map((each) => (
              <button key={each} type="button" aria-pressed={each === status} onClick={() => setStatus(each)}>
                {each ? statusName(each) : `All ${figure(all.length)}`}
              </button>
            ))}
          </div>
          <small role="status">
            {chosen.length > 1
              ? `${figure(chosen.length)} chosen`
              : lines.length < all.length && `${figure(lines.length)} of ${figure(all.length)}`}
          </small>
          <label className="row">
            <Search />
            <input
              type="search"
              aria-label={finding}
              placeholder={finding}
              value={search}
              onChange={({ target }) => setSearch(target.value)}
            />
          </label>
        </div>
        <Grid
          label={`Roll of ${branch.name}`}
          editable={roll.editable}
          empty={
            all.length > 0
              ? 'No one on this roll answers to that.'
              : `This roll is empty. ${branch.parent ? 'Add men to it.' : 'Begin by adding a unit.'}`
          }
          {...{ lines, columns, sort, selection }}
          onSort={setSort}
          onSelect={setSelection}
        />
        <footer className="row">
          {roll.editable ? (
            <LedgerTools roll={roll} branch={branch} chosen={chosen} />
          ) : (
            <small>The computer keeps this roll. You may read it.</small>
          )}
          <span className="row push">{children}</span>
        </footer>
      </main>
      <aside>
        <StrengthChart roll={roll} />
        <RecordCard
          roll={roll}
          man={columns[selection.column]?.about === 'man' ? atCursor?.man : undefined}
          unit={atCursor?.unit ?? branch.unit}
          onClose={atCursor && (() => setSelection(NO_SELECTION))}
        />
      </aside>
    </>
  );
}
