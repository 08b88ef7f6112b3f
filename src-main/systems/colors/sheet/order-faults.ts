// What is wrong with a sheet, its gaps aside.
import type { Refusal } from '@shared/protocol/battle';
import { entryOf } from '@shared/scenario/ids';
import { chargeIn, type Sheet } from '@shared/systems/colors/orders';
import { SUPPORT } from '@shared/systems/colors/tables';
import { battalionOf, isSkirmishing, type Company } from '@shared/systems/colors/units';
import type { Fault } from '@shared/systems/colors/view';
import { companiesOf, findCompany, scratchOf } from '../board';
import { checkFreeMove, checkPost, checkReserves } from '../duties';
import { bodiesOf } from '../movement/obeying';
import { rehearse, type Desk, type Rehearsal } from './desk';
import { checkAddressee, checkCell, checkOrder, checkPause, checkPursuit, checkTarget, refused } from './legality';
import { isWritten } from './queues';

const NOT_YOURS = refused('no-such-unit', 'C3.1', 'You have no such company, battalion or officer on the table.');
const TURN_ONLY = refused('sealed', 'C2.1', 'That is written only as a turn begins.');
const PRESSED = refused('charge', 'C3.3', 'A charge is pressed to the end of the turn, so no order can follow it.');

/** What can be told without playing the sheet out. */
function faultsOnItsFace(desk: Desk, sheet: Sheet): Fault[] {
  const { side, newTurn } = desk;
  const board = scratchOf(desk.board);
  const faults: Fault[] = [];
  const note = (to: string, refusal: Refusal | null, impulse: number | null = null): void => {
    if (refusal) faults.push({ to, impulse, refusal });
  };
  const each = (ids: readonly string[], test: (company: Company) => Refusal | null): void => {
    for (const id of ids) {
      const company = findCompany(board, id);
      note(id, company?.side === side ? test(company) : NOT_YOURS);
    }
  };

  const regiments = board.regiments.filter((regiment) => regiment.side === side);
  for (const id of sheet.split) note(id, regiments.some((regiment) => regiment.id === id) ? null : NOT_YOURS);
  for (const { id, split } of regiments) note(id, newTurn || split === sheet.split.includes(id) ? null : TURN_ONLY);
  each(sheet.reserves, (company) => {
    const ordered = isWritten(board, entryOf(sheet.rows, company.id));
    const refusal = !newTurn
      ? TURN_ONLY
      : ordered
        ? refused('reserve', 'C8.1', 'A reserve has no orders until it is released.')
        : checkReserves(board, company);
    company.reserve ||= refusal === null;
    return refusal;
  });
  each(Object.keys(sheet.posts), (company) =>
    newTurn ? checkPost(board, company, entryOf(sheet.posts, company.id) ?? company.at) : TURN_ONLY,
  );
  each(Object.keys(sheet.moves), (company) =>
    checkFreeMove(board, company, entryOf(sheet.moves, company.id) ?? company),
  );
  each(Object.keys(sheet.supports), (company) => {
    const behind = entryOf(sheet.supports, company.id) ?? 'join';
    if (!isSkirmishing(company)) return refused('support', 'C7.1', `${company.name} is not skirmishing.`);
    const fits = behind === 'join' || (behind >= SUPPORT.nearest && behind <= SUPPORT.farthest);
    return fits ? null : refused('support', 'C7.1', 'A skirmish reserve stands 10″ to 30″ behind its line.');
  });
  each(sheet.pause, (company) => checkPause(desk, company));
  each(sheet.halt ?? [], (company) => checkPause(desk, company, true));
  each(sheet.pursue, ({ id }) => checkPursuit(board, id));
  each(Object.keys(sheet.fire), () => null);
  const arrived = regiments.filter(({ arrives }) => !arrives).map(({ id }) => id);
  for (const [id, errand] of Object.entries(sheet.staff)) {
    const his = board.officers.some(
      (officer) => officer.id === id && officer.status === 'present' && arrived.includes(officer.regiment),
    );
    note(id, his && (!('company' in errand) || findCompany(board, errand.company)?.side === side) ? null : NOT_YOURS);
  }

  const battalions = companiesOf(board, side).map((company) =>
    battalionOf(company, sheet.split.includes(company.regiment)),
  );
  for (const [id, row] of Object.entries(sheet.rows)) {
    if (!isWritten(board, row)) continue;
    if (battalions.includes(id)) note(id, newTurn ? null : TURN_ONLY);
    else each([id], (company) => checkAddressee(desk, company));
    const charges = row.findIndex((cell, n) => n >= board.impulse - 1 && chargeIn(cell));
    row.forEach((cell, n) => {
      if (cell && n >= board.impulse - 1)
        note(id, checkCell(cell) ?? (charges >= 0 && n > charges && !chargeIn(cell) ? PRESSED : null), n + 1);
    });
  }
  return faults;
}

/** A sheet, played out. */
export interface Trial {
  sheet: Sheet;
  faults: Fault[];
  rehearsal: Rehearsal;
}

export function faultsOfOrders(desk: Desk, sheet: Sheet): Trial {
  const faults = faultsOnItsFace(desk, sheet);
  const rehearsal = rehearse(desk, sheet, {
    before(board, orders) {
      for (const { step, companies } of bodiesOf(board, desk.side, orders)) {
        const to = step.battalion ?? companies[0]?.id ?? null;
        // Between impulses, orders that were sealed earlier stand, whatever has happened since.
        if (!desk.newTurn && !isWritten(desk.board, entryOf(sheet.rows, to ?? ''))) continue;
        const charge = chargeIn(step.cell);
        if (
          charge &&
          (companies.some(({ charged }) => charged === board.turn) || faults.some((fault) => fault.to === to))
        )
          continue;
        const refusals = companies.flatMap((company) =>
          step.cell.map((order) => checkOrder(board, company, order, step.battalion !== null)),
        );
        const refusal =
          refusals.find((each) => each !== null) ?? (charge ? checkTarget(board, companies, charge.target) : null);
        if (refusal) faults.push({ to, impulse: step.written, refusal });
      }
    },
  });
  return { sheet, faults, rehearsal };
}
