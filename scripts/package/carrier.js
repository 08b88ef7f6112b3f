// The fallback Electron comes out of a conda package, which leaves two marks on it.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** conda's own GL and Vulkan loaders, which stand in for Electron's and do not work away from conda. */
const LOADERS = /^lib(EGL|GLESv2|vulkan)\.so/;
/** Where its programs look for libraries before the system's: a folder that is not ours once the app is unpacked. */
const SEARCH_PATH = '$ORIGIN/../../../lib';
// Of the same length, so that nothing in the file moves.
const OWN_FOLDER = '$ORIGIN'.padEnd(SEARCH_PATH.length, '/');

export const hasCarrier = (app) => readFileSync(join(app, 'chrome-sandbox')).includes(SEARCH_PATH);

/** Makes an app built on the fallback depend on nothing but its own folder and the system's libraries. */
export function shedCarrier(app) {
  for (const entry of readdirSync(app, { withFileTypes: true })) {
    const file = join(app, entry.name);
    if (LOADERS.test(entry.name)) rmSync(file);
    else if (entry.isFile()) confineSearch(file);
  }
}

function confineSearch(file) {
  const bytes = readFileSync(file);
  if (bytes.toString('latin1', 0, 4) !== '\x7fELF' || !bytes.includes(SEARCH_PATH)) return;
  for (let at = 0; (at = bytes.indexOf(SEARCH_PATH, at)) >= 0;) bytes.write(OWN_FOLDER, at);
  writeFileSync(file, bytes);
}
