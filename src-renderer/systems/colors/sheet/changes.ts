// Changes to a sheet that need no rules.
import { upTo } from '@shared/lists';
import { entryOf } from '@shared/scenario/ids';
import type { Cell, FireOrder, Sheet } from '@shared/systems/colors/orders';
import { IMPULSES } from '@shared/systems/colors/tables';

export type Change = (sheet: Sheet) => Sheet;

type List = 'split' | 'reserves' | 'pause' | 'halt' | 'pursue';
type Entries = Exclude<keyof Sheet, List>;

export const listing =
  (list: List, ids: readonly string[], listed: boolean): Change =>
  (sheet) => ({ ...sheet, [list]: [...(sheet[list] ?? []).filter((id) => !ids.includes(id)), ...(listed ? ids : [])] });

/** With no value, the entry is struck out. */
export const entering =
  <Key extends Entries>(key: Key, id: string, value?: Sheet[Key][string]): Change =>
  (sheet) => {
    const others = Object.entries(sheet[key]).filter(([other]) => other !== id);
    return { ...sheet, [key]: Object.fromEntries(value === undefined ? others : [...others, [id, value]]) };
  };

/** C5.1. What is given as undefined is no longer set. */
export const firing =
  (ids: readonly string[], more: FireOrder): Change =>
  (sheet) =>
    ids.reduce((now, id) => {
      const order = JSON.parse(JSON.stringify({ ...entryOf(now.fire, id), ...more })) as FireOrder;
      return entering('fire', id, order)(now);
    }, sheet);

export const cellAt = (sheet: Sheet, row: string, impulse: number): Cell | null =>
  entryOf(sheet.rows, row)?.[impulse - 1] ?? null;

/** `rewrite` is given each of the row's cells, with its impulse. */
export const rewriting =
  (row: string, rewrite: (cell: Cell | null, impulse: number) => Cell | null): Change =>
  (sheet) => {
    const cells = upTo(IMPULSES).map((n) => rewrite(cellAt(sheet, row, n + 1), n + 1));
    return entering('rows', row, cells.some(Boolean) ? cells : undefined)(sheet);
  };

/** C1.5: the new battalions take over the orders of the old. */
export const splitting =
  (regiment: string, split: boolean): Change =>
  (sheet) => {
    const wings = [`${regiment}:right`, `${regiment}:left`];
    const [from, to] = split ? [[regiment], wings] : [wings, [regiment]];
    const row = from.map((id) => entryOf(sheet.rows, id)).find(Boolean);
    return [
      listing('split', [regiment], split),
      ...from.map((id) => entering('rows', id)),
      ...to.map((id) => entering('rows', id, row)),
    ].reduce((now, change) => change(now), sheet);
  };
