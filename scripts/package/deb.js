import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../launcher/places.js';
import { prepare } from '../launcher/run.js';
import { DIST, PROJECT } from './project.js';

const { name, productName, version, description, author, desktopName } = PROJECT;
const HOME = `/opt/${name}`;
const ARCHITECTURE = { x64: 'amd64', arm64: 'arm64' }[process.arch] ?? process.arch;

// Debian 13 and Ubuntu 24.04 added "t64" to some libraries' names. GTK brings the rest that Electron links to.
const DEPENDS = [
  // These two versions are better-sqlite3's.
  'libc6 (>= 2.34)',
  'libstdc++6 (>= 11)',
  ...['libgtk-3-0', 'libasound2', 'libcups2', 'libatspi2.0-0'].map((library) => `${library}t64 | ${library}`),
  'libnss3',
  'libgbm1',
  'libudev1',
];

const DESKTOP_ENTRY = `[Desktop Entry]
Type=Application
Name=${productName}
Comment=${description}
Exec=${HOME}/${name}
Icon=${name}
Terminal=false
Categories=Game;StrategyGame;
Keywords=wargame;miniatures;battle;
StartupWMClass=${productName}
`;

// The format demands a maintainer's address, and the project has none.
const control = (kilobytes) => `Package: ${name}
Version: ${version}
Architecture: ${ARCHITECTURE}
Maintainer: ${author} <nobody@${name}.invalid>
Installed-Size: ${kilobytes}
Depends: ${DEPENDS.join(', ')}
Section: games
Priority: optional
Description: miniatures-battle simulator
 ${description}
`;

/** Wraps the unpacked app as a Debian package, and gives its path. */
export async function makeDeb(app) {
  const stage = join(DIST, 'deb');
  const deb = join(DIST, `${name}_${version}_${ARCHITECTURE}.deb`);
  const place = (path) => {
    mkdirSync(dirname(join(stage, path)), { recursive: true });
    return join(stage, path);
  };
  cpSync(app, place(HOME), { recursive: true });
  symlinkSync(`${HOME}/${name}`, place(`usr/bin/${name}`));
  writeFileSync(place(`usr/share/applications/${desktopName}`), DESKTOP_ENTRY);
  cpSync(join(ROOT, 'resources', 'icon.png'), place(`usr/share/icons/hicolor/512x512/apps/${name}.png`));
  cpSync(join(ROOT, 'resources', 'icon.svg'), place(`usr/share/icons/hicolor/scalable/apps/${name}.svg`));
  writeFileSync(
    place(`usr/share/doc/${name}/copyright`),
    `${readFileSync(join(ROOT, 'LICENSE'), 'utf8')}\nFor the works that it includes, see ${HOME}/resources/NOTICES.txt.\n`,
  );
  writeFileSync(place('DEBIAN/control'), control(parseInt(execFileSync('du', ['-sk', stage], { encoding: 'utf8' }))));
  execFileSync('chmod', ['-R', 'u=rwX,go=rX,a-s', stage]);
  // Where user namespaces are barred, as on Ubuntu 24.04, Chromium's sandbox needs this helper to be setuid root.
  chmodSync(join(stage, HOME, 'chrome-sandbox'), 0o4755);
  // xz would take minutes.
  const compression = ['-Zgzip', '-z6'];
  try {
    await prepare('The .deb could not be made.', 'dpkg-deb', ['--root-owner-group', ...compression, '-b', stage, deb]);
  } finally {
    rmSync(stage, { recursive: true });
  }
  return deb;
}
