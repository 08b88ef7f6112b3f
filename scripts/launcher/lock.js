import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { say } from './report.js';

const HEARTBEAT_MS = 2_000;
// Process ids are reused, so a claim must also be fresh.
const ABANDONED_MS = 60_000;

/**
 * Does `work` unless `isDone`, in one process at a time. Each process files a claim in `folder` and goes ahead only
 * if it then sees no other, so a killed process leaves nothing that has to be broken.
 */
export async function once(folder, isDone, work) {
  if (isDone()) return;
  const claim = join(folder, String(process.pid));
  await acquire(folder, claim);
  const heartbeat = setInterval(() => writeFileSync(claim, ''), HEARTBEAT_MS);
  try {
    if (!isDone()) await work();
  } finally {
    clearInterval(heartbeat);
    rmSync(claim, { force: true });
  }
}

async function acquire(folder, claim) {
  mkdirSync(folder, { recursive: true });
  for (let attempt = 0; ; attempt++) {
    writeFileSync(claim, '');
    if (!readdirSync(folder).some((name) => isRival(folder, name))) return;
    rmSync(claim, { force: true });
    if (attempt === 5) say('Waiting for another launcher to finish.');
    await sleep(50 + Math.random() * 200);
  }
}

function isRival(folder, name) {
  const pid = Number(name);
  if (!Number.isInteger(pid) || pid === process.pid) return false;
  const claim = statSync(join(folder, name), { throwIfNoEntry: false });
  return claim !== undefined && Date.now() - claim.mtimeMs < ABANDONED_MS && isAlive(pid);
}

function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error.code === 'EPERM';
  }
}
