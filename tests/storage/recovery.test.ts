import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { Warden } from '@main/desktop/warden';
import { backupsOf } from '@main/storage/backup-shelf';
import { openDatabase, sizeOf } from '@main/storage/database';
import { rotateBackups } from '@main/storage/rotation';
import { scratchFolder } from '../match/support';
import { bundle } from '../opponent/bundle';
import { addBattle, addBattleTo, savedGames, valueOf } from './saved-games';
import { filesIn, scribble, spoil } from './support';

// Under node_modules, so that the bundle finds SQLite.
const cache = resolve('node_modules/.cache');
let built, backupWorkerFile;
beforeAll(async () => {
  mkdirSync(cache, { recursive: true });
  built = mkdtempSync(join(cache, 'muster-rotation-'));
  backupWorkerFile = await bundle('src-main/storage/rotation-worker.ts', built, ['better-sqlite3']);
});
afterAll(() => rmSync(built, { recursive: true }));

const BRISK = { firstBackup: 0, betweenBackups: 20, betweenLooks: 10 };
const PATIENTLY = { timeout: 30_000 };
const MONDAY = '2026-01-05T12:00:00Z';

function launch(dataDir, rounds = undefined) {
  const premises = { program: '', backupWorkerFile, rounds, alarm: vi.fn(), reload: vi.fn() };
  const warden = new Warden({ dataDir, resourcesDir: 'resources', workerFile: '', push() {}, logError() {} }, premises);
  onTestFinished(() => warden.close());
  return { ...premises, warden, ask: async (type, fields) => valueOf(await warden.handle({ type, ...fields })) };
}

/** One battle is in the backup, and another only in the database. */
function backedUp() {
  const games = savedGames();
  rotateBackups(games.file, new Date(MONDAY));
  addBattle(games.file);
  return games;
}

/** The folder as a kill would leave it, with the last work still in the write-ahead log. */
function killed({ folder, file }, work) {
  const db = openDatabase(file);
  work(db);
  const copy = scratchFolder();
  cpSync(folder, copy, { recursive: true });
  db.close();
  return { folder: copy, file: join(copy, 'muster.sqlite') };
}

/** The index of the log is rebuilt by any reader, and holds nothing of its own. */
const contentsOf = (folder) => ({ ...filesIn(folder), 'muster.sqlite-shm': undefined });

test.each([
  ['a bad header', (file) => scribble(file, 0), 'does not begin as a database does'],
  ['half of it gone', (file) => truncateSync(file, sizeOf(file) / 2), 'missing or garbled'],
  ['all of it gone', (file) => truncateSync(file, 0), 'missing or empty'],
  ['a spoilt list of tables', (file) => scribble(file, 100), 'missing or garbled'],
])('a database with %s is set aside as it is, and the backup takes its place', async (_, damage, cause) => {
  const { folder, file } = killed(backedUp(), (db) => db.exec('UPDATE snapshots SET turn = 2'));
  damage(file);
  const before = contentsOf(folder);
  const { ask, reload } = launch(folder);
  expect((await ask('recovery.get')).mishap).toEqual({
    kind: 'damaged',
    message: expect.stringContaining(cause),
    backup: MONDAY,
    canWait: false,
  });
  await expect(ask('battles.list')).rejects.toThrow(file);
  await ask('recovery.restore');
  const { mishap, notice } = await ask('recovery.get');
  expect([mishap, notice.backup, reload.mock.calls.length]).toEqual([null, MONDAY, 1]);
  expect(contentsOf(notice.setAside)).toEqual(before);
  expect(existsSync(join(notice.setAside, 'muster.sqlite-shm'))).toBe(true);
  expect(await ask('battles.list')).toHaveLength(1);
  await ask('battle.open', { battle: 1 });
  await ask('battle.concede', { battle: 1 });
});

test('a damaged backup is passed over for an earlier one', async () => {
  const { folder, file } = backedUp();
  spoil(rotateBackups(file, new Date('2026-01-06')), 'steps');
  rmSync(file);
  expect((await launch(folder).ask('recovery.get')).mishap.backup).toBe(MONDAY);
});

test('with no backup there is a fresh start, and a second mishap does not overwrite the first', async () => {
  const { folder, file } = savedGames();
  const asides = [];
  for (const text of ['First. ', 'Second. ']) {
    writeFileSync(file, text.repeat(200));
    const { ask, warden } = launch(folder);
    await expect(ask('recovery.restore')).rejects.toThrow('no sound backup');
    await ask('recovery.afresh');
    expect(await ask('battles.list')).toEqual([]);
    asides.push((await ask('recovery.get')).notice.setAside);
    await expect(ask('recovery.afresh')).rejects.toThrow('not damaged');
    await warden.close();
  }
  expect(asides.map((aside) => atob(filesIn(aside)['muster.sqlite']).slice(0, 6))).toEqual(['First.', 'Second']);
});

test('damage that is met only in play raises the alarm, and is not mended while another program has the file', async () => {
  const { folder, file } = backedUp();
  spoil(file, 'steps');
  const { ask, alarm } = launch(folder);
  expect(await ask('battles.list')).toHaveLength(2);
  expect(alarm).not.toHaveBeenCalled();
  await expect(ask('battle.open', { battle: 1 })).rejects.toThrow(`${file} is damaged`);
  expect(alarm).toHaveBeenCalledWith({ type: 'alarm', about: 'mishap' });
  expect((await ask('recovery.get')).mishap).toMatchObject({ backup: MONDAY, canWait: true });
  const other = openDatabase(file);
  await expect(ask('recovery.restore')).rejects.toThrow('Another program is using');
  other.close();
  await ask('recovery.restore');
  await ask('battle.open', { battle: 1 });
});

test('the open game backs itself up as it changes, and notices another program’s writes', async () => {
  const { folder, file } = savedGames();
  const { alarm } = launch(folder, BRISK);
  await expect.poll(() => backupsOf(file), PATIENTLY).toHaveLength(1);
  expect(alarm).not.toHaveBeenCalled();
  const size = sizeOf(backupsOf(file)[0].file);
  addBattle(file);
  await expect.poll(() => sizeOf(backupsOf(file)[0].file), PATIENTLY).toBeGreaterThan(size);
  expect(alarm).toHaveBeenCalledWith({ type: 'alarm', about: 'outside-change' });
});

test('damage that no screen has met is found by the next backup', async () => {
  const { folder, file } = backedUp();
  spoil(file, 'steps');
  const { ask } = launch(folder, BRISK);
  await expect.poll(async () => (await ask('recovery.get')).mishap, PATIENTLY).toMatchObject({ backup: MONDAY });
});

test('once the cause is mended, trying again opens the saved games', async () => {
  const { folder, file } = savedGames();
  renameSync(file, `${file}.away`);
  mkdirSync(file);
  const { ask, reload } = launch(folder);
  expect((await ask('recovery.retry')).mishap.message).toContain(file);
  rmSync(file, { recursive: true });
  renameSync(`${file}.away`, file);
  expect([(await ask('recovery.retry')).mishap, reload.mock.calls.length]).toEqual([null, 1]);
  expect(await ask('battles.list')).toHaveLength(1);
});

test('a database from a newer version is left byte for byte, with the log that it was killed with', async () => {
  const { folder } = killed(backedUp(), (db) => {
    addBattleTo(db);
    db.pragma('user_version = 99');
  });
  const before = contentsOf(folder);
  const { ask, warden } = launch(folder, BRISK);
  expect((await ask('recovery.retry')).mishap).toMatchObject({ kind: 'newer', backup: null });
  await expect(ask('recovery.afresh')).rejects.toThrow('not damaged');
  await warden.close();
  expect(contentsOf(folder)).toEqual(before);
});
