import { createRequire } from 'node:module';
import { join } from 'node:path';
import type Log from 'electron-log/main';

let folder: string | undefined;

/** Sends the log, and any uncaught error, to a file in the data folder. */
export function startLog(dataDir: string): void {
  folder = dataDir;
  process.on('uncaughtException', logError);
  process.on('unhandledRejection', logError);
}

export function logError(error: unknown): void {
  // Most runs log nothing, and need not wait for it to load.
  const log = createRequire(import.meta.url)('electron-log/main') as typeof Log;
  const file = folder && join(folder, 'muster.log');
  if (file) log.transports.file.resolvePathFn = () => file;
  log.transports.ipc.level = false;
  log.error(error);
}
