// C3.1: what a press on the palette writes, and where.
import { distance } from '@shared/geometry/point';
import type { Refusal } from '@shared/protocol/battle';
import { entryOf } from '@shared/scenario/ids';
import { MOST_IN_AN_IMPULSE, type Form, type Order, type Sheet } from '@shared/systems/colors/orders';
import { isInColumn, isOnField } from '@shared/systems/colors/units';
import type { CompanyOptions } from '@shared/systems/colors/view';
import { after, refusing } from '../../../play/desk';
import { aimTool } from '../../../play/tools/aim';
import { fullNameOf } from '../names';
import type { Piece } from '../tools/pieces';
import type { Desk, Tool } from '../tools/tool';
import { cellAt, rewriting } from './changes';
import type { Cursor, Pad } from './pad';

/** A row that is being written, and all that it takes to write it. */
export interface Writing {
  pad: Pad;
  desk: Desk;
  sheet: Sheet;
  piece: Piece;
  cursor: Cursor;
}

export function writingOf(pad: Pad, desk: Desk | null): Writing | null {
  const { page, cursor } = pad.state;
  const piece = desk?.selection[0];
  if (!desk || !page || !piece) return null;
  const whole = { row: piece.id, impulse: desk.view.impulse, onward: true, place: 0 };
  return { pad, desk, sheet: page.sheet, piece, cursor: cursor?.row === piece.id ? cursor : whole };
}

export const orderAt = ({ sheet, cursor }: Writing): Order | undefined =>
  cellAt(sheet, cursor.row, cursor.impulse)?.[cursor.place];

export const optionsOf = ({ options }: Desk, { companies }: Piece): CompanyOptions[] =>
  companies.flatMap(({ id }) => entryOf(options.companies, id) ?? []);

/** A battalion is barred only from what none of its companies can do. */
const forAll = (refusals: readonly (Refusal | null)[]): Refusal | null =>
  refusals.every(Boolean) ? (refusals[0] ?? null) : null;

export function rowRefusal(desk: Desk, piece: Piece): Refusal | null {
  if (piece.kind === 'officer') return refusing('C1.6', 'An officer moves without orders.');
  if (piece.kind === 'battalion' && desk.decision === 'adjust')
    return refusing('C2.2', 'The battalion’s orders are sealed until the turn ends.');
  return forAll(optionsOf(desk, piece).map(({ orders }) => orders));
}

const earlierOf = ({ sheet, cursor }: Writing): Order[] =>
  (entryOf(sheet.rows, cursor.row) ?? []).slice(0, cursor.impulse - 1).flatMap((cell) => cell ?? []);

/** What it cannot do now it may be able to after a Form, and the forecast is then the judge. */
export function orderRefusal(writing: Writing, type: Order['type']): Refusal | null {
  const { desk, piece, cursor } = writing;
  const changed = earlierOf(writing).some((order) => order.type === 'form');
  if (cursor.place > 0 && (type === 'charge' || type === 'form'))
    return refusing('C3.1', 'That order takes a whole impulse.');
  return rowRefusal(desk, piece) ?? (changed ? null : forAll(optionsOf(desk, piece).map(({ given }) => given[type])));
}

export function formsOf(writing: Writing): { to: Form; refusal: Refusal | null }[] {
  const { desk, piece } = writing;
  const changed = earlierOf(writing).some((order) => order.type === 'form');
  const all = optionsOf(desk, piece).flatMap(({ forms }) => forms);
  const forms = [...Map.groupBy(all, ({ to }) => to)].map(([to, each]) => {
    const refusal = changed ? null : forAll(each.map((form) => form.refusal));
    // A battalion may form as it already stands, to dress its ranks, and may pass from one column to the other.
    const allowed = piece.kind === 'battalion' && refusal?.code === 'already';
    return { to, refusal: allowed ? null : refusal };
  });
  const column = piece.kind === 'battalion' && piece.companies.length > 1 && forms.find(({ to }) => to === 'column');
  if (!column) return forms;
  const refusal = piece.companies.every(isInColumn) ? null : column.refusal;
  return forms.toSpliced(forms.indexOf(column), 1, { to: 'column', refusal }, { to: 'divisions', refusal });
}

/** The nearest first. */
export const enemiesOf = ({ view, seat }: Desk, piece: Piece): string[] =>
  view.companies
    .filter((company) => company.side !== seat && isOnField(company))
    .toSorted((a, b) => distance(a.at, piece.at) - distance(b.at, piece.at))
    .map(({ id }) => id);

/** Orders that are done once do not run on. A battalion's wheel is so slow that it does. */
const runsOn = ({ type }: Order, piece: Piece): boolean =>
  type === 'wheel' ? piece.kind === 'battalion' : !['form', 'about-face', 'charge'].includes(type);

function write({ pad, desk, piece, cursor }: Writing, order: Order): void {
  const { row, impulse, onward, place } = cursor;
  desk.take(null);
  if (place === 0) pad.edit(desk, { type: 'write', to: row, impulse, order, onward: onward && runsOn(order, piece) });
  else pad.change(rewriting(row, (cell, n) => (n === impulse ? (cell ?? []).toSpliced(place, 1, order) : cell)));
}

/** Changes an order's particulars where it stands, and in the cells that it has run on into. */
export function amend(writing: Writing, order: Order): void {
  const { pad, sheet, cursor } = writing;
  const { row, impulse, onward, place } = cursor;
  const first = JSON.stringify(cellAt(sheet, row, impulse));
  if (order.type === 'form') write(writing, order);
  else
    pad.change(
      rewriting(row, (cell, n) =>
        cell && (n === impulse || (onward && n > impulse && JSON.stringify(cell) === first))
          ? cell.with(place, order)
          : cell,
      ),
    );
}

export function strikeOut({ pad, desk, cursor }: Writing): void {
  const { row, impulse, onward, place } = cursor;
  if (onward && impulse === desk.view.impulse) pad.edit(desk, { type: 'clear', to: row });
  else
    pad.change(
      rewriting(row, (cell, n) => {
        const left = n === impulse && !onward ? cell?.toSpliced(place, 1) : onward && n >= impulse ? null : cell;
        return left?.length ? left : null;
      }),
    );
  pad.store.setState({ cursor: { ...cursor, place: 0 } });
}

/** A charge or a Form has its impulse to itself. */
export function hasRoom({ sheet, cursor }: Writing): boolean {
  const cell = cellAt(sheet, cursor.row, cursor.impulse) ?? [];
  const shares = cell.every(({ type }) => !['charge', 'form', 'halt'].includes(type));
  return shares && cell.length > 0 && cell.length < MOST_IN_AN_IMPULSE;
}

export function chargeTool(writing: Writing): Tool | null {
  const { desk, sheet, piece, cursor } = writing;
  const { impulse } = cursor;
  const ahead = new Set(impulse === desk.view.impulse ? optionsOf(desk, piece).flatMap(({ charges }) => charges) : []);
  const targets = enemiesOf(desk, piece).filter((id) => ahead.size === 0 || ahead.has(id));
  const at = (_: Desk, target: string): Tool =>
    aimTool({
      name: 'charge',
      gesture: {
        type: 'edit',
        sheet,
        edit: { type: 'write', to: piece.id, impulse, order: { type: 'charge', target } },
      },
      prompt: `Click the enemy to charge, or press Enter for ${fullNameOf(desk.view, target)}.`,
      shortcut: 'C',
      target,
      targets,
      at,
    });
  return targets[0] === undefined ? null : at(desk, targets[0]);
}

function nextForm(writing: Writing, written: Order | undefined): Form {
  const open = formsOf(writing).flatMap(({ to, refusal }) => (refusal ? [] : [to]));
  if (written?.type === 'form') return after(open, written.to) ?? written.to;
  const last = earlierOf(writing).findLast((order) => order.type === 'form');
  const inLine = last ? last.to === 'line' : writing.piece.companies.every(({ formation }) => formation === 'line');
  return open.find((to) => to === (inLine ? 'column' : 'line')) ?? open.find((to) => to !== last?.to) ?? 'line';
}

/** The same order a second time is to the other hand, or the next Form. */
export function give(writing: Writing, type: Order['type']): void {
  const written = orderAt(writing);
  writing.pad.store.setState({ tab: 'Orders', reading: false });
  if (type === 'charge') writing.desk.take(chargeTool(writing));
  else if (type === 'form') write(writing, { type, to: nextForm(writing, written) });
  else if (type !== 'oblique' && type !== 'wheel' && type !== 'flank') write(writing, { type });
  else if (written?.type === type) amend(writing, { ...written, hand: written.hand === 'left' ? 'right' : 'left' });
  else write(writing, { type, hand: 'right' });
}
