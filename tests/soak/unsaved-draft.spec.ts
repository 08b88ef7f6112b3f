import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from '../e2e/app';
import { button } from '../e2e/player';

test('closing the window on a draft that cannot be saved asks first', async ({ launch }) => {
  const game = await launch();
  const { app, page, dataDir } = game;
  await page.getByRole('button', { name: 'Oriskany' }).click();
  await button(page, 'Edit a copy').click();
  await page.getByRole('heading', { name: 'Oriskany' }).getByRole('button').click();
  const db = new Database(join(dataDir, 'muster.sqlite'));
  db.exec(`CREATE TRIGGER refuse BEFORE UPDATE ON drafts BEGIN SELECT RAISE(ABORT, 'no room'); END`);
  await page.keyboard.type('Nearly lost');
  await expect(button(page, 'Not saved: try again')).toBeVisible();

  // Electron answers the page itself, so Playwright must not.
  page.on('dialog', () => {});
  const boxes = await app.evaluateHandle(({ BrowserWindow, dialog }) => {
    const shown = [];
    dialog.showMessageBoxSync = (_, { message, buttons }) => {
      shown.push(message);
      return buttons.indexOf('Stay');
    };
    BrowserWindow.getAllWindows()[0].close();
    return shown;
  });
  await expect.poll(() => boxes.jsonValue()).toEqual([expect.stringContaining('could not be saved')]);

  db.exec('DROP TRIGGER refuse').close();
  await button(page, 'Not saved: try again').click();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await game.quit();
  const again = await launch({ dataDir });
  await expect(again.page.getByRole('region', { name: 'Your scenarios' })).toContainText('Nearly lost');
});
