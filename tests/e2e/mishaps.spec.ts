// Each mishap, as a player meets it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { _electron } from '@playwright/test';
import { rotateBackups } from '@main/storage/rotation';
import { scribble, setWritable, UNPRIVILEGED } from '../storage/support';
import { expect, test, type Game } from './app';
import { begin, button, nextTurn } from './player';

const ROOT = resolve(import.meta.dirname, '../..');

/** Playwright loses hold of a page that has crashed, so the next is reached through the main process. */
const inPage = ({ app }: Game, script: string) =>
  app.evaluate(({ BrowserWindow }, code) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    if (webContents.isCrashed() || webContents.isLoading()) return '';
    return Promise.race([webContents.executeJavaScript(code), new Promise((done) => setTimeout(done, 2000, ''))]);
  }, script);

const DECISION = `document.querySelector('[data-decision]')?.dataset.decision`;

test('a battle outlasts a second copy, a crashed page, a hung page and a damaged database', async ({ launch }) => {
  const game = await launch();
  const { app, dataDir } = game;
  await begin(game.page);
  const decision = await inPage(game, DECISION);

  await test.step('a second copy brings the first forward, and leaves', async () => {
    const window = await app.browserWindow(game.page);
    await window.evaluate((each) => each.hide());
    const second = spawn(await app.evaluate(() => process.execPath), [ROOT, '--no-sandbox', '--data-dir', dataDir], {
      env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
      stdio: 'ignore',
    });
    expect(await once(second, 'exit')).toEqual([0, null]);
    await expect.poll(() => window.evaluate((each) => each.isVisible())).toBe(true);
    expect(await inPage(game, DECISION)).toBe(decision);
  });

  // The player answers "Restart the window" to a hang, and "Try again" to a run of crashes.
  const boxes = await app.evaluateHandle(({ dialog }) => {
    const shown = [];
    dialog.showMessageBox = async (_, { message, buttons }) => {
      shown.push(message);
      return { response: buttons.findIndex((label) => /Restart|Try/.test(label)) };
    };
    return shown;
  });
  const crash = () =>
    app.evaluate(({ BrowserWindow }) => {
      process.kill(BrowserWindow.getAllWindows()[0].webContents.getOSProcessId(), 'SIGKILL');
    });
  async function comesBack() {
    await expect.poll(() => inPage(game, 'document.body.innerText')).toContain('has been started again');
    await inPage(game, `document.querySelector('[aria-label^=Continue]').click()`);
    await expect.poll(() => inPage(game, DECISION)).toBe(decision);
  }

  await test.step('a crashed page comes back by itself', async () => {
    await crash();
    await comesBack();
    expect(await boxes.jsonValue()).toEqual([]);
  });

  await test.step('a hung page can be restarted', async () => {
    await inPage(game, 'void setTimeout(() => { for (;;); })');
    // Chromium does not report a hang while a debugger is attached.
    await app.evaluate(({ BrowserWindow }) => void BrowserWindow.getAllWindows()[0].webContents.emit('unresponsive'));
    await comesBack();
    expect(await boxes.jsonValue()).toEqual([expect.stringContaining('not responding')]);
  });

  await test.step('at the third crash the player is asked', async () => {
    await crash();
    await comesBack();
    expect((await boxes.jsonValue())[1]).toContain('keeps crashing');
  });

  await test.step('a damaged database is set aside for the backup', async () => {
    await game.quit();
    const file = join(dataDir, 'muster.sqlite');
    rotateBackups(file, new Date(2026, 0, 5, 19, 30));
    scribble(file, 0);
    const { page } = await launch({ dataDir });
    await expect(page.getByRole('main')).toContainText(/are damaged.*5 January 2026 at 19:30/);
    await button(page, 'Restore the backup').click();
    await expect(page.getByRole('alert')).toContainText('The damaged file is kept in');
    await page.getByRole('navigation', { name: 'Main' }).getByRole('button', { name: 'Continue' }).click();
    await nextTurn(page);
    await expect(page.locator('[data-decision]')).toHaveAttribute('data-decision', decision);
  });
});

test('an open roll shows what the command line imports into it', async ({ launch }) => {
  const { page, dataDir } = await launch();
  await button(page, 'Campaigns').click();
  await button(page, 'Raise a force').last().click();
  await page.getByLabel('Name of the force').fill('The Legion');
  await page.keyboard.press('Enter');
  const tally = page.getByRole('list', { name: 'Tally' });
  await expect(tally).toContainText('44 Present');
  writeFileSync(join(dataDir, 'roll.csv'), 'Name,Rank\nZebulon Newcomer,Pvt');
  const args = ['--data-dir', '.', 'roster', 'import', 'roll.csv', '--force', 'The Legion', '--update'];
  const muster = spawn(process.execPath, [join(ROOT, 'out/main/cli.js'), ...args], { cwd: dataDir, stdio: 'ignore' });
  expect(await once(muster, 'exit')).toEqual([0, null]);
  await expect(page.getByRole('alert')).toContainText('Another program has changed');
  await expect(tally).toContainText('45 Present');
});

// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
test('a read-only data folder is named in the window, and left as it is', async ({}, testInfo) => {
  test.skip(process.platform === 'win32', 'A folder has no mode to set.');
  const [dataDir, executablePath] = [testInfo.outputPath('data'), testInfo.outputPath('electron.sh')];
  mkdirSync(join(dataDir, 'electron'), { recursive: true });
  const electron = createRequire(import.meta.url)('electron');
  writeFileSync(executablePath, `#!/bin/sh\nexec ${UNPRIVILEGED.join(' ')} "${electron}" "$@"`, { mode: 0o755 });
  setWritable(dataDir, false);
  const app = await _electron.launch({ executablePath, args: [ROOT, '--no-sandbox', '--data-dir', dataDir] });
  try {
    const page = await app.firstWindow();
    await expect(page.getByRole('heading')).toHaveText('The game cannot write to its folder');
    await expect(page.getByRole('alert')).toContainText(dataDir);
    expect(readdirSync(dataDir, { recursive: true })).toEqual(['electron']);
  } finally {
    await app.close();
    setWritable(dataDir, true);
  }
});
