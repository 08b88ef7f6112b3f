import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MENU_COMMANDS } from '@shared/protocol/bridge';
import { expect, test, type Game } from './app';

const pageSize = ({ page }: Game) => page.evaluate(() => ({ width: innerWidth, height: innerHeight }));

const SAME_SCREEN = ['--force-device-scale-factor=1'];

test('the window reopens at the size it was left, and survives a damaged record', async ({ launch }) => {
  const size = { width: 1300, height: 740 };
  const first = await launch({ size });
  await first.quit();

  const second = await launch({ dataDir: first.dataDir, switches: SAME_SCREEN });
  await expect.poll(() => pageSize(second)).toEqual(size);
  await second.kill();

  writeFileSync(join(first.dataDir, 'window.json'), '{"width":');
  const third = await launch({ dataDir: first.dataDir });
  const screenWidth = await third.page.evaluate(() => screen.availWidth);
  expect((await pageSize(third)).width).toBeGreaterThan(Math.min(1600, screenWidth) - 40);
});

test('the window cannot be made smaller than 1280 × 720', async ({ launch }) => {
  const { app, page } = await launch();
  const window = await app.browserWindow(page);
  expect(await window.evaluate((each) => each.getMinimumSize())).toEqual([1280, 720]);
});

test('the menu pushes every command, and leaves its keys to the page', async ({ launch }) => {
  const { app, page, chooseMenu } = await launch();
  const pushed = await page.evaluateHandle(() => {
    const messages: unknown[] = [];
    window.muster.onPush((message) => messages.push(message));
    return messages;
  });
  for (const command of MENU_COMMANDS) await chooseMenu(command);
  await expect.poll(() => pushed.jsonValue()).toEqual(MENU_COMMANDS.map((command) => ({ type: 'menu', command })));

  const registered = await app.evaluate(
    ({ Menu }, ids) => ids.filter((id) => Menu.getApplicationMenu()?.getMenuItemById(id)?.registerAccelerator),
    MENU_COMMANDS,
  );
  expect(registered).toEqual([]);
});

test('a second game on the same data folder gives way to the first', async ({ launch }) => {
  const { app, dataDir } = await launch();
  const { executable, args } = await app.evaluate(({ app }) => ({
    executable: process.execPath,
    args: [app.getAppPath(), ...(app.commandLine.hasSwitch('no-sandbox') ? ['--no-sandbox'] : [])],
  }));
  const second = spawn(executable, args, {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined, MUSTER_DATA_DIR: dataDir },
    stdio: 'ignore',
    timeout: 30_000,
    killSignal: 'SIGKILL',
  });
  expect(await once(second, 'exit')).toEqual([0, null]);
});
