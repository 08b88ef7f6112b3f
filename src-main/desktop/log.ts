import { join } from 'node:path';
import log from 'electron-log/main';

/** Sends the log, and any uncaught error, to a file in the data folder. */
export function startLog(dataDir: string): void {
  log.transports.file.resolvePathFn = () => join(dataDir, 'muster.log');
  log.transports.ipc.level = false;
  log.errorHandler.startCatching({ showDialog: false });
}

export function logError(error: unknown): void {
  log.error(error);
}
