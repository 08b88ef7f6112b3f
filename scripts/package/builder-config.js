import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { DIST, lockedPackages, NOTICES, PROJECT } from './project.js';

const nameOf = (path) => path.split('node_modules/').at(-1);

/** electron-builder's configuration, for one platform and processor, around the Electron that is unpacked in `runtime`. */
export function builderConfig({ platform, arch, runtime }) {
  const { needed, spare } = lockedPackages();
  const unwanted = spare.map(nameOf).filter((name) => !needed.map(nameOf).includes(name));
  return {
    appId: PROJECT.name,
    copyright: `© 2026 ${PROJECT.author}`,
    directories: { output: DIST },
    artifactName: '${name}-${version}-${os}-${arch}.${ext}',
    icon: 'resources/icon.png',
    publish: null,
    electronDist: runtime,
    electronVersion: readFileSync(join(runtime, 'version'), 'utf8').trim().replace(/^v/, ''),
    electronLanguages: ['en-GB', 'en-US'],
    // better-sqlite3's Node-API binary serves Electron as it is.
    npmRebuild: false,
    allowMissingDependencies: false,
    files: [
      'out/{main,preload,renderer}/**',
      'resources/**',
      '!out/*/licences.json',
      ...[...unwanted, 'node-addon-api'].map((name) => `!**/node_modules/${name}/**`),
      '!**/node_modules/**/*.{ts,cts,mts,map}',
      '!**/node_modules/better-sqlite3/{deps,src,build}/**',
      `!**/node_modules/better-sqlite3/prebuilds/!(${platform}-${arch}.node)`,
    ],
    asar: { smartUnpack: false },
    asarUnpack: ['**/*.node'],
    afterPack({ appOutDir, packager }) {
      // Electron's demonstration app, which electron-builder removes only from a runtime that it downloaded itself.
      rmSync(join(packager.getResourcesDir(appOutDir), 'default_app.asar'), { force: true });
    },
    extraResources: [
      { from: 'LICENSE', to: 'LICENSE.txt' },
      { from: NOTICES, to: 'NOTICES.txt' },
    ],
    // Its own .deb and .tar.gz targets need downloads from GitHub, so linux.js wraps the folder.
    linux: { target: 'dir', executableName: PROJECT.name, category: 'Game' },
    win: { target: 'nsis', executableName: PROJECT.name },
    nsis: { oneClick: false, allowToChangeInstallationDirectory: true, differentialPackage: false },
    mac: {
      target: 'dmg',
      category: 'public.app-category.strategy-games',
      // Signed ad hoc, which Apple silicon requires. The hardened runtime would refuse libraries signed so.
      identity: '-',
      hardenedRuntime: false,
      notarize: false,
      // These lie beside Electron.app, and not in it.
      extraResources: [
        { from: join(runtime, 'LICENSE'), to: 'LICENSE.electron.txt' },
        { from: join(runtime, 'LICENSES.chromium.html'), to: 'LICENSES.chromium.html' },
      ],
    },
    dmg: { writeUpdateInfo: false },
  };
}
