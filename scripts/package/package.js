import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ensureBuilt } from '../launcher/build.js';
import { ensureElectron } from '../launcher/electron.js';
import { ROOT } from '../launcher/places.js';
import { Failure, say } from '../launcher/report.js';
import { builderConfig } from './builder-config.js';
import { wrapForLinux } from './linux.js';
import { notices } from './notices.js';
import { DIST, NOTICES } from './project.js';

/** Makes the app and its installers in `dist`, for this system and processor. */
export async function makePackages(args) {
  const unknown = args.find((arg) => arg !== '--fast');
  if (unknown) throw new Failure(`Packaging has no option ${unknown}. Its only one is --fast, for light compression.`);
  const fast = args.includes('--fast');
  await ensureBuilt();
  const runtime = resolve((await ensureElectron()).env.ELECTRON_OVERRIDE_DIST_PATH);
  if (!existsSync(join(runtime, 'version'))) throw new Failure(`There is no unpacked Electron in ${runtime}.`);

  say('Packaging.');
  rmSync(DIST, { recursive: true, force: true });
  writeFileSync(NOTICES, notices());
  const { platform, arch } = process;
  const installers = await runBuilder({
    ...builderConfig({ platform, arch, runtime }),
    compression: fast ? 'store' : 'normal',
  });
  for (const path of platform === 'linux' ? await wrapForLinux(runtime, { fast }) : installers) say(`Made ${path}`);
  return 0;
}

async function runBuilder(config) {
  // On a fresh clone it is not installed until the launcher has run.
  const { build } = await import('electron-builder');
  try {
    return await build({ projectDir: ROOT, config, publish: 'never' });
  } catch (error) {
    throw new Failure(`electron-builder failed: ${error.message}`);
  }
}
