import { mkdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { BadInput } from '@main/bad-input';
import { MIGRATIONS } from './migrations';

export type Db = Database.Database;

export const DATABASE_FILE = 'muster.sqlite';

function migrate(db: Db, migrations: readonly string[]): void {
  const version = db.pragma('user_version', { simple: true }) as number;
  if (version > migrations.length) {
    throw new BadInput(
      `${db.name} was made by a newer Muster & Volley, and has been left as it is. Update the game to open it.`,
    );
  }
  db.pragma('journal_mode = WAL');
  db.pragma('synchronous = FULL');
  db.pragma('foreign_keys = ON');
  if (version === migrations.length) return;
  if (version > 0) {
    const backup = `${db.name}.version-${version}.bak`;
    rmSync(backup, { force: true });
    db.prepare('VACUUM INTO ?').run(backup);
  }
  db.transaction(() => {
    for (const migration of migrations.slice(version)) db.exec(migration);
    db.pragma(`user_version = ${migrations.length}`);
  })();
}

export function openDatabase(file: string, migrations = MIGRATIONS): Db {
  // better-sqlite3 crashes the whole process, with no message, on an older Node-API.
  if (Number(process.versions.napi) < 10) throw new BadInput('Muster & Volley needs Node 22.12 or newer.');
  let db: Db | undefined;
  try {
    mkdirSync(dirname(file), { recursive: true });
    db = new Database(file);
    migrate(db, migrations);
    return db;
  } catch (error) {
    db?.close();
    if (error instanceof BadInput || !(error instanceof Error)) throw error;
    throw new BadInput(`${file} cannot be opened, and has been left as it is: ${error.message}`, { cause: error });
  }
}
