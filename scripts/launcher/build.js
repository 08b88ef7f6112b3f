import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint } from './fingerprint.js';
import { ensureInstalled } from './install.js';
import { once } from './lock.js';
import { IS_CHECKOUT, OUT, ROOT } from './places.js';
import { say } from './report.js';
import { prepare } from './run.js';
import { toolScript } from './tool.js';

const STAMP = join(OUT, 'built-from');
const PRODUCTS = ['main/index.js', 'main/cli.js', 'main/worker.js', 'preload/index.cjs', 'renderer/index.html'];

export async function ensureBuilt() {
  if (!IS_CHECKOUT) return;
  await ensureInstalled();
  await once(join(OUT, 'lock'), isBuilt, build);
}

function isBuilt() {
  const files = [STAMP, ...PRODUCTS.map((product) => join(OUT, product))];
  return files.every((file) => existsSync(file)) && readFileSync(STAMP, 'utf8') === fingerprint(ROOT);
}

async function build() {
  say('Building.');
  // Taken first, so that a file saved during the build makes it stale.
  const sources = fingerprint(ROOT);
  rmSync(STAMP, { force: true });
  await prepare('The build failed.', process.execPath, [toolScript('electron-vite'), 'build', '--logLevel', 'warn'], {
    env: { NODE_ENV: 'production' },
  });
  writeFileSync(STAMP, sources);
}
