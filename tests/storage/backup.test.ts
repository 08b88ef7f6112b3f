import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { afterAll, describe, expect, test } from 'vitest';
import { blankScenario } from '@main/editor/blank';
import { beginBattle } from '@main/match/beginning';
import { builtInScenarios } from '@main/scenarios/library';
import { holdingsOf, restoreBackup } from '@main/storage/backup';
import { packBackup, withBackup } from '@main/storage/backup-file';
import { tablesOf } from '@main/storage/backup-tables';
import { BattleStore } from '@main/storage/battles';
import { openDatabase } from '@main/storage/database';
import { DraftStore } from '@main/storage/drafts';
import { MIGRATIONS } from '@main/storage/migrations';
import { loadSettings, saveSettings } from '@main/storage/settings';
import { campaignOf, fought, officeOf, RESOURCES } from '../support/campaign';

const scratch = mkdtempSync(join(tmpdir(), 'muster-backup-test-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));
const newFile = () => join(mkdtempSync(join(scratch, 'data-')), 'muster.sqlite');

const SCENARIO = builtInScenarios(RESOURCES).find(({ id }) => id === 'first-fight');
const TERMS = { players: { a: 'human', b: 'human' }, openTable: true };
const begin = (db, seed) => beginBattle(new BattleStore(db), SCENARIO, TERMS, seed);

function playOn(db, id, type = 'pass') {
  const store = new BattleStore(db);
  const battle = store.load(id);
  store.record(battle, { type }, { side: 'a', reports: [] }, battle.snapshot);
}

const pack = (db) => Buffer.from(packBackup(db));
const opening = (bytes, use, migrations = undefined) => withBackup('mine', bytes, ({ db }) => use(db), migrations);
const standings = (bytes, db, migrations = undefined) =>
  opening(bytes, (backup) => holdingsOf(backup, db), migrations).map(({ name, standing }) => `${name}: ${standing}`);

function restore(bytes, db, { replace = false, migrations = undefined } = {}) {
  const keysIn = (backup) => holdingsOf(backup, db).flatMap(({ key, replaces }) => (replace && replaces ? [key] : []));
  return opening(bytes, (backup) => restoreBackup(backup, db, keysIn(backup)), migrations);
}

const dump = (db) =>
  Object.fromEntries(
    tablesOf(db).map(({ name }) => [
      name,
      db
        .prepare(`SELECT * FROM ${name}`)
        .all()
        .map((row) => JSON.stringify(row))
        .sort(),
    ]),
  );

function enter(game, title) {
  const { campaign, forces } = game.open();
  const parts = [
    { force: forces[0].id, result: 'won', units: [fought(forces[0].units[0], { casualties: 3 })], hit: [], fates: {} },
  ];
  return game.onBook('engagement.enter', { entry: { date: campaign.date, title, parts } }).engagements.at(-1).id;
}

/** One return accepted and one waiting, a battle of its own, and settings. */
function veteran(options = {}) {
  const game = campaignOf(options);
  game.onBook('return.accept', { engagement: enter(game, 'The first') });
  enter(game, 'The second');
  playOn(game.db, begin(game.db, options.seed ?? 1));
  saveSettings(game.db, { speed: 'fast', textScale: 1.25 });
  return game;
}

describe('restoring', () => {
  test('into an empty folder brings every row, and undo still works', () => {
    const game = veteran();
    const there = officeOf({ seed: 2 });
    expect(restore(pack(game.db), there.db)).toEqual({ added: 3, replaced: 0, kept: 0, copy: null });
    expect(dump(there.db)).toEqual(dump(game.db));
    expect(there.ask('book.open', { book: game.id }).waiting).toHaveLength(1);
    expect(there.ask('book.undo', { book: game.id })).toEqual(game.onBook('book.undo'));
  });

  test('beside other data renumbers what clashes, and a second time adds nothing', () => {
    const [game, there] = [veteran(), veteran({ seed: 2, name: 'Another' })];
    const [before, bytes] = [there.open(), pack(game.db)];
    expect(restore(bytes, there.db)).toMatchObject({ added: 2, replaced: 0 });
    expect(there.open()).toEqual(before);
    expect(there.ask('book.open', { book: game.id })).toEqual(game.open());
    const force = { force: game.open().forces[0].id };
    expect(there.ask('book.journal', force)).toEqual(game.ask('book.journal', force));
    expect(there.office.battles.load(2)).toEqual({ ...game.office.battles.load(1), id: 2 });

    const once = dump(there.db);
    expect(standings(bytes, there.db).every((line) => line.endsWith(': same'))).toBe(true);
    restore(bytes, there.db);
    expect(dump(there.db)).toEqual(once);
  });

  test('keeps a campaign’s battles its own, in the undo history too', () => {
    const game = campaignOf();
    const engagement = enter(game, 'On the table');
    game.office.draft(game.id, ({ book }) => (book.engagements[0].battle = begin(game.db, 77)));
    game.onBook('return.accept', { engagement });
    const there = veteran({ seed: 2 });
    restore(pack(game.db), there.db);
    const seedOf = ({ engagements }) => there.office.battles.load(engagements[0].battle).seed;
    expect(seedOf(there.ask('book.open', { book: game.id }))).toBe(77);
    expect(seedOf(there.ask('return.withdraw', { book: game.id, engagement }))).toBe(77);
  });

  test('replaces nothing unasked, and keeps a copy that brings back what it does replace', () => {
    const game = veteran({ file: newFile() });
    const [old, bytes] = [game.open(), pack(game.db)];
    game.onBook('return.accept', { engagement: old.engagements[1].id });
    playOn(game.db, 1);
    saveSettings(game.db, { speed: 'off', textScale: 1.25 });
    const [later, rows] = [game.open(), dump(game.db)];
    expect(restore(bytes, game.db)).toEqual({ added: 0, replaced: 0, kept: 3, copy: null });
    expect(dump(game.db)).toEqual(rows);

    const { copy, replaced } = restore(bytes, game.db, { replace: true });
    expect(replaced).toBe(3);
    expect(game.open()).toEqual(old);
    expect(loadSettings(game.db).speed).toBe('fast');
    expect(game.office.battles.list().map(({ id }) => game.office.battles.load(id).steps.length)).toEqual([2]);

    restore(readFileSync(copy), game.db, { replace: true });
    expect(game.open()).toEqual(later);
  });

  test('a battle that went another way is added beside the one that is here', () => {
    const [ours, theirs] = [officeOf().db, officeOf().db];
    playOn(ours, begin(ours, 5), 'left');
    playOn(theirs, begin(theirs, 5), 'right');
    expect(restore(pack(theirs), ours)).toMatchObject({ added: 1, kept: 0 });
  });

  test('brings each draft by itself, with its picture, and replaces one only if asked', () => {
    const [ours, theirs] = [officeOf({ file: newFile() }).db, officeOf().db];
    const [here, there] = [new DraftStore(ours), new DraftStore(theirs)];
    const draft = (title, image = null) => ({ scenario: { ...blankScenario('squads'), title }, tracing: null, image });
    const traced = there.create(draft('Traced', 'data:image/png;base64,AAAA'));
    there.create(draft('Plain'));
    const bytes = pack(theirs);
    expect(restore(bytes, ours)).toMatchObject({ added: 2 });
    expect(dump(ours)).toEqual(dump(theirs));

    here.setImage(traced, null);
    expect(standings(bytes, ours).sort()).toEqual(['Plain: same', 'Traced: different']);
    restore(bytes, ours);
    expect(here.load(traced).image).toBeNull();
    restore(bytes, ours, { replace: true });
    expect(dump(ours)).toEqual(dump(theirs));
  });

  test('an action that waits for typed dice goes with its battle', () => {
    const [ours, theirs] = [officeOf({ file: newFile() }).db, officeOf().db];
    const [here, there] = [new BattleStore(ours), new BattleStore(theirs)];
    const held = { submission: { side: 'a' }, throws: [[3]] };
    begin(ours, 5);
    there.hold(begin(theirs, 5), held);
    there.setTerms(1, { ...TERMS, ownDice: true });
    expect(restore(pack(theirs), ours, { replace: true })).toMatchObject({ added: 0, replaced: 1 });
    expect(here.list().map(({ id }) => [id, here.heldIn(id)])).toEqual([[2, held]]);
  });

  test('a force that has since joined a campaign names that campaign as what it would replace', () => {
    const { db, ask } = officeOf();
    const force = ask('force.raise', { system: 'frontier', force: { template: 'us-regular', units: 1 } });
    const bytes = pack(db);
    const sides = { a: { force, player: 'human' }, b: { force: { template: 'miami', units: 1 }, player: 'doctrine' } };
    const settings = { daysBetween: 1, recruits: 0, everyCasualtyKilled: false };
    ask('campaign.begin', { system: 'frontier', name: 'The Wabash', linked: null, sides, settings, seed: 1 });
    expect(opening(bytes, (backup) => holdingsOf(backup, db))).toMatchObject([
      { replaces: expect.stringContaining('The Wabash') },
    ]);
  });

  test('that fails part of the way through changes nothing', () => {
    const game = veteran({ file: newFile() });
    const bytes = pack(game.db);
    game.onBook('book.undo');
    game.db.exec("CREATE TEMP TRIGGER full BEFORE INSERT ON units BEGIN SELECT RAISE(ABORT, 'no room'); END");
    const before = dump(game.db);
    expect(() => restore(bytes, game.db, { replace: true })).toThrow('cannot be restored: no room');
    expect(dump(game.db)).toEqual(before);
  });

  test('brings an older database through the migrations', () => {
    const old = openDatabase(':memory:', MIGRATIONS.slice(0, 1));
    begin(old, 9);
    const { db, office } = officeOf();
    restore(pack(old), db);
    expect(office.battles.load(1)).toEqual(new BattleStore(old).load(1));
  });

  test('takes in tables that a later version adds', () => {
    const migrations = [
      ...MIGRATIONS,
      `CREATE TABLE maps (id TEXT PRIMARY KEY, body TEXT) STRICT;
       CREATE TABLE notes (id INTEGER PRIMARY KEY, battle INTEGER REFERENCES battles ON DELETE CASCADE, map TEXT REFERENCES maps, text TEXT) STRICT;`,
    ];
    const [ours, theirs] = [1, 2].map((seed) => {
      const db = openDatabase(':memory:', migrations);
      db.exec(`INSERT INTO maps VALUES ('both', 'x'), ('map ${seed}', 'y');
               INSERT INTO notes VALUES (1, ${begin(db, seed)}, 'both', 'of ${seed}')`);
      return db;
    });
    restore(pack(theirs), ours, { migrations });
    expect(ours.prepare('SELECT id FROM maps ORDER BY id').pluck().all()).toEqual(['both', 'map 1', 'map 2']);
    expect(
      ours.prepare('SELECT seed, text FROM notes JOIN battles b ON b.id = battle ORDER BY seed').raw().all(),
    ).toEqual([
      [1, 'of 1'],
      [2, 'of 2'],
    ]);
  });
});

describe('a file is refused with the cause', () => {
  const good = pack(veteran().db);
  const entries = unzipSync(good);
  const rezipped = (changes) => Buffer.from(zipSync({ ...entries, ...changes }));
  function altered(sql) {
    const { db } = veteran();
    db.exec(sql);
    return pack(db);
  }
  const junk = strToU8('no database'.repeat(100));
  const labelled = {
    version: 1,
    madeAt: '2020-01-01T00:00:00Z',
    sha256: createHash('sha256').update(junk).digest('hex'),
  };

  test.each([
    ['empty', () => Buffer.alloc(0), 'is not a Muster & Volley backup'],
    ['text', () => Buffer.from('Name,Rank\n'.repeat(50)), 'is not a Muster & Volley backup'],
    ['another zip', () => Buffer.from(zipSync({ 'a.xml': junk })), 'is not a Muster & Volley backup'],
    ['cut short', () => good.subarray(0, good.length / 2), 'is damaged: it has been cut short'],
    ['overwritten in part', () => Buffer.from(good).fill(7, 3000, 3010), 'is damaged'],
    ['with another database', () => rezipped({ 'muster.sqlite': junk }), 'is damaged: it does not match its checksum'],
    [
      'with no database',
      () => rezipped({ 'muster.sqlite': junk, 'muster-backup.json': strToU8(JSON.stringify(labelled)) }),
      'is damaged',
    ],
    ['of a newer form', () => rezipped({ 'muster-backup.json': strToU8('{"version":2}') }), 'was made by a newer'],
    ['of a newer database', () => altered(`PRAGMA user_version = ${MIGRATIONS.length + 1}`), 'was made by a newer'],
    ['with a newer battle', () => altered('UPDATE battles SET version = 99'), 'was made by a newer'],
    ['with other rules', () => altered("UPDATE forces SET system = 'later'"), 'was made by a newer'],
    ['with other tables', () => altered('DROP TABLE honours'), 'is damaged: its tables'],
    [
      'with an unreadable draft',
      () => altered(`INSERT INTO drafts VALUES ('x', '', '{"system": "squads"}', NULL)`),
      'is damaged: a draft in it cannot be opened',
    ],
    ['with an unreadable battle', () => altered("UPDATE snapshots SET state = '{'"), 'is damaged'],
  ])('%s', (_name, bytes, cause) => {
    const file = newFile();
    const { db } = officeOf({ file });
    const [rows, files] = [dump(db), readdirSync(join(file, '..'))];
    expect(() => restore(bytes(), db, { replace: true })).toThrow(`mine ${cause}`);
    expect([dump(db), readdirSync(join(file, '..'))]).toEqual([rows, files]);
  });
});
