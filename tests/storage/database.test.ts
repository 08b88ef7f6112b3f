import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openDatabase } from '@main/storage/database';
import { MIGRATIONS } from '@main/storage/migrations';
import { loadSettings, saveSettings } from '@main/storage/settings';
import { scratchFolder } from '../match/support';

const scratchFile = () => join(scratchFolder(), 'deeper', 'test.sqlite');
const LATER = [...MIGRATIONS, 'CREATE TABLE later (id INTEGER)'];
const FAST = { speed: 'fast', textScale: 1.25 };

function using(file, migrations, work) {
  const db = openDatabase(file, migrations);
  try {
    return work?.(db);
  } finally {
    db.close();
  }
}

test('it opens in WAL mode, with foreign keys on and every commit synced', () => {
  const pragmas = using(scratchFile(), MIGRATIONS, (db) =>
    ['journal_mode', 'foreign_keys', 'synchronous'].map((name) => db.pragma(name, { simple: true })),
  );
  expect(pragmas).toEqual(['wal', 1, 2]);
});

test('a migration backs the file up first, and keeps what was there', () => {
  const file = scratchFile();
  using(file, MIGRATIONS, (db) => saveSettings(db, FAST));
  expect(using(file, LATER, loadSettings)).toEqual(FAST);
  expect(using(`${file}.version-${MIGRATIONS.length}.bak`, MIGRATIONS, loadSettings)).toEqual(FAST);
});

test('a migration that fails changes nothing', () => {
  const file = scratchFile();
  using(file, MIGRATIONS);
  expect(() => using(file, [...LATER, 'NONSENSE'])).toThrow('left as it is');
  expect(
    using(file, MIGRATIONS, (db) => db.prepare("SELECT name FROM sqlite_schema WHERE name = 'later'").all()),
  ).toEqual([]);
});

test('a file from a newer version is refused untouched', () => {
  const file = scratchFile();
  using(file, LATER);
  const bytes = readFileSync(file);
  expect(() => using(file, MIGRATIONS)).toThrow('newer');
  expect(readFileSync(file).equals(bytes)).toBe(true);
});

test('a file that is no database is named, and left as it is', () => {
  const file = join(scratchFolder(), 'test.sqlite');
  const text = 'Not a database. '.repeat(100);
  writeFileSync(file, text);
  expect(() => using(file, MIGRATIONS)).toThrow(file);
  expect(readFileSync(file, 'utf8')).toBe(text);
});

test('a setting that cannot be read gives way to the default', () => {
  const settings = using(scratchFile(), MIGRATIONS, (db) => {
    db.exec(`INSERT INTO settings VALUES ('speed', '"ludicrous"'), ('textScale', '{')`);
    return loadSettings(db);
  });
  expect(settings).toEqual({ speed: 'normal', textScale: 1 });
});
