import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** Where battles, settings and the log are kept: `--data-dir`, else MUSTER_DATA_DIR, else the user's data folder. */
export function resolveDataDir(option?: string): string {
  return resolve(option || process.env.MUSTER_DATA_DIR || join(userDataFolder(), 'muster-and-volley'));
}

function userDataFolder(): string {
  if (process.platform === 'win32') return process.env.APPDATA || join(homedir(), 'AppData', 'Roaming');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share');
}
