import { execFile, spawnSync } from 'node:child_process';
import { readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test, vi } from 'vitest';
import { once } from '../../scripts/launcher/lock.js';
import { scratch } from './scratch';

const LOCK_MODULE = new URL('../../scripts/launcher/lock.js', import.meta.url).href;

test('launchers started together do the work once, and all wait for it', async () => {
  const cwd = scratch({
    'launcher.mjs': `
      import { appendFileSync, existsSync } from 'node:fs';
      import { setTimeout } from 'node:timers/promises';
      import { once } from '${LOCK_MODULE}';
      await once('lock', () => existsSync('done'), async () => {
        appendFileSync('diary', 'work ');
        await setTimeout(500);
        appendFileSync('done', '');
      });
      appendFileSync('diary', existsSync('done') ? 'after ' : 'early ');`,
  });
  await Promise.all([1, 2, 3].map(() => promisify(execFile)(process.execPath, ['launcher.mjs'], { cwd })));
  expect(readFileSync(join(cwd, 'diary'), 'utf8')).toBe('work after after after ');
});

test('a dead launcher holds no one up, even if its id has been reused', { timeout: 10_000 }, async () => {
  const dead = spawnSync(process.execPath, ['--version']).pid;
  const folder = scratch({ [dead]: '', [process.ppid]: '' });
  utimesSync(join(folder, String(process.ppid)), 0, 0);
  const work = vi.fn();
  await once(folder, () => false, work);
  expect(work).toHaveBeenCalledOnce();
});
