// G2, G3: the colonel writes his orders for the turn.
import { explain, noteCharge, type Mind } from '@main/opponent/mind';
import type { ActionOf } from '@shared/systems/colors/actions';
import type { Sheet } from '@shared/systems/colors/orders';
import { isSkirmishing } from '@shared/systems/colors/units';
import { companiesOf, isEngaged } from '../board';
import { blankSheet, rehearse } from '../sheet/desk';
import { adjustmentsTo } from './adjusting';
import { firstOf, type Choices } from './choices';
import { serveGun, skirmish } from './detachments';
import type { Outlook } from './outlook';
import { sound } from './sound';

/** He looks at the table again before every impulse. */
export const sealing = (sheet: Sheet): ActionOf<'seal'> => ({ type: 'seal', sheet, through: false });

/** `chosen` has a manoeuvre for each command. */
export function writeOrders(outlook: Outlook, mind: Mind, choices: Choices, chosen = firstOf(choices)): Sheet {
  const { board, side } = outlook;
  const { screens, advancing } = choices;
  for (const { kind } of chosen) if (kind === 'charge') noteCharge(mind);
  mind.agenda = {
    madeFor: `${board.turn}`,
    owed: 0,
    uses: chosen.flatMap(({ command, range }) => (range ? [{ unit: command.id, use: `${range}` }] : [])),
  };

  const sheet = {
    ...blankSheet(outlook),
    rows: Object.fromEntries(chosen.flatMap(({ rows }) => Object.entries(rows))),
  };
  const detached = companiesOf(board, side)
    .filter((company) => company.arm === 'gun' || isSkirmishing(company) || screens.includes(company))
    .filter((company) => !isEngaged(board, company) && !company.post);
  const after = detached.length > 0 ? rehearse(outlook, sheet).board : board;
  const details = detached.flatMap(
    (company) =>
      (company.arm === 'gun' ? serveGun(board, after, company, advancing) : skirmish(board, after, company)) ?? [],
  );
  for (const { company, row } of details) sheet.rows[company.id] = row;

  const { sheet: adjusted, words } = adjustmentsTo(outlook, sheet, mind);
  const lines = [
    ...chosen.map(({ command, words: doing }) => `${command.name} ${doing}`),
    ...details.map(({ company, words: doing }) => `${company.name} ${doing}`),
    ...words,
  ];
  // C2.2: a sealed order has no part that gives nothing away.
  if (lines.length > 0) explain(mind, { text: lines.join('; ') });
  return sound(outlook, adjusted);
}
