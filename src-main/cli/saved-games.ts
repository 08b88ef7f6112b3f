// The game's own database, as the commands use it.
import { join } from 'node:path';
import type { Command } from 'commander';
import { BadInput } from '@main/bad-input';
import { resolveDataDir } from '@main/storage/data-dir';
import { DATABASE_FILE, openDatabase, type Db } from '@main/storage/database';
import { faultOf } from '@main/storage/faults';

const WAY_OUT = 'Open the game, or run `muster recover`, to set it aside and go back to the latest sound backup.';

export const databaseOf = (program: Command): string =>
  join(resolveDataDir(program.opts<{ dataDir?: string }>().dataDir), DATABASE_FILE);

/** With its cause and the way out, if it is a fault of the database. */
function explained(error: unknown, file: string): unknown {
  const fault = faultOf(error, file);
  return fault?.kind === 'damaged' ? new BadInput(`${fault.message} ${WAY_OUT}`) : (fault ?? error);
}

export async function withDatabase<T>(file: string, use: (db: Db) => T | Promise<T>): Promise<T> {
  let db: Db | undefined;
  try {
    db = openDatabase(file);
    return await use(db);
  } catch (error) {
    throw explained(error, file);
  } finally {
    db?.close();
  }
}
