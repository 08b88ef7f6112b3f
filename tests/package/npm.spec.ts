// `muster`, installed by npm into an empty folder.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { expect } from '../e2e/app';
import { begin } from '../e2e/player';
import { runIn, test, usersEnvironment } from './shell';

const SOURCES = {
  'the tarball': (clone: string) => join(clone, runIn(clone, 'npm', 'pack', '--silent').trim()),
  'a git URL': (clone: string) => `git+${pathToFileURL(clone)}`,
};

/** Opens the game with `muster play`, begins a battle and closes the window. Gives the command's exit code. */
async function play(command: string, folder: string) {
  const args = ['play', '--data-dir', 'saves', '--remote-debugging-port=0', '--force-prefers-reduced-motion'];
  const child = spawn(command, args, { cwd: folder, env: usersEnvironment(), stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(child, 'exit');
  let said = '';
  child.stderr.on('data', (text) => (said += text));
  try {
    await expect.poll(() => said, { timeout: 300_000 }).toMatch(/ws:\S+\n/);
    const [context] = (await chromium.connectOverCDP(/ws:\S+/.exec(said)[0])).contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    await expect(page).toHaveTitle('Muster & Volley');
    await begin(page);
    await page.close();
    return (await exited)[0];
  } finally {
    child.kill();
  }
}

for (const [name, sourceIn] of Object.entries(SOURCES)) {
  test(`${name} gives a muster that simulates, keeps a roll and opens the game`, async ({ clone, folder }) => {
    runIn(folder, 'npm', 'install', '--prefix', '.', '--no-audit', sourceIn(clone));
    expect(existsSync(join(folder, 'node_modules/muster-and-volley/src-main'))).toBe(false);
    const command = join(folder, 'node_modules/.bin/muster');
    const muster = (line: string) =>
      JSON.parse(runIn(folder, command, ...`${line} --data-dir saves --json`.split(' ')));

    expect(muster('simulate first-fight --games 2 --jobs 2')).toMatchObject({ games: 2, stalled: 0, refused: 0 });
    expect(muster('schema')).toEqual(JSON.parse(readFileSync(join(clone, 'resources/scenario.schema.json'), 'utf8')));

    writeFileSync(join(folder, 'in.csv'), 'Name,Rank\nAmos Harlan,Captain\nEli Stone,Private\n');
    muster('roster import in.csv --system frontier --force Pickets');
    expect(muster('roster export --force Pickets --out out.xlsx')).toMatchObject({ men: 2 });
    expect(muster('roster check out.xlsx').men.map((man) => man.name)).toEqual(['Amos Harlan', 'Eli Stone']);

    expect(await play(command, folder)).toBe(0);
  });
}

test('npm ci in a clone succeeds, and neither builds nor changes a file', ({ clone, folder }) => {
  runIn(folder, 'git', 'clone', '--quiet', clone, '.');
  runIn(folder, 'npm', 'ci', '--no-audit');
  expect(existsSync(join(folder, 'node_modules/vite'))).toBe(true);
  expect(existsSync(join(folder, 'out'))).toBe(false);
  expect(runIn(folder, 'git', 'status', '--porcelain')).toBe('');
});
