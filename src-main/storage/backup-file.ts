// A backup is a zip of the whole database and a label, so it takes in every table that there is.
import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { z } from 'zod';
import { BadInput } from '@main/bad-input';
import { causeOf } from '@main/papers/files';
import { checkDraft } from '@main/scenarios/read';
import { findSystem } from '@main/systems/registry';
import { BattleStore } from './battles';
import { BookStore } from './books';
import { DATABASE_FILE, openDatabase, type Db } from './database';
import { DraftStore } from './drafts';
import { MIGRATIONS } from './migrations';

export const BACKUP_EXTENSION = 'musterbackup';

/** The name is first in the zip, so even a file that has been cut short can be known for a backup. */
const LABEL_FILE = 'muster-backup.json';
/** Of the zip and its label. The database inside has a version of its own. */
const BACKUP_VERSION = 1;
const MOST_BYTES = 2 ** 30;

const NEWER = 'was made by a newer Muster & Volley. Update the game to restore it.';
const FOREIGN = 'is not a Muster & Volley backup.';
const TOO_BIG = 'is too big to restore: over 1 GB.';

const labelSchema = z.object({ madeAt: z.iso.datetime(), sha256: z.string() });

interface Backup {
  /** Brought up to today's version. It is a scratch copy, and may be written to. */
  db: Db;
  madeAt: string;
}

const sha256 = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

function inScratch<T>(use: (file: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), 'muster-backup-'));
  try {
    return use(join(folder, DATABASE_FILE));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export function packBackup(db: Db): Uint8Array {
  // Unlike a copy of the file, this has the write-ahead log in it, and nothing that has been destroyed.
  const database = inScratch((file) => {
    db.prepare('VACUUM INTO ?').run(file);
    return readFileSync(file);
  });
  const label = { version: BACKUP_VERSION, madeAt: new Date().toISOString(), sha256: sha256(database) };
  return zipSync({ [LABEL_FILE]: strToU8(JSON.stringify(label)), [DATABASE_FILE]: database }, { level: 3 });
}

export function readBackupFile(file: string): Buffer {
  try {
    const stats = statSync(file);
    if (stats.isFile() && stats.size <= MOST_BYTES) return readFileSync(file);
    throw new BadInput(`${file} ${stats.isFile() ? TOO_BIG : FOREIGN}`);
  } catch (error) {
    throw error instanceof BadInput ? error : new BadInput(`${file} cannot be read: ${causeOf(error)}.`);
  }
}

/** Opens a backup for the length of `use`, or refuses it by the name `file`. */
export function withBackup<T>(
  file: string,
  bytes: Buffer,
  use: (backup: Backup) => T,
  migrations: readonly string[] = MIGRATIONS,
): T {
  function checking<Checked>(check: () => Checked): Checked {
    try {
      return check();
    } catch (error) {
      throw new BadInput(`${file} ${error instanceof Refusal ? error.message : `is damaged: ${causeOf(error)}.`}`);
    }
  }
  const { madeAt, database } = checking(() => unpack(bytes));
  return inScratch((scratch) => {
    writeFileSync(scratch, database);
    checking(() => checkTables(scratch, migrations));
    const db = checking(() => openDatabase(scratch, migrations));
    try {
      checking(() => checkContents(db));
      return use({ db, madeAt });
    } finally {
      db.close();
    }
  });
}

/** Its message follows the file's name. Any other error in reading a backup means that it is damaged. */
class Refusal extends Error {}

function entryOf(zip: Buffer, wanted: string): Uint8Array | undefined {
  let entries;
  try {
    entries = unzipSync(zip, {
      filter({ name, originalSize }) {
        if (name === wanted && originalSize > MOST_BYTES) throw new Refusal(TOO_BIG);
        return name === wanted;
      },
    });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (!zip.subarray(0, 100).includes(LABEL_FILE)) throw new Refusal(FOREIGN);
    throw new Error('it has been cut short or altered', { cause: error });
  }
  return entries[wanted];
}

function unpack(zip: Buffer): { madeAt: string; database: Uint8Array } {
  const text = entryOf(zip, LABEL_FILE);
  if (!text) throw new Refusal(FOREIGN);
  const json: unknown = JSON.parse(strFromU8(text));
  const version = z.object({ version: z.int().min(1) }).safeParse(json).data?.version;
  if (version && version > BACKUP_VERSION) throw new Refusal(NEWER);
  const label = labelSchema.safeParse(json).data;
  if (!version || !label) throw new Error('its label cannot be read');
  const database = entryOf(zip, DATABASE_FILE);
  if (!database || sha256(database) !== label.sha256) throw new Error('it does not match its checksum');
  return { madeAt: label.madeAt, database };
}

const schemaOf = (db: Db): string =>
  db
    .prepare<[], string>("SELECT sql FROM sqlite_schema WHERE name NOT GLOB 'sqlite_*' ORDER BY name")
    .pluck()
    .all()
    .join(';')
    .replace(/\s+/g, ' ');

/** Before any migration runs, so that no trigger or view from the file ever does. */
function checkTables(file: string, migrations: readonly string[]): void {
  const [db, pattern] = [new Database(file), new Database(':memory:')];
  try {
    const version = db.pragma('user_version', { simple: true }) as number;
    if (version > migrations.length) throw new Refusal(NEWER);
    for (const migration of migrations.slice(0, version)) pattern.exec(migration);
    if (version < 1 || schemaOf(db) !== schemaOf(pattern)) throw new Error('its tables are not the game’s');
    if (db.pragma('integrity_check', { simple: true }) !== 'ok' || db.prepare('PRAGMA foreign_key_check').get())
      throw new Error('its records do not agree with one another');
  } finally {
    db.close();
    pattern.close();
  }
}

/** What cannot be read now would break a screen later. */
function checkContents(db: Db): void {
  const systems = db.prepare<[], string>(
    `SELECT system FROM forces UNION SELECT scenario ->> 'system' FROM battles
     UNION SELECT scenario ->> 'system' FROM drafts`,
  );
  if (!systems.pluck().all().every(findSystem)) throw new Refusal(NEWER);
  const [battles, books] = [new BattleStore(db), new BookStore(db)];
  for (const { id } of battles.list()) {
    try {
      battles.load(id);
      battles.heldIn(id);
    } catch (error) {
      // The store has no other reason to refuse a battle that it has listed.
      throw error instanceof BadInput ? new Refusal(NEWER) : error;
    }
  }
  for (const { id } of books.shelf(false)) books.load(id);
  const drafts = new DraftStore(db);
  for (const { id } of drafts.list()) {
    const { scenario, problems } = checkDraft(drafts.load(id).scenario);
    if (scenario) continue;
    throw problems[0]?.field === 'version' ? new Refusal(NEWER) : new Error('a draft in it cannot be opened');
  }
}
