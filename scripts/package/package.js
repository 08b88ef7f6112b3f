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
  if (args.length > 0) throw new Failure(`Packaging takes no options, and was given: ${args.join(' ')}`);
  await ensureBuilt();
  const runtime = resolve((await ensureElectron()).env.ELECTRON_OVERRIDE_DIST_PATH);
  if (!existsSync(join(runtime, 'version'))) throw new Failure(`There is no unpacked Electron in ${runtime}.`);

  say('Packaging.');
  rmSync(DIST, { recursive: true, force: true });
  writeFileSync(NOTICES, notices());
  const { platform, arch } = process;
  const installers = await runBuilder(builderConfig({ platform, arch, runtime }));
  for (const path of platform === 'linux' ? await wrapForLinux() : installers) say(`Made ${path}`);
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
