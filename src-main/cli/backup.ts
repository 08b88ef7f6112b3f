// The commands that back everything up, and restore it.
import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { BadInput } from '@main/bad-input';
import { writeWhole } from '@main/papers/files';
import { holdingsOf, restoreBackup } from '@main/storage/backup';
import { packBackup, readBackupFile, withBackup } from '@main/storage/backup-file';
import { columns, printResult } from './output';
import { databaseOf, withDatabase } from './saved-games';

type Flags = Partial<Record<'json' | 'overwrite' | 'replace' | 'dryRun', boolean>>;

async function backUp(database: string, file: string, { json = false, overwrite }: Flags): Promise<void> {
  if (!existsSync(database)) throw new BadInput(`There is nothing to back up: ${database} does not exist.`);
  if (existsSync(file) && !overwrite) throw new BadInput(`${file} exists. Add --overwrite to write over it.`);
  writeWhole(file, await withDatabase(database, packBackup));
  printResult(json, { file }, `Backed up to ${file}`);
}

async function restore(database: string, file: string, { json = false, replace, dryRun }: Flags): Promise<void> {
  const bytes = readBackupFile(file);
  const { holdings, restored } = await withDatabase(dryRun && !existsSync(database) ? ':memory:' : database, (db) =>
    withBackup(file, bytes, (backup) => {
      const held = holdingsOf(backup.db, db);
      const keys = held.filter(({ standing }) => replace && standing === 'different').map(({ key }) => key);
      return { holdings: held, restored: dryRun ? null : restoreBackup(backup.db, db, keys) };
    }),
  );
  const lines = [
    columns([
      ['Here', 'Name', 'In the backup'],
      ...holdings.map(({ standing, name, detail }) => [standing, name, detail]),
    ]),
    restored ? `${restored.added} added, ${restored.replaced} replaced.` : 'Nothing has been changed.',
    restored?.kept ? `${restored.kept} of yours kept. Add --replace to take the backup’s instead.` : '',
    restored?.copy ? `What was here is in ${restored.copy}` : '',
  ];
  printResult(json, { holdings, restored }, lines.filter(Boolean).join('\n'));
}

export function addBackup(program: Command): void {
  const database = (): string => databaseOf(program);
  program
    .command('backup')
    .description('write every force, campaign, battle, draft and setting to one file')
    .argument('<file>', 'the backup to write')
    .option('--overwrite', 'write over the file if it exists')
    .option('--json', 'print JSON')
    .action((file: string, flags: Flags) => backUp(database(), file, flags));
  program
    .command('restore')
    .description('add what is new in a backup')
    .argument('<file>', 'a backup')
    .option('--replace', 'also replace whatever is different here, after backing it up')
    .option('--dry-run', 'only list what the backup holds')
    .option('--json', 'print JSON')
    .action((file: string, flags: Flags) => restore(database(), file, flags));
}
