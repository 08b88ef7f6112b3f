// A side's units, line by line: as they begin a battle, or as they end it.
import { Fragment, type ReactNode } from 'react';
import type { ReturnLine } from '../systems/face';

interface ReturnTableProps {
  lines: readonly ReturnLine[];
  columns: readonly string[];
  countsOf: (line: ReturnLine) => (string | number)[];
}

/** A line breaks between clauses, sooner than part a number from its word. */
const clausesOf = (text: string): ReactNode =>
  text.split(/(?<=[;,]) /).map((clause, n) => (
    <Fragment key={n}>
      <span className="clause">{clause}</span>{' '}
    </Fragment>
  ));

export function ReturnTable({ lines, columns, countsOf }: ReturnTableProps): ReactNode {
  const remarked = lines.some(({ state }) => state !== '');
  return (
    <table className="return">
      <thead>
        <tr>
          <td />
          {columns.map((head) => (
            <th key={head} className="count">
              {head}
            </th>
          ))}
          {remarked && <td />}
        </tr>
      </thead>
      <tbody>
        {lines.map((line, row) => (
          <tr key={row}>
            <td>
              {line.name} {line.leader && <small className="clause">{line.leader}</small>}
            </td>
            {countsOf(line).map((count, column) => (
              <td key={column} className="count">
                {count}
              </td>
            ))}
            {remarked && <td className="state">{clausesOf(line.state)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
