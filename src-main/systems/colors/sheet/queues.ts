// C3: from a sealed sheet to what each company is under orders to do.
import { upTo } from '@shared/lists';
import type { Side } from '@shared/protocol/side';
import { without } from '@shared/records';
import { entryOf } from '@shared/scenario/ids';
import { chargeIn, HALT, type Orders, type Row, type Sheet, type Step } from '@shared/systems/colors/orders';
import { IMPULSES } from '@shared/systems/colors/tables';
import { battalionsOf } from '../battalions';
import { companiesOf, findCompany, type Board } from '../board';
import { mostSupportOf } from '../movement/skirmishers';

export const noOrders = (): Orders => ({
  queues: {},
  fire: {},
  staff: {},
  moves: {},
  posts: {},
  supports: {},
  forming: {},
  acted: [],
  pursuing: [],
});

/** The impulses that are left, from 1. */
export const impulsesLeft = ({ impulse }: Pick<Board, 'impulse'>): number[] =>
  upTo(IMPULSES - impulse + 1).map((n) => impulse + n);

/** Whether a row has anything in the impulses that are left. */
export const isWritten = (board: Board, row: Row | undefined): boolean =>
  (row ?? []).slice(board.impulse - 1).some((cell) => cell !== null);

function queueOf(board: Board, own: Row, battalion: string | null, theirs: Row): Step[] {
  const queue: Step[] = [];
  for (const written of impulsesLeft(board)) {
    const last = queue.at(-1);
    const [cell, followed] = [own[written - 1], theirs[written - 1]];
    // C3.3: a charge is pressed to the end of the turn.
    if (last && chargeIn(last.cell)) queue.push({ ...last, written });
    else
      queue.push(
        cell || !followed ? { cell: cell ?? HALT, battalion: null, written } : { cell: followed, battalion, written },
      );
  }
  return queue;
}

/** Returns the battalions, with the companies that follow them. */
export function giveOrders(
  board: Board,
  side: Side,
  sheet: Sheet,
  orders: Orders,
  newTurn: boolean,
): Map<string, string[]> {
  Object.assign(orders, { fire: sheet.fire, staff: sheet.staff, moves: { ...orders.moves, ...sheet.moves } });
  orders.pursuing = [...new Set([...orders.pursuing, ...sheet.pursue])];
  const own = companiesOf(board, side);
  if (newTurn) {
    for (const regiment of board.regiments)
      if (regiment.side === side) regiment.split = sheet.split.includes(regiment.id);
    for (const company of own) company.reserve ||= sheet.reserves.includes(company.id);
    orders.posts = { ...sheet.posts };
  }
  for (const [id, behind] of Object.entries(sheet.supports)) {
    const company = findCompany(board, id);
    if (behind === 'join' || !company) orders.supports = without(orders.supports, id);
    else orders.supports[id] = { stands: entryOf(orders.supports, id)?.stands ?? mostSupportOf(company), behind };
  }

  const battalions = battalionsOf(board, side, Object.keys(orders.posts));
  const followed = new Map([...battalions].flatMap(([id, members]) => members.map((member) => [member, id] as const)));
  for (const company of own) {
    const row = entryOf(sheet.rows, company.id) ?? [];
    const written = isWritten(board, row);
    const battalion = followed.get(company) ?? null;
    if (written || newTurn) {
      orders.queues[company.id] = queueOf(board, row, battalion, (battalion && entryOf(sheet.rows, battalion)) || []);
    }
    // C8.1, C8.2: orders release a reserve or a garrison.
    if (written) {
      Object.assign(company, { reserve: false, post: null });
      orders.moves = without(orders.moves, company.id);
    }
    const queue = entryOf(orders.queues, company.id);
    if (queue && sheet.halt?.includes(company.id)) {
      orders.queues[company.id] = queueOf(board, [], null, []);
    } else if (queue && sheet.pause.includes(company.id)) {
      orders.queues[company.id] = [{ cell: HALT, battalion: null, written: board.impulse }, ...queue].slice(
        0,
        impulsesLeft(board).length,
      );
    }
  }
  return new Map([...battalions].map(([id, members]) => [id, members.map((member) => member.id)]));
}
