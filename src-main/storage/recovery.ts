// Setting a damaged database aside, and putting a backup or an empty one in its place.
import { existsSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { backupsOf, stampOf, type Shelved } from './backup-shelf';
import { openDatabase, sizeOf } from './database';
import { faultOf } from './faults';
import { checkSound } from './soundness';

/** The log goes first: left behind by a crash, it could be played into another database. */
const partsOf = (database: string): string[] => [`${database}-wal`, `${database}-shm`, `${database}-journal`, database];

export function latestSoundBackup(database: string): Shelved | undefined {
  return backupsOf(database).find(({ file }) => {
    try {
      checkSound(file);
      return true;
    } catch {
      return false;
    }
  });
}

/** Refuses if another program has the database open, which would go on writing to the one that was set aside. */
function alone<T>(database: string, deed: () => T): T {
  // Windows itself refuses to move an open file. SQLite would throw away the log of an empty one.
  if (process.platform === 'win32' || sizeOf(database) <= 1) return deed();
  const db = new Database(database, { timeout: 0 });
  try {
    try {
      db.pragma('locking_mode = EXCLUSIVE');
      db.pragma('user_version');
    } catch (error) {
      if (faultOf(error, database)?.kind === 'busy') throw error;
    }
    return deed();
  } finally {
    // SQLite writes nothing, as it closes, to a file that has been moved.
    db.close();
  }
}

function setAside(database: string): string | null {
  const parts = partsOf(database).filter((part) => existsSync(part));
  if (parts.length === 0) return null;
  const folder = mkdtempSync(join(dirname(database), `damaged-${stampOf(new Date())}-`));
  for (const part of parts) renameSync(part, join(folder, basename(part)));
  return folder;
}

/** Returns the folder that now holds the damaged files, if there were any. Nothing is moved until the new one is ready. */
export function replaceDatabase(database: string, backup: Shelved | null): string | null {
  const draft = `${database}.recovering`;
  const clear = (): void => partsOf(draft).forEach((part) => rmSync(part, { force: true }));
  try {
    clear();
    if (backup) writeFileSync(draft, readFileSync(backup.file), { flush: true });
    else openDatabase(draft).close();
    const folder = alone(database, () => setAside(database));
    renameSync(draft, database);
    return folder;
  } catch (error) {
    throw faultOf(error, database) ?? error;
  } finally {
    clear();
  }
}
