import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Piscina } from 'piscina';
import { WORKER_LIMITS } from '@main/simulation/pool';
import { bundle } from '../opponent/bundle';

/** Nothing was tuned on maps from this seed up, nor does the soak play them. */
export const HELD_OUT = 5000;

/** `version` changes whenever the code that plays the games does. */
export async function startPool(threads) {
  const folder = mkdtempSync(join(tmpdir(), 'muster-bench-'));
  const filename = await bundle('tests/bench/bench-worker.ts', folder);
  const pool = new Piscina({
    filename,
    name: 'timedGame',
    minThreads: threads,
    maxThreads: threads,
    resourceLimits: WORKER_LIMITS,
  });
  return {
    version: createHash('sha256').update(readFileSync(filename)).digest('hex').slice(0, 12),
    play: (fixture) => pool.run(fixture),
    async close() {
      await pool.destroy();
      rmSync(folder, { recursive: true });
    },
  };
}
