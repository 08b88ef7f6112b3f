// The head of a page of the ledger: whose roll it is, its tally, and a unit's particulars.
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { dayText } from '@shared/campaign/days';
import { labelOf, templateOf, unitKindOf } from '@shared/campaign/establishment';
import { hindranceOf } from '@shared/campaign/line-up';
import { titled } from '@shared/campaign/ranks';
import type { Status, Unit } from '@shared/campaign/roll';
import { counted } from '@shared/wording';
import { Button } from '../../ui/Button';
import { listsUnits } from './columns';
import { leaderOf, servingUnits, type Branch, type Roll } from './roll';
import { figure, FULL_EXPERIENCE, tallyOf } from './words';

/** On a narrow page, a longer name is the whole heading. */
const SHORT_NAME = 22;

function subtitleOf(roll: Roll, branch: Branch): string {
  const { book, force } = roll;
  if (!branch.parent)
    return `${templateOf(book.establishment, force).name}, ${counted(servingUnits(force).length, 'unit')}, ${dayText(force.date)}`;
  const leader = leaderOf(roll, branch);
  return leader ? `${branch.parent.name}, ${titled(leader)} commanding` : branch.parent.name;
}

function UnitParticulars({ roll: { book, force, line, editable, edit }, unit }: { roll: Roll; unit: Unit }): ReactNode {
  const kind = unitKindOf(book.establishment, unit);
  const { spare = [], acting = [] } = line.units[unit.id] ?? {};
  const staff = line.commands[unit.command ?? ''];
  const lacksLeaders =
    [line.units[unit.id], staff].some((places) => places?.vacant.length) || (kind.command !== null && !staff);
  const hindrance = hindranceOf(book.establishment, force, line, unit);
  const particulars = [
    ['Troops', kind.name],
    ...kind.ratings.map((rating) => [rating.label, labelOf(rating, unit.ratings[rating.id])]),
    ['Experience', `${unit.experience} of ${FULL_EXPERIENCE}`],
    ['Replacements', spare.length > 0 ? figure(spare.length) : ''],
    ['Acting', acting.map(titled).join(', ')],
    ['Honours', unit.honours.join(', ')],
  ];
  return (
    <>
      <dl className="particulars">
        {particulars.map(
          ([term, value]) =>
            value && (
              <div key={term}>
                <dt>{term}</dt>
                <dd title={value}>{value}</dd>
              </div>
            ),
        )}
      </dl>
      {hindrance && (
        <p className="hindrance row">
          <TriangleAlert /> It cannot march. {hindrance}
          {editable && lacksLeaders && (
            <Button small label="Appoint leaders" onPress={() => void edit({ type: 'appoint-leaders' })} />
          )}
        </p>
      )}
    </>
  );
}

interface LedgerHeadProps {
  roll: Roll;
  branch: Branch;
  counts: ReadonlyMap<Status | undefined, number>;
}

export function LedgerHead({ roll, branch, counts }: LedgerHeadProps): ReactNode {
  const tally = listsUnits(roll, branch)
    ? [
        { label: 'Units', count: servingUnits(roll.force).length },
        { label: 'Led', count: counts.get('present') ?? 0 },
      ]
    : tallyOf(counts);
  return (
    <>
      <header>
        <div>
          <h2 title={branch.name} data-long={branch.name.length > SHORT_NAME}>
            <span>Muster Roll of </span>
            {branch.name}
          </h2>
          <i className="serif">{subtitleOf(roll, branch)}</i>
        </div>
        <ul className="roll-tally" aria-label="Tally">
          {tally.map(({ label, count }) => (
            <li key={label}>
              <b>{figure(count)}</b> <small>{label}</small>
            </li>
          ))}
        </ul>
      </header>
      {branch.unit && <UnitParticulars roll={roll} unit={branch.unit} />}
    </>
  );
}
