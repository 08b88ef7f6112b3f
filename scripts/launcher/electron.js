import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { FALLBACK_DIST, fetchFallback } from './electron-fallback.js';
import { once } from './lock.js';
import { CACHE } from './places.js';
import { say } from './report.js';
import { ASIDE, run } from './run.js';

const DOWNLOAD_SCRIPT = fileURLToPath(new URL('electron-download.js', import.meta.url));

/** Gives Electron's executable, and the environment in which the `electron` package names the same one. */
export async function ensureElectron() {
  const folder = packageFolder();
  const find = () => findElectron(process.env.ELECTRON_OVERRIDE_DIST_PATH, folder, FALLBACK_DIST);
  await once(join(CACHE, 'locks', 'electron'), find, async () => {
    if (folder) {
      say('Downloading Electron.');
      await run(process.execPath, [DOWNLOAD_SCRIPT], { stdio: ASIDE });
    }
    if (!find()) await fetchFallback();
  });
  return find();
}

/** The user's choice comes first, then the pinned Electron, then the fallback. Null if there is none yet. */
export function findElectron(overrideDist, packageDir, fallbackDist) {
  const pathFile = packageDir && join(packageDir, 'path.txt');
  const name = pathFile && existsSync(pathFile) ? readFileSync(pathFile, 'utf8') : null;
  const at = (dist) => ({ executable: join(dist, name ?? 'electron'), env: { ELECTRON_OVERRIDE_DIST_PATH: dist } });
  if (overrideDist) return at(overrideDist);
  const dists = name ? [join(packageDir, 'dist'), fallbackDist] : [fallbackDist];
  return dists.map(at).find(({ executable }) => existsSync(executable)) ?? null;
}

function packageFolder() {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron'));
  } catch {
    // The package is optional, so an installed copy may lack it.
    return null;
  }
}
