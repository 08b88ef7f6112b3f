// The game without its window, played and backed up until this process is killed.
import { writeSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Warden } from '@main/desktop/warden';
import { mailbox, playOn } from './tireless-player';

const { dataDir, built, pastime, seed } = JSON.parse(process.argv[2]);
const pushes = mailbox();

function logError(error) {
  console.error(error);
  process.exit(1);
}

const warden = new Warden(
  { dataDir, resourcesDir: 'resources', workerFile: join(built, 'worker.mjs'), push: pushes.post, logError },
  {
    program: '',
    backupWorkerFile: join(built, 'rotation-worker.mjs'),
    // So that backups are killed too.
    rounds: { firstBackup: 300, betweenBackups: 500, betweenLooks: 500 },
    alarm: logError,
  },
);

async function ask(type, fields) {
  await nextTurn();
  const { ok, value, error } = await warden.handle({ type, ...fields });
  if (!ok) throw new Error(`${type}: ${error}`);
  return value;
}

await playOn({ ask, nextPush: pushes.next, tell: (told) => writeSync(1, `${JSON.stringify(told)}\n`) }, pastime, seed);
