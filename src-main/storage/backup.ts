// Restoring a backup, wholly or not at all.
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { BadInput } from '@main/bad-input';
import { causeOf, writeWhole } from '@main/papers/files';
import type { Holding, Restored } from '@shared/protocol/paper-requests';
import { BACKUP_EXTENSION, packBackup } from './backup-file';
import { lotsOf, type Lot } from './backup-holdings';
import { inserterFor, offsetsIn, removeRows, renumberedRows, tablesOf, type Table } from './backup-tables';
import type { Db } from './database';
import { faultOf } from './faults';
import type { Revision } from './records';

export const holdingsOf = (backup: Db, db: Db): Holding[] => lotsOf(backup, db).map(({ holding }) => holding);

/** Adds what is new, and of what is different, those whose keys are in `replace`. */
export function restoreBackup(backup: Db, db: Db, replace: readonly string[]): Restored {
  const isReplaced = ({ holding }: Lot): boolean => holding.standing === 'different' && replace.includes(holding.key);
  // SQLite cannot make the copy inside a transaction.
  const copy = replace.length > 0 ? keepCopy(db) : null;
  const restore = db.transaction((): Restored => {
    const tables = tablesOf(db);
    const lots = lotsOf(backup, db);
    const replaced = lots.filter(isReplaced);
    const unwanted = lots.filter((lot) => lot.holding.standing !== 'new' && !isReplaced(lot));
    const offsets = offsetsIn(db, tables);
    for (const each of [backup, db]) each.pragma('defer_foreign_keys = ON');
    for (const { theirs } of unwanted) removeRows(backup, tables, theirs);
    for (const { ours } of replaced) removeRows(db, tables, ours);
    renumberBattlesInChanges(backup, tables, offsets.get('battles') ?? 0);
    for (const table of tables) {
      const insert = inserterFor(db, table);
      for (const row of renumberedRows(backup, table, offsets)) insert(row);
    }
    const count = (standing: Holding['standing']): number =>
      lots.filter(({ holding }) => holding.standing === standing).length;
    return { added: count('new'), replaced: replaced.length, kept: count('different') - replaced.length, copy };
  });
  // Never committed, since what is left of the backup may refer to rows that are here already.
  backup.exec('BEGIN');
  try {
    return restore.immediate();
  } catch (error) {
    const fault = faultOf(error, db.name);
    // What is garbled may be the backup, and not the database.
    if (fault && fault.kind !== 'damaged') throw fault;
    throw new BadInput(`The backup cannot be restored: ${causeOf(error)}.`, { cause: error });
  } finally {
    if (backup.inTransaction) backup.exec('ROLLBACK');
  }
}

function keepCopy(db: Db): string {
  const stamp = new Date().toISOString().replace(/[:.]/g, '-');
  const file = join(dirname(db.name), `before-restore-${stamp}.${BACKUP_EXTENSION}`);
  writeWhole(file, packBackup(db));
  return file;
}

/** Undo writes an engagement back as it was, with its battle's number. */
function renumberBattlesInChanges(backup: Db, tables: readonly Table[], offset: number): void {
  const battles = new Set(backup.prepare<[], number>('SELECT id FROM battles').pluck().all());
  function renumbered(json: string | null): string | null {
    if (json === null) return null;
    const engagement = JSON.parse(json) as { battle: number | null };
    const { battle } = engagement;
    // The number of a battle that was deleted may come to be another's here.
    return JSON.stringify({ ...engagement, battle: battle !== null && battles.has(battle) ? battle + offset : null });
  }
  const update = backup.prepare('UPDATE changes SET records = ? WHERE id = ?');
  for (const { id, records } of backup
    .prepare<[], { id: number; records: Buffer }>('SELECT id, records FROM changes')
    .all()) {
    const revisions = JSON.parse(gunzipSync(records).toString()) as Revision[];
    // Undo puts this name into SQL.
    if (!revisions.every(({ table }) => tables.some(({ name }) => name === table)))
      throw new Error('its undo history is damaged');
    const engagements = revisions.filter(({ table }) => table === 'engagements');
    for (const each of engagements)
      Object.assign(each, { before: renumbered(each.before), after: renumbered(each.after) });
    if (engagements.length > 0) update.run(gzipSync(JSON.stringify(revisions), { level: 1 }), id);
  }
}
