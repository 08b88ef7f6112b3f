// Nothing is lost to a kill, whenever it comes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../match/support';
import { bundle } from '../opponent/bundle';
import { Inquest } from './inquest';

const KILLS = 50;

test(`${KILLS} kills in battles and campaigns lose nothing, and play goes on`, async () => {
  // Under node_modules, so that the bundles find these packages.
  const cache = resolve('node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  const built = mkdtempSync(join(cache, 'muster-kills-'));
  onTestFinished(() => rmSync(built, { recursive: true }));
  const entries = ['src-main/opponent/worker.ts', 'src-main/storage/rotation-worker.ts', 'tests/soak/doomed-game.ts'];
  for (const entry of entries) await bundle(entry, built, ['better-sqlite3', 'piscina']);
  const dataDir = scratchFolder();
  const inquest = new Inquest(dataDir);

  for (let number = 0; number < KILLS; number++) {
    const { pastime, seed, tell } = inquest.life(number, () => child.kill('SIGKILL'));
    const args = [join(built, 'doomed-game.mjs'), JSON.stringify({ dataDir, built, pastime, seed })];
    const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'], timeout: 120_000 });
    createInterface(child.stdout).on('line', (line) => tell(JSON.parse(line)));
    expect(await once(child, 'close'), `life ${number}`).toEqual([null, 'SIGKILL']);
    inquest.hold();
  }
  console.log(inquest.tally);
  expect(inquest.tally.returns).toBeGreaterThan(0);
  expect(inquest.tally.backups).toBeGreaterThan(0);
});
