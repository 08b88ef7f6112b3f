import { mkdirSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { BadInput } from '@main/bad-input';
import { backupsOf } from './backup-shelf';
import { damaged, faultOf, StorageFault } from './faults';
import { MIGRATIONS } from './migrations';

export type Db = Database.Database;

export const DATABASE_FILE = 'muster.sqlite';

/** How long a write waits for another program's to end. */
const PATIENCE_MS = 5000;
const SMALLEST_PAGE = 512;

export const sizeOf = (file: string): number => statSync(file, { throwIfNoEntry: false })?.size ?? 0;

/** It takes the write lock first, since the game and the command line may be at the same database. */
export const atomically = <T>(db: Db, deed: () => T): T => db.transaction(deed).immediate();

/** Unlike a connection that may write, this one does not fold the write-ahead log into the file as it closes. */
export function reading<T>(file: string, use: (db: Db) => T): T {
  const db = new Database(file, { readonly: true, timeout: PATIENCE_MS });
  try {
    return use(db);
  } finally {
    db.close();
  }
}

/** Throws if it is newer than these migrations, or its list of tables cannot be read. */
export function versionOf(db: Db, migrations = MIGRATIONS): number {
  const version = db.pragma('user_version', { simple: true }) as number;
  if (version > migrations.length) {
    throw new StorageFault(
      'newer',
      `${db.name} was made by a newer Muster & Volley, and has been left as it is. Update the game to open it.`,
    );
  }
  db.prepare('SELECT count(*) FROM sqlite_schema').get();
  return version;
}

/** SQLite would take a lost or emptied file for a new database, and throw its write-ahead log away. */
export function checkPresent(file: string): void {
  const size = sizeOf(file);
  if (size >= SMALLEST_PAGE) return;
  if (size > 0) throw damaged(file, 'it has been cut short');
  if (sizeOf(`${file}-wal`) > 0 || backupsOf(file).length > 0) {
    throw new StorageFault('damaged', `${file} is missing or empty.`);
  }
}

function migrate(db: Db, migrations: readonly string[]): void {
  const version = versionOf(db, migrations);
  db.pragma('journal_mode = WAL');
  db.pragma('synchronous = FULL');
  db.pragma('foreign_keys = ON');
  if (version === migrations.length) return;
  atomically(db, () => {
    // Another program may have done it while this one waited for the lock.
    const from = versionOf(db, migrations);
    if (from === migrations.length) return;
    if (from > 0) {
      const backup = `${db.name}.version-${from}.bak`;
      rmSync(backup, { force: true });
      reading(db.name, (before) => before.prepare('VACUUM INTO ?').run(backup));
    }
    for (const migration of migrations.slice(from)) db.exec(migration);
    db.pragma(`user_version = ${migrations.length}`);
  });
}

export function openDatabase(file: string, migrations = MIGRATIONS): Db {
  // better-sqlite3 crashes the whole process, with no message, on an older Node-API.
  if (Number(process.versions.napi) < 10) throw new BadInput('Muster & Volley needs Node 22.12 or newer.');
  let db: Db | undefined;
  try {
    mkdirSync(dirname(file), { recursive: true });
    checkPresent(file);
    if (sizeOf(`${file}-wal`) > 0) reading(file, (found) => versionOf(found, migrations));
    db = new Database(file, { timeout: PATIENCE_MS });
    migrate(db, migrations);
    return db;
  } catch (error) {
    db?.close();
    throw faultOf(error, file) ?? unopened(file, error);
  }
}

export function unopened(file: string, error: unknown): StorageFault {
  const why = error instanceof Error ? error.message : String(error);
  return new StorageFault('unopened', `${file} cannot be opened, and has been left as it is: ${why}`, error);
}
