import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { _electron, test as base, expect, type ElectronApplication, type Page } from '@playwright/test';
import { onOwnDisplay } from './display';

const ROOT = resolve(import.meta.dirname, '../..');

/** Drawing in software is much of a test's time. One that names a size is looking at the layout, and gets every pixel. */
const COARSELY = process.env.MUSTER_XVFB ? ['--force-device-scale-factor=0.5'] : [];

export interface LaunchOptions {
  /** An earlier launch's folder, to carry on from it. Otherwise a new, temporary one. */
  dataDir?: string;
  /** The size of the page. Otherwise the window opens as it would for a player. */
  size?: { width: number; height: number };
  /** For Chromium. */
  switches?: string[];
  /** A packaged copy of the game, and its whole environment. Otherwise this checkout's build. */
  packaged?: { executablePath: string; cwd: string; env: Record<string, string> };
}

export interface Game {
  app: ElectronApplication;
  page: Page;
  dataDir: string;
  /** Hands over the page's errors so far. Any that are not taken fail the test. */
  takeErrors(): string[];
  chooseMenu(command: string): Promise<void>;
  quit(): Promise<void>;
  /** SIGKILL: the game gets no chance to tidy up. */
  kill(): Promise<void>;
}

export const test = base.extend<{ launch: (options?: LaunchOptions) => Promise<Game> }, { display: undefined }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  display: [({}, use) => onOwnDisplay(() => use(undefined)), { scope: 'worker', auto: true }],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  launch: async ({}, use, testInfo) => {
    const scratch = mkdtempSync(join(tmpdir(), 'muster-e2e-'));
    const games: Game[] = [];
    await use(async ({ dataDir = mkdtempSync(join(scratch, 'data-')), size, switches = [], packaged } = {}) => {
      const game = await startGame(dataDir, size ? switches : [...COARSELY, ...switches], packaged);
      games.push(game);
      if (size) await resize(game, size);
      return game;
    });
    for (const [index, game] of games.entries()) {
      if (testInfo.status !== testInfo.expectedStatus && !game.page.isClosed()) {
        await game.page.screenshot({ path: testInfo.outputPath(`window-${index}.png`), timeout: 5000 }).catch(() => {});
      }
      await game.quit();
    }
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
    const errors = games.flatMap((game) => game.takeErrors());
    expect(errors, 'errors in the page').toEqual([]);
  },
});

export { expect };

async function startGame(dataDir: string, switches: string[], packaged: LaunchOptions['packaged']): Promise<Game> {
  // The switch holds from the page's first script, which may run before the emulation below begins.
  const app = await _electron.launch({
    ...packaged,
    args: [...(packaged ? [] : [ROOT]), '--data-dir', dataDir, '--force-prefers-reduced-motion', ...switches],
  });
  const child = app.process();
  const exited = once(child, 'exit');
  const errors: string[] = [];
  app.context().on('weberror', (event) => errors.push(event.error().stack || event.error().message));
  app.context().on('console', (message) => {
    if (message.type() === 'error') errors.push(message.text());
  });
  const page = await app.firstWindow();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.waitForURL('muster://app/**');

  return {
    app,
    page,
    dataDir,
    takeErrors: () => errors.splice(0),
    chooseMenu: (command) =>
      app.evaluate(({ Menu }, id) => {
        const item = Menu.getApplicationMenu()?.getMenuItemById(id);
        if (!item) throw new Error(`The menu has no "${id}".`);
        item.click({ triggeredByAccelerator: false });
      }, command),
    async quit() {
      if (child.exitCode === null && child.signalCode === null) await app.close();
      await exited;
    },
    async kill() {
      // On Windows the child is a shell, so ask the game for its own id.
      process.kill(await app.evaluate(() => process.pid), 'SIGKILL');
      await exited;
    },
  };
}

async function resize({ app, page }: Game, size: { width: number; height: number }): Promise<void> {
  // On a busy machine, Electron may drop a call made while it is still starting.
  await expect(async () => {
    const window = await app.browserWindow(page);
    await window.evaluate((each, { width, height }) => each.setContentSize(width, height), size);
  }).toPass({
    timeout: 15_000,
  });
  await expect.poll(() => page.evaluate(() => ({ width: innerWidth, height: innerHeight }))).toEqual(size);
}
