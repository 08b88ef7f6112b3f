import { readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '../launcher/places.js';
import { say } from '../launcher/report.js';
import { prepare } from '../launcher/run.js';
import { hasCarrier, shedCarrier } from './carrier.js';
import { makeDeb } from './deb.js';
import { DIST, PROJECT } from './project.js';

/** Finishes the folder that electron-builder made and wraps it. Gives the paths of the folder and its wrappings. */
export async function wrapForLinux() {
  const app = join(DIST, PROJECT.name);
  const unpacked = readdirSync(DIST).find((name) => name.endsWith('-unpacked'));
  renameSync(join(DIST, unpacked), app);
  if (hasCarrier(app)) {
    say('This app is built on the fallback Electron, and so will draw without the graphics card.');
    shedCarrier(app);
  }
  const made = [app, await makeArchive()];
  if (findProgram('dpkg-deb')) made.push(await makeDeb(app));
  else say('There is no dpkg-deb, so no .deb is made.');
  return made;
}

async function makeArchive() {
  const archive = join(DIST, `${PROJECT.name}-${PROJECT.version}-linux-${process.arch}.tar.gz`);
  const anyonesFiles = ['--owner=0', '--group=0', '--mode=u=rwX,go=rX'];
  const args = [...anyonesFiles, '-czf', archive, '-C', DIST, PROJECT.name];
  await prepare('The .tar.gz could not be made.', 'tar', args);
  return archive;
}
