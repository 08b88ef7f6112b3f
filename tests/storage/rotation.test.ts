import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { backupsOf, shelfOf } from '@main/storage/backup-shelf';
import { openDatabase } from '@main/storage/database';
import { rotateBackups } from '@main/storage/rotation';
import { addBattle, addBattleTo, battlesIn, savedGames, using } from './saved-games';
import { filesIn, spoil } from './support';

const at = (day, hour = 12) => new Date(Date.UTC(2026, 0, day, hour));

test('a backup holds what is committed, in the log too, and nothing of a write in progress', () => {
  const { file } = savedGames();
  const db = openDatabase(file);
  onTestFinished(() => db.close());
  addBattleTo(db);
  db.exec('BEGIN IMMEDIATE; DELETE FROM battles');
  expect(battlesIn(rotateBackups(file))).toBe(2);
});

test('the last five are kept, with the last of five earlier days, and the player’s own files', () => {
  const { file } = savedGames();
  const times = [1, 2, 3, 4, 5, 6].flatMap((day) => [at(day, 9), at(day, 20)]);
  for (const time of [...times, ...[1, 2, 3, 4, 5, 6, 7].map((hour) => at(7, hour))]) {
    addBattle(file);
    rotateBackups(file, time);
    writeFileSync(join(shelfOf(file), 'muster-mine.sqlite'), '');
  }
  expect(backupsOf(file).map(({ madeAt }) => madeAt.slice(8, 13))).toEqual(
    '07T07 07T06 07T05 07T04 07T03 06T20 05T20 04T20 03T20 02T20'.split(' '),
  );
  expect(readdirSync(shelfOf(file))).toHaveLength(11);
});

test('neither an unchanged database nor an empty one displaces anything', () => {
  const { file } = savedGames();
  rotateBackups(file, at(1));
  expect(rotateBackups(file, at(2))).toBeNull();
  using(file, (db) => db.exec('DELETE FROM battles'));
  expect(rotateBackups(file, at(3))).toBeNull();
  expect(backupsOf(file)).toHaveLength(1);
});

test.each([
  ['a page', (file) => spoil(file, 'steps')],
  ['the text of a record', (file) => using(file, (db) => db.exec('UPDATE snapshots SET state = substr(state, 9)'))],
  [
    'a zipped record',
    (file) => using(file, (db) => db.exec('UPDATE steps SET checkpoint = substr(checkpoint, 1, 40)')),
  ],
  [
    'a reference',
    (file) => using(file, (db) => db.exec('PRAGMA foreign_keys = OFF; DELETE FROM battles WHERE id = 1')),
  ],
])('damage to %s is reported, and never rotates a good backup out', (_, damage) => {
  const { file } = savedGames();
  rotateBackups(file, at(1));
  const kept = filesIn(shelfOf(file));
  addBattle(file);
  damage(file);
  expect(() => rotateBackups(file, at(2))).toThrow(`${file} is damaged`);
  expect(filesIn(shelfOf(file))).toEqual(kept);
});

test('a backup that was cut off is cleared away by the next', () => {
  const { file } = savedGames();
  rmSync(rotateBackups(file, at(1)));
  writeFileSync(join(shelfOf(file), 'unfinished.tmp'), 'half');
  rotateBackups(file, at(2));
  expect(readdirSync(shelfOf(file))).toEqual(['muster-2026-01-02T12-00-00Z.sqlite']);
});
