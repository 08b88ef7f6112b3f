// G2, G3: the colonel writes his orders for the turn.
import { preferred } from '@main/opponent/choice';
import { explain, noteCharge, type Mind } from '@main/opponent/mind';
import { nth } from '@shared/lists';
import type { Sheet } from '@shared/systems/colors/orders';
import { isSkirmishing } from '@shared/systems/colors/units';
import { companiesOf, isEngaged } from '../board';
import { blankSheet, rehearse } from '../sheet/desk';
import { adjustmentsTo } from './adjusting';
import { serveGun, skirmish, skirmishersOf, type Detail } from './detachments';
import { manoeuvresOf } from './manoeuvres';
import { commandsOf, type Outlook } from './outlook';
import { aimsOf } from './plan';
import { sound } from './sound';
import { worthOf } from './worth';

/** For each of a command's men: how much a whim may sway it, and the worst that a novice's choice may cost. */
const TASTE = 0.01;
const BLUNDER = 0.3;

export function writeOrders(outlook: Outlook, mind: Mind): Sheet {
  const { board, side } = outlook;
  const screens = commandsOf(outlook).flatMap((command) => skirmishersOf(outlook, command) ?? []);
  const commands = commandsOf(
    outlook,
    screens.map(({ id }) => id),
  );
  const aims = aimsOf(outlook, commands, mind);
  const chosen = commands.map((command, n) => {
    const aim = nth(aims, n);
    const manoeuvres = manoeuvresOf(board, command, aim, mind.plan?.scheme ?? 'centre');
    const order = preferred(
      mind,
      manoeuvres,
      (each) => worthOf(outlook, command, aim, each, mind),
      TASTE * command.men,
      BLUNDER * command.men,
    );
    return { command, ...nth(order, 0) };
  });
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
  const after = rehearse(outlook, sheet).board;
  const advancing = aims.some(({ duty }) => duty === 'take' || duty === 'engage');
  const details = companiesOf(board, side).flatMap((company): Detail | never[] => {
    if (isEngaged(board, company) || company.post) return [];
    if (company.arm === 'gun') return serveGun(board, after, company, advancing) ?? [];
    return (isSkirmishing(company) || screens.includes(company) ? skirmish(board, after, company) : null) ?? [];
  });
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
