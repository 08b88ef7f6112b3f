// The folder in which Electron keeps its caches, and its lock against a second copy of the game.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { faultOf, type StorageFault } from '@main/storage/faults';

/**
 * Where it cannot write, Electron takes the lock for another copy's, and the game would leave without a word. It is
 * then given a temporary folder, so that the page can say why the data folder is `barred`.
 */
export function chooseProfile(dataDir: string): { folder: string; barred: StorageFault | null } {
  const folder = join(dataDir, 'electron');
  const trial = join(folder, `trial-${process.pid}`);
  try {
    mkdirSync(folder, { recursive: true });
    try {
      writeFileSync(trial, 'room');
    } finally {
      rmSync(trial, { force: true });
    }
    return { folder, barred: null };
  } catch (error) {
    const barred = faultOf(error, folder);
    try {
      if (barred) return { folder: mkdtempSync(join(tmpdir(), 'muster-profile-')), barred };
    } catch {
      // The temporary folder is on the same full disk.
    }
    throw barred ?? error;
  }
}
