import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OUT, ROOT } from '../launcher/places.js';

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

export const PROJECT = readJson(ROOT, 'package.json');
export const DIST = join(ROOT, 'dist');
export const NOTICES = join(OUT, 'NOTICES.txt');

/** The locked packages that the game loads as it runs, and those that come only with the optional `electron` or piscina. */
export function lockedPackages() {
  const entries = Object.entries(readJson(ROOT, 'package-lock.json').packages).filter(
    ([path, { dev }]) => path && !dev,
  );
  const pathsOf = (spare) =>
    entries.filter(([, { optional, devOptional }]) => Boolean(optional || devOptional) === spare).map(([path]) => path);
  return { needed: pathsOf(false), spare: pathsOf(true) };
}
