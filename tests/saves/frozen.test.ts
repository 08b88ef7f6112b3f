// docs/file-formats.md says what to do when one of these fails.
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { packBackup } from '@main/storage/backup-file';
import { DATABASE_FILE } from '@main/storage/database';
import { SYSTEMS } from '@main/systems/registry';
import { SCENARIO_VERSION } from '@shared/scenario/scenario';
import { inTheOpen, matchOf } from '../match/support';
import CHECKSUMS from './checksums.json';
import { checksums, frozen, thawed } from './support';

/** The folder and name of each frozen file that matches. */
const filesLike = (pattern) =>
  Object.keys(CHECKSUMS)
    .filter((file) => pattern.test(file))
    .map((file) => file.split('/'));

const backupVersionOf = (zip) => JSON.parse(strFromU8(unzipSync(zip)['muster-backup.json'])).version;

const versionsIn = (db) => [
  `database ${db.pragma('user_version', { simple: true })}`,
  ...db.prepare("SELECT (scenario ->> 'system') || ' battle ' || version FROM battles").pluck().all(),
];

test('no frozen file has been changed, removed or added without its checksum', () => {
  expect(checksums()).toEqual(CHECKSUMS);
});

test('every version that the game writes today has been frozen, in every system', () => {
  const { db } = matchOf(inTheOpen());
  const [database, battle] = versionsIn(db);
  const written = [
    database,
    `backup ${backupVersionOf(packBackup(db))}`,
    ...SYSTEMS.flatMap(({ rules: { id } }) => [battle.replace('frontier', id), `${id} scenario ${SCENARIO_VERSION}`]),
  ];
  const kept = [
    ...filesLike(/\.sqlite\.gz$/).flatMap((file) => {
      // Opened by the game, it would be migrated.
      const old = new Database(join(thawed(...file), DATABASE_FILE));
      const versions = versionsIn(old);
      old.close();
      return versions;
    }),
    ...filesLike(/\.musterbackup$/).map((file) => `backup ${backupVersionOf(frozen(...file))}`),
    ...filesLike(/(?<!facts)\.json$/)
      .map((file) => JSON.parse(frozen(...file)))
      .map(({ system, version }) => `${system} scenario ${version}`),
  ];
  expect(written.filter((version) => !kept.includes(version))).toEqual([]);
});
