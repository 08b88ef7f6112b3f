// Nothing is lost: not to a kill, nor to a failure in the engine or the worker.
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from './app';
import { begin, button, endCard, inchesOf, log, nextTurn, pressing, selected, unitCard } from './player';

function inDatabase(dataDir: string, work: (db: Database.Database) => unknown) {
  const db = new Database(join(dataDir, 'muster.sqlite'));
  try {
    return work(db);
  } finally {
    db.close();
  }
}

const savedIn = (dataDir: string) =>
  inDatabase(dataDir, (db) => ['snapshots', 'steps'].map((table) => db.prepare(`SELECT * FROM ${table}`).all()));

const resume = (page) =>
  page.getByRole('navigation', { name: 'Main' }).getByRole('button', { name: 'Continue' }).click();

const asItStands = async (page) => ({
  decision: await page.locator('[data-decision]').getAttribute('data-decision'),
  bar: await page.getByRole('banner').innerText(),
  log: await log(page).innerText(),
  card: await unitCard(page).innerText(),
  at: await inchesOf(page, (await selected(page)).id),
});

test('a battle killed in the middle of a card continues from the same decision', async ({ launch }) => {
  const first = await launch();
  await begin(first.page);
  await endCard(first.page);
  await pressing(first.page, '1', 'Enter');
  await expect(log(first.page)).toContainText('moves 1″');
  await expect(unitCard(first.page)).toContainText('This spends');
  const before = await asItStands(first.page);
  await first.kill();

  const { page } = await launch({ dataDir: first.dataDir });
  await resume(page);
  await nextTurn(page);
  await expect.poll(() => asItStands(page)).toEqual(before);
  await expect(button(page, 'Animation speed')).toHaveText('off');
  await endCard(page);
});

test('a battle is deleted from the list only when the player confirms it', async ({ launch }) => {
  const { page, dataDir } = await launch();
  await begin(page);
  await button(page, 'Home').click();
  const list = page.getByRole('list', { name: 'Your battles' });
  await expect(list).toContainText('Turn 1 of');
  await button(page, 'Delete').click();
  await page.keyboard.press('Enter');
  await expect(list).toContainText('First Fight');
  await button(page, 'Delete').click();
  await button(page, 'Delete it').click();
  await expect(list).toBeHidden();
  expect(savedIn(dataDir)).toEqual([[], []]);
});

test('an error in the engine is shown, and leaves the saved battle whole', async ({ launch }) => {
  const { page, dataDir } = await launch();
  await begin(page);
  await button(page, 'Home').click();
  // A generator with no state makes the next roll throw.
  inDatabase(dataDir, (db) => db.exec("UPDATE snapshots SET state = json_set(state, '$.rolls', json('[]'))"));
  const saved = savedIn(dataDir);
  await resume(page);
  await nextTurn(page);
  await page.keyboard.press('v');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'That could not be done' })).toContainText('xoroshiro');
  expect(savedIn(dataDir)).toEqual(saved);
  await page.keyboard.press('Escape');
  await pressing(page, '1', 'Enter');
});

test('an error in the worker is shown, and the computer can be made to stand fast', async ({ launch }) => {
  const { page, dataDir } = await launch();
  await begin(page, { opponent: 'random' });
  await button(page, 'Home').click();
  inDatabase(dataDir, (db) => db.exec(`UPDATE snapshots SET minds = '{"b": {"stream": []}}'`));
  await resume(page);
  await nextTurn(page);
  await page.keyboard.press('e');
  await page.keyboard.press('Enter');
  const fault = page.getByRole('dialog', { name: 'The computer could not make its move' });
  await expect(fault).toContainText('xoroshiro');
  const saved = savedIn(dataDir);
  await button(page, 'Try again').click();
  await expect(fault).toBeVisible();
  expect(savedIn(dataDir)).toEqual(saved);
  await button(page, 'Have it stand fast').click();
  await expect(page.getByRole('banner', { includeHidden: true })).toContainText('Turn 2');
});
