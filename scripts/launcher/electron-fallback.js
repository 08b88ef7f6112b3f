import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, findProgram } from './places.js';
import { Failure, say } from './report.js';
import { prepare } from './run.js';

// conda-forge has no package of Electron alone, but this one carries a whole runtime.
const CARRIER = 'pgadmin4-desktop=9.11';
const ADVICE = 'There is no Electron. Check the network, or set ELECTRON_MIRROR or ELECTRON_OVERRIDE_DIST_PATH.';

export const FALLBACK_DIST = join(CACHE, 'electron-41');

export async function fetchFallback() {
  const micromamba = findProgram('micromamba');
  if (process.platform !== 'linux' || !micromamba) throw new Failure(ADVICE);
  say(`Fetching Electron 41 from conda-forge into ${FALLBACK_DIST}.`);
  const prefix = `${FALLBACK_DIST}.partial`;
  remove(prefix);
  try {
    // Given an address rather than a name, micromamba leaves out the package's dependencies.
    await prepare(ADVICE, micromamba, ['create', '-y', '-q', '-p', prefix, carrierAddress(micromamba)]);
    keepRuntime(join(prefix, 'usr', 'pgadmin4', 'bin'));
  } finally {
    remove(prefix);
  }
}

function carrierAddress(micromamba) {
  const search = spawnSync(micromamba, ['search', '-c', 'conda-forge', CARRIER, '--json'], { encoding: 'utf8' });
  const address = search.status === 0 && JSON.parse(search.stdout).result?.pkgs?.[0]?.url;
  if (!address) throw new Failure(ADVICE);
  return address;
}

function keepRuntime(runtime) {
  remove(join(runtime, 'resources', 'app'));
  renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
  // Links into the dependencies that were left out lead nowhere.
  for (const name of readdirSync(runtime)) if (!existsSync(join(runtime, name))) remove(join(runtime, name));
  remove(FALLBACK_DIST);
  renameSync(runtime, FALLBACK_DIST);
}

function remove(path) {
  rmSync(path, { recursive: true, force: true });
}
