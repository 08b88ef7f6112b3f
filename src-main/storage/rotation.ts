// Making one automatic backup. It displaces an older one only when it is whole, checked and on the disk.
import { mkdirSync, readFileSync, renameSync, rmSync, statfsSync } from 'node:fs';
import { join } from 'node:path';
import { backupName, backupsOf, shelfOf, surplusOf } from './backup-shelf';
import { reading, sizeOf } from './database';
import { checkSound } from './soundness';

const HOLDS_ANYTHING = 'SELECT 1 FROM battles UNION ALL SELECT 1 FROM forces UNION ALL SELECT 1 FROM drafts';

const areAlike = (one: string, other: string): boolean =>
  sizeOf(one) === sizeOf(other) && readFileSync(one).equals(readFileSync(other));

/** A backup must not take the room that the next move needs. */
function checkRoom(database: string, shelf: string): void {
  const { bavail, bsize } = statfsSync(shelf);
  if (bavail * bsize < 2 * (sizeOf(database) + sizeOf(`${database}-wal`))) {
    throw new Error(`There is too little room in ${shelf} for a backup.`);
  }
}

function checkCopy(draft: string): void {
  try {
    checkSound(draft);
  } catch (cause) {
    // Or the database itself would be taken for damaged.
    throw new Error('A new backup failed its check, and has been thrown away.', { cause });
  }
}

/** Returns the new backup, or null if there is nothing new to keep. Throws a `StorageFault` if the database is damaged. */
export function rotateBackups(database: string, now = new Date()): string | null {
  checkSound(database);
  if (!reading(database, (db) => db.prepare(HOLDS_ANYTHING).get())) return null;
  const shelf = shelfOf(database);
  const draft = join(shelf, 'unfinished.tmp');
  const clear = (): void => [draft, `${draft}-journal`].forEach((file) => rmSync(file, { force: true }));
  mkdirSync(shelf, { recursive: true });
  clear();
  try {
    checkRoom(database, shelf);
    reading(database, (db) => {
      db.pragma('synchronous = FULL');
      db.prepare('VACUUM INTO ?').run(draft);
    });
    checkCopy(draft);
    const [latest] = backupsOf(database);
    if (latest && areAlike(latest.file, draft)) return null;
    const file = backupName(database, now);
    renameSync(draft, file);
    // With the clock set back, the new one would seem the oldest.
    for (const old of surplusOf(backupsOf(database))) if (old.file !== file) rmSync(old.file);
    return file;
  } finally {
    clear();
  }
}
