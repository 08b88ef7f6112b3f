// `muster recover`: what the game's recovery screen does.
import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { BadInput } from '@main/bad-input';
import { checkPresent } from '@main/storage/database';
import { StorageFault } from '@main/storage/faults';
import { latestSoundBackup, replaceDatabase } from '@main/storage/recovery';
import { checkSound } from '@main/storage/soundness';
import { printResult } from './output';
import { databaseOf } from './saved-games';

function damageTo(database: string): string | null {
  try {
    checkPresent(database);
    if (existsSync(database)) checkSound(database);
    return null;
  } catch (error) {
    if (error instanceof StorageFault && error.kind === 'damaged') return error.message;
    throw error;
  }
}

function recover(database: string, { json = false, afresh }: { json?: boolean; afresh?: boolean }): void {
  const damage = damageTo(database);
  if (damage === null) {
    printResult(json, { damage, backup: null, setAside: null }, `No damage was found in ${database}`);
    return;
  }
  const backup = afresh ? null : latestSoundBackup(database);
  if (backup === undefined) {
    throw new BadInput(`${damage} There is no sound backup. Add --afresh to set it aside and start with nothing.`);
  }
  const setAside = replaceDatabase(database, backup);
  const lines = [
    damage,
    setAside && `It has been set aside in ${setAside}`,
    backup ? `The backup of ${new Date(backup.madeAt).toLocaleString('sv')} is in its place.` : 'You start afresh.',
  ];
  printResult(json, { damage, backup, setAside }, lines.filter(Boolean).join('\n'));
}

export function addRecover(program: Command): void {
  program
    .command('recover')
    .description('check the saved games; if they are damaged, set them aside and go back to the latest sound backup')
    .option('--afresh', 'if they are damaged, start with nothing instead')
    .option('--json', 'print JSON')
    .action((flags: Parameters<typeof recover>[1]) => recover(databaseOf(program), flags));
}
