import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { runIn } from './shell';

/** Clones the last commit and packages it, once for all the tests, unless MUSTER_PACKAGED_CLONE names such a clone. */
export default function packageFreshClone() {
  if (process.platform !== 'linux') throw new Error('The package tests are written for Linux.');
  if (process.env.MUSTER_PACKAGED_CLONE) return undefined;
  const clone = mkdtempSync(join(tmpdir(), 'muster-clone-'));
  const remove = () => rmSync(clone, { recursive: true, force: true });
  try {
    runIn(clone, 'git', 'clone', '--quiet', resolve(import.meta.dirname, '../..'), '.');
    runIn(clone, 'npm', 'run', 'package');
  } catch (error) {
    remove();
    throw error;
  }
  process.env.MUSTER_PACKAGED_CLONE = clone;
  return remove;
}
