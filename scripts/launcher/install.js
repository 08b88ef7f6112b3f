import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { once } from './lock.js';
import { findProgram, IS_CHECKOUT, OUT, ROOT } from './places.js';
import { say } from './report.js';
import { prepare, thisNodeFirst } from './run.js';

// Unlike `npm ci` this mends node_modules in place. The last four undo settings inherited from an outer npm.
const NPM_ARGS = [
  'install',
  '--no-save',
  '--ignore-scripts',
  '--no-audit',
  '--no-fund',
  '--include=optional',
  '--include=dev',
  '--global=false',
  '--dry-run=false',
  '--loglevel=error',
];

export async function ensureInstalled() {
  if (!IS_CHECKOUT) return;
  await once(join(OUT, 'lock'), () => isInstalled(ROOT), install);
}

/** Compares the lock file with the record that npm writes when an install completes. */
export function isInstalled(root) {
  const record = join(root, 'node_modules', '.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = readPackages(record);
  const { '': project, ...wanted } = readPackages(join(root, 'package-lock.json'));
  // npm on Node 20 silently skips the optional `electron`. Other optional packages are for other platforms.
  const ownOptional = Object.keys(project.optionalDependencies ?? {}).map((name) => `node_modules/${name}`);
  return Object.entries(wanted).every(([path, { version, optional }]) =>
    path in installed ? installed[path].version === version : optional === true && !ownOptional.includes(path),
  );
}

function readPackages(file) {
  return JSON.parse(readFileSync(file, 'utf8')).packages;
}

async function install() {
  say('Installing packages from the lock file.');
  // The user's own npm knows their registry and certificates. On Windows it is a batch file.
  const [npm, args, shell] =
    process.platform === 'win32'
      ? [`npm ${NPM_ARGS.join(' ')}`, [], true]
      : [findProgram('npm') ?? 'npm', NPM_ARGS, false];
  await prepare('The packages could not be installed.', npm, args, { shell, env: thisNodeFirst() });
}
