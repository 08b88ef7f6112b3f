// Scenarios on disk.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { BadInput } from '@main/bad-input';
import type { Problem, Scenario } from '@shared/scenario/scenario';
import { MOST_BYTES, TOO_BIG } from './limits';
import { readScenario, refused, type Reading } from './read';

/** Any other file in the folder follows these. */
const TEACHING_ORDER = [
  [
    'the-traders-post',
    'first-fight',
    'sycamore-ford',
    'the-blockhouse',
    'roche-de-bout',
    'the-wabash',
    'fallen-timbers',
  ],
  ['the-olive-grove', 'rolica', 'poitiers', 'bull-run', 'arras'],
  ['harpers-lane', 'the-stone-wall', 'little-round-top', 'railroad-cut', 'brawners-farm', 'herbst-woods'],
  ['the-salt-lick', 'bushy-run', 'oriskany', 'blue-licks'],
].flat();

const MOST_PROBLEMS_SHOWN = 20;

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EACCES: 'you do not have permission to read it',
  EPERM: 'you do not have permission to read it',
};

export function readScenarioFile(file: string): Reading {
  let bytes: Uint8Array;
  try {
    const entry = statSync(file);
    if (entry.isDirectory()) return refused('', 'this is a folder, not a file');
    if (!entry.isFile() && !entry.isFIFO()) return refused('', 'this is not an ordinary file');
    if (entry.size > MOST_BYTES) return refused('', TOO_BIG);
    bytes = readFileSync(file);
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    return refused('', CAUSES[code] ?? `it cannot be read (${code})`);
  }
  return readScenario(bytes);
}

/** A line for each: the file, the field and the cause. */
export function describeProblems(file: string, problems: readonly Problem[]): string {
  const lines = problems
    .slice(0, MOST_PROBLEMS_SHOWN)
    .map(({ field, message }) => [file, field, message].filter(Boolean).join(': '));
  if (problems.length > lines.length) lines.push(`${file}: and ${problems.length - lines.length} more`);
  return lines.join('\n');
}

/** The scenario, or an error that names the file, each field at fault and the cause. */
export function acceptScenario(file: string, { scenario, problems }: Reading): Scenario {
  if (!scenario) throw new BadInput(describeProblems(file, problems));
  return scenario;
}

const loadScenario = (file: string): Scenario => acceptScenario(file, readScenarioFile(file));

export function builtInIds(resourcesDir: string): string[] {
  const files = readdirSync(join(resourcesDir, 'scenarios')).filter((name) => name.endsWith('.json'));
  return [...new Set([...TEACHING_ORDER, ...files.map((name) => basename(name, '.json')).sort()])];
}

const loadBuiltIn = (resourcesDir: string, id: string): Scenario =>
  loadScenario(join(resourcesDir, 'scenarios', `${id}.json`));

export const builtInScenarios = (resourcesDir: string): Scenario[] =>
  builtInIds(resourcesDir).map((id) => loadBuiltIn(resourcesDir, id));

export const builtInScenario = (resourcesDir: string, id: string): Scenario | null =>
  builtInIds(resourcesDir).includes(id) ? loadBuiltIn(resourcesDir, id) : null;

export function findScenario(resourcesDir: string, idOrFile: string): Scenario {
  const ids = builtInIds(resourcesDir);
  if (ids.includes(idOrFile)) return loadBuiltIn(resourcesDir, idOrFile);
  if (existsSync(idOrFile)) return loadScenario(idOrFile);
  throw new BadInput(`${idOrFile}: there is no such file or built-in scenario (${ids.join(', ')})`);
}
