// Real mishaps, made in a test's own folders.
import { chmodSync, closeSync, openSync, readdirSync, readFileSync, statSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';

/** Every file directly in a folder, by name. */
export const filesIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ name }) => [name, readFileSync(join(folder, name)).toString('base64')]),
  );

export function scribble(file, at, length = 100) {
  const handle = openSync(file, 'r+');
  writeSync(handle, Buffer.alloc(length, 0xa5), 0, length, at);
  closeSync(handle);
}

/** Spoils a table's first page, or the text in the middle of one of its long records. */
export function spoil(file, table, part = 'root') {
  const db = new Database(file);
  const size = db.pragma('page_size', { simple: true });
  const page = db
    .prepare("SELECT pageno FROM dbstat WHERE name = ? AND (pagetype = 'overflow') = ? ORDER BY path")
    .pluck()
    .get(table, Number(part === 'text'));
  db.close();
  scribble(file, (page - 1) * size + (part === 'text' ? 50 : 0), 400);
}

/** Root writes wherever it likes, unless it gives that power up. */
export const UNPRIVILEGED =
  process.getuid?.() === 0 ? ['setpriv', '--inh-caps=-all', '--bounding-set=-dac_override,-dac_read_search'] : [];

export function setWritable(folder, writable) {
  for (const name of ['', ...readdirSync(folder, { recursive: true })]) {
    const path = join(folder, name);
    const entry = statSync(path, { throwIfNoEntry: false });
    if (entry) chmodSync(path, writable ? entry.mode | 0o200 : entry.mode & ~0o222);
  }
}

/** SQLite then gives the error that it gives on a full disk, at the first write that needs another page. */
export function fillUp(db) {
  db.exec('CREATE TABLE IF NOT EXISTS ballast (weight)');
  while (db.pragma('freelist_count', { simple: true }) > 0) db.exec('INSERT INTO ballast VALUES (zeroblob(3000))');
  db.pragma('max_page_count = 1');
  return () => db.pragma('max_page_count = 1000000');
}
