// K2.6: the boxes for each unit, in the order of the paper sheet.
import type { KeyboardEvent, ReactNode } from 'react';
import { titled } from '@shared/campaign/ranks';
import { CountBox } from '../between/Boxes';
import type { Boxes, Row, Sheet } from './sheet';
import { DEEDS, withEntry } from './words';

export interface SheetProps {
  sheet: Sheet;
  onChange: (sheet: Sheet) => void;
}

/** Enter and the arrows go down and up a column, as in a spreadsheet. */
function stepRow(event: KeyboardEvent<HTMLTableElement>): void {
  const step = { Enter: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
  const cell = event.target instanceof Element ? event.target.closest('td') : null;
  if (!step || !cell) return;
  event.preventDefault();
  const column = [...event.currentTarget.rows].flatMap(
    ({ cells }) => cells[cell.cellIndex]?.querySelector<HTMLInputElement>('input:enabled') ?? [],
  );
  column[column.findIndex((input) => cell.contains(input)) + step]?.focus();
}

/** More leaders than this share their posts, and so go by name. */
const MOST_BY_POST = 2;

function LeadersHit({ row, sheet, onChange }: SheetProps & { row: Row }): ReactNode {
  if (!row.marched) return null;
  const byName = row.leaders.length > MOST_BY_POST;
  return (
    <div className="return-line">
      {row.leaders.map(({ post, man }) => (
        <label key={man.id} title={titled(man)}>
          <input
            type="checkbox"
            aria-label={`${byName ? titled(man) : post} hit: ${row.name}`}
            checked={Object.hasOwn(sheet.named, man.id)}
            onChange={({ target }) =>
              onChange({ ...sheet, named: withEntry(sheet.named, man.id, target.checked ? null : undefined) })
            }
          />
          {byName ? titled({ ...man, name: man.name.split(' ').at(-1) ?? '' }) : post}
        </label>
      ))}
    </div>
  );
}

function EntryRow({ row, countsMen, ...props }: SheetProps & { row: Row; countsMen: boolean }): ReactNode {
  const { sheet, onChange } = props;
  const { id, name, boxes, marched, men } = row;
  const write = (changes: Partial<Boxes>): void =>
    onChange({ ...sheet, boxes: { ...sheet.boxes, [id]: { ...sheet.boxes[id], ...changes } } });
  const count = (box: 'casualties' | 'stragglers' | 'prisoners', label: string): ReactNode => (
    <td className="tick">
      {boxes && marched && (
        <CountBox
          label={`${label}: ${name}`}
          value={boxes[box]}
          wrong={row.fault !== null}
          onChange={(value) => write({ [box]: value })}
        />
      )}
    </td>
  );
  return (
    <tr className={[!boxes && 'of-command', !marched && 'stayed'].filter(Boolean).join(' ')}>
      <th scope="row">
        <span className="named">
          {name} {boxes && countsMen && <small>({men.length})</small>}
        </span>
      </th>
      <td className="tick">
        {boxes && (
          <input
            type="checkbox"
            aria-label={`Marched: ${name}`}
            disabled={men.length === 0}
            checked={marched}
            onChange={({ target }) => write({ marched: target.checked })}
          />
        )}
      </td>
      {countsMen && (
        <>
          {count('casualties', 'Casualties')}
          <td>
            <LeadersHit row={row} {...props} />
          </td>
          {count('stragglers', 'Stragglers')}
          {count('prisoners', 'Prisoners')}
        </>
      )}
      {DEEDS.map(([deed, label]) => (
        <td key={deed} className="tick">
          {boxes && marched && (
            <input
              type="checkbox"
              aria-label={`${label}: ${name}`}
              checked={boxes[deed]}
              onChange={({ target }) => write({ [deed]: target.checked })}
            />
          )}
        </td>
      ))}
    </tr>
  );
}

export function EntryTable({ rows, ...props }: SheetProps & { rows: Row[]; countsMen: boolean }): ReactNode {
  const counts = props.countsMen ? ['Casualties', 'Leaders hit', 'Stragglers', 'Prisoners'] : [];
  return (
    <table className="return-table" aria-label="Units" onKeyDown={stepRow}>
      <thead>
        <tr>
          <th>Unit</th>
          {['Marched', ...counts, ...DEEDS.map(([, label]) => label)].map((label) => (
            <th key={label} className="tick">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <EntryRow key={row.id} row={row} {...props} />
        ))}
      </tbody>
    </table>
  );
}
