// Commands, as a user would type them.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { test as base } from '../e2e/app';

/** Without what npm and the launcher added on the way here, and with the user's own Node first, even if it is 20. */
export function usersEnvironment(): Record<string, string> {
  const added = /^(npm_(package|lifecycle|command|config_local_prefix)|INIT_CWD|ELECTRON_RUN_AS_NODE)/;
  const folders = [dirname(process.env.npm_node_execpath ?? process.execPath), ...process.env.PATH.split(delimiter)];
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !added.test(name))),
    PATH: folders.filter((folder) => !folder.includes('node_modules')).join(delimiter),
  };
}

/** Gives the program's output, and throws with its complaints if it fails. */
export const runIn = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, env: usersEnvironment(), encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 26 });

/** `clone` is a fresh clone in which `npm run package` has been run, and `folder` an empty folder outside it. */
export const test = base.extend<{ clone: string; folder: string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  clone: ({}, use) => use(process.env.MUSTER_PACKAGED_CLONE),
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'muster installed '));
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },
});
