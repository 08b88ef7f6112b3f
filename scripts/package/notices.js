import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OUT, ROOT } from '../launcher/places.js';
import { lockedPackages, PROJECT, readJson } from './project.js';

const PREFACE = `${PROJECT.productName} includes the fonts and libraries below, each under its own licence.
Those of Electron and Chromium are in LICENSE.electron.txt and LICENSES.chromium.html. SQLite is in the public domain.`;

/** The licence of every package in the app: those that the build bundled, and those that are copied in whole. */
export function notices() {
  const bundled = ['main', 'renderer'].flatMap((part) => readJson(OUT, part, 'licences.json'));
  const copied = lockedPackages().needed.map((path) => licenceIn(join(ROOT, path)));
  const entries = [...bundled, ...copied].map(
    ({ name, version, identifier, text }) =>
      `${name} ${version} (${identifier})\n\n${text?.trim() || 'The package names its licence, and carries no text of it.'}`,
  );
  return `${[PREFACE, ...new Set(entries.sort())].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}

function licenceIn(folder) {
  const { name, version, license } = readJson(folder, 'package.json');
  const file = readdirSync(folder).find((each) => /^(licen[cs]e|copying)/i.test(each));
  return { name, version, identifier: license, text: file && readFileSync(join(folder, file), 'utf8') };
}
