// The campaign loop, from a roll to its next battle, through the player's controls.
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { band, company, party, platoon, scenarioFile } from '../support/frontier';
import { expect, test, type Game } from './app';
import { answerOpenDialog, answerSaveDialog } from './file-dialogs';
import { button, endCard, log, nextTurn, openScenario, order, pressing } from './player';

// Each test starts the game twice.
test.slow();

const size = { width: 1280, height: 720 };

const PRIVATES = [
  'Jesse Abbott',
  'Hiram Baird',
  'Silas Cobb',
  'Jonas Eckert',
  'Levi Farrow',
  "Sean O'Brien",
  'Jan Wąż',
  'Samuel Yoder',
];

const ROLL = [
  'Name,Rank,Company,Unit,Skill,Ability',
  'Amos Thorne,Captain,Thorne’s Company,,3,',
  'Elias Crowder,First Sergeant,Thorne’s Company,,2,',
  'Isaac Mercer,Ensign,Thorne’s Company,1st Platoon,1,9',
  'Martin Teague,Sergeant,Thorne’s Company,1st Platoon,1,9',
  ...PRIVATES.map((name) => `${name},Private,Thorne’s Company,1st Platoon,,9`),
].join('\n');

const AMBUSH = scenarioFile({
  title: 'The ambush',
  table: { width: 40, height: 24 },
  a: [company('escort', [platoon('first', [18, 12], 0)])],
  b: [band('raiders', [party('hawk', [24, 10], 180), party('crow', [24, 14], 180)])],
});

/** A campaign's screens ask for no seed, so this fixes the one that the game would draw. */
const fixSeeds = ({ app }: Game, seed: number) =>
  app.evaluate((_electron, fixed) => {
    Object.assign(process.getBuiltinModule('node:crypto'), { randomInt: () => fixed });
    process.getBuiltinModule('node:module').syncBuiltinESMExports();
  }, seed);

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const rowOf = (page: Page, name: string) => page.getByRole('row').filter({ hasText: name });
const battles = (page: Page) => page.getByRole('list', { name: 'Battles' });

async function open(page: Page, book: string) {
  await button(page, 'Campaigns').click();
  await button(page, `Open ${book}`).click();
}

async function beginCampaign(page: Page, name: string) {
  await page.getByLabel('Name of the campaign').fill(name);
  await button(page, 'Begin the campaign').click();
}

async function findOnRoll(page: Page, name: string) {
  await expect(battles(page)).toBeVisible();
  await page.getByLabel('Find a man').fill(name);
  return rowOf(page, name);
}

async function chooseTheAmbush(page: Page) {
  await openScenario(page, AMBUSH);
  await expect(page.getByRole('heading', { name: 'The ambush' })).toBeVisible();
}

test('imports a roll, fights with it, sees a named man fall in the log, accepts the return, restarts the app, finds him wounded, moves the calendar on, and fields him again', async ({
  launch,
}) => {
  const first = await launch({ size });
  let { page } = first;
  await fixSeeds(first, 7);
  await button(page, 'Campaigns').click();
  await button(page, 'Import a roll').click();
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Choose a file').click();
  await (await chooser).setFiles({ name: 'The Levies.csv', mimeType: 'text/csv', buffer: Buffer.from(ROLL) });
  await expect(page.getByText('1 of 1 unit can march')).toBeVisible();
  await page.getByLabel('Date', { exact: true }).fill('1790-09-01');
  await button(page, 'Import 12 men').click();
  await button(page, 'Take the field').click();
  await beginCampaign(page, 'The Maumee');

  await button(page, 'Choose who marches').click();
  await chooseTheAmbush(page);
  await expect(region(page, 'Who marches: The Levies')).toContainText('12 men march');
  await button(page, 'Begin the battle').click();
  await nextTurn(page);
  const speed = button(page, 'Animation speed');
  for (const faster of ['fast', 'off']) {
    await speed.click();
    await expect(speed).toHaveText(faster);
  }
  await nextTurn(page);
  const falling = new RegExp(`(${PRIVATES.join('|')}).* falls?\\.`);
  while (!falling.test(await log(page).innerText()))
    await ((await order(page, 'End card').isEnabled()) ? endCard(page) : pressing(page, '1'));
  const [, fallen] = falling.exec(await log(page).innerText());
  await button(page, 'Concede').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Concede' }).click();
  await button(page, 'See the result').click();
  await button(page, 'Read the return').click();

  await expect(rowOf(page, fallen)).toContainText('Hit');
  await expect(rowOf(page, fallen).getByRole('img', { name: /^d100/ })).toBeVisible();
  await page.getByLabel(`Fate of ${fallen}`, { exact: true }).selectOption('Lightly wounded');
  await page.getByLabel(`Date of return of ${fallen}`).fill('1790-09-14');
  await expect(region(page, 'Balance')).toContainText(/On the roll before\s*12.*Accounted for\D*2\.5\s*12/);
  await button(page, 'Accept the return').click();
  await expect(battles(page)).toContainText('Defeat');
  await first.quit();

  const second = await launch({ dataDir: first.dataDir, size });
  page = second.page;
  await fixSeeds(second, 7);
  await open(page, 'The Maumee');
  await expect(await findOnRoll(page, fallen)).toContainText('Wounded, back 14 Sep');
  await button(page, 'Campaign').click();
  await page.getByRole('menuitem', { name: 'Choose who marches' }).click();
  const parade = region(page, 'Who marches: The Levies');
  await expect(parade.getByRole('group')).toContainText(fallen);
  await button(page, 'Back').click();

  await button(page, 'Move the calendar on').click();
  await expect(page.getByRole('dialog').locator(rowOf(page, fallen))).toContainText('Due back');
  await button(page, 'Move on').click();
  const news = page.getByRole('dialog', { name: 'It is 15 September 1790' });
  await expect(news.locator(rowOf(page, fallen))).toContainText('Back from his wound');
  await button(page, 'Close').click();
  await expect(await findOnRoll(page, fallen)).toContainText('Present');

  await button(page, 'Choose who marches').click();
  await chooseTheAmbush(page);
  await expect(parade).not.toContainText(fallen);
  await button(page, 'Begin the battle').click();
  await nextTurn(page);
  // The second return lists those who stood on the table.
  await button(page, 'Concede').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Concede' }).click();
  await button(page, 'See the result').click();
  await button(page, 'Read the return').click();
  await expect(page.getByText('The ambush, 15 September 1790')).toBeVisible();
  await button(page, /^All who marched/).click();
  await expect(region(page, 'Casualties').locator(rowOf(page, fallen))).toBeVisible();
});

async function fillSheet(page: Page, title: string, date: string, result: string) {
  await button(page, 'Enter a battle by hand').click();
  await page.getByLabel('Title').fill(title);
  await page.getByLabel('Date', { exact: true }).fill(date);
  await page.getByLabel(result).check();
}

test('enters two battles by hand, amends the first, and restores a backup into an empty data folder', async ({
  launch,
}) => {
  const first = await launch({ size });
  let { page } = first;
  await fixSeeds(first, 7);
  await button(page, 'Campaigns').click();
  await button(page, 'New campaign').click();
  await beginCampaign(page, 'On the club table');

  await fillSheet(page, 'The ford', '1790-09-05', 'First American Regiment won');
  const casualties = page.getByLabel(/^Casualties:/);
  await casualties.first().focus();
  await page.keyboard.type('30\n2');
  await page
    .getByLabel(/^Officer hit:/)
    .first()
    .check();
  const fate = page.getByLabel(/^Fate of/);
  const officer = (await fate.getAttribute('aria-label')).replace('Fate of ', '');
  await fate.selectOption('Killed');
  await button(page, 'Make out the return').click();
  await expect(page.getByRole('alert')).toContainText('cannot lose 31 men: it marched with 10.');
  await expect(casualties.nth(1)).toHaveValue('2');
  await casualties.first().fill('3');
  await button(page, 'Make out the return').click();
  await expect(button(page, 'Casualties 6')).toBeVisible();
  await expect(region(page, 'Vacancies')).toContainText('Promoted ensign');

  await button(page, 'Change the entry').click();
  await expect(casualties.first()).toHaveValue('3');
  await casualties.first().fill('1');
  await button(page, 'Make out the return').click();
  await expect(button(page, 'Casualties 4')).toBeVisible();
  await button(page, 'Accept the return').click();
  await expect(await findOnRoll(page, officer)).toContainText('Dead');

  await fillSheet(page, 'The mill', '1790-10-01', 'The Miami won');
  await casualties.last().fill('2');
  await button(page, 'Make out the return').click();
  await expect(button(page, 'Casualties 2')).toBeVisible();
  const dice = await region(page, 'Casualties').innerText();
  await button(page, 'Accept the return').click();
  await button(page, 'Move the calendar on').click();
  await button(page, 'Move on').click();
  await button(page, 'Close').click();
  await battles(page).getByRole('button', { name: 'The mill' }).click();
  await button(page, 'Withdraw').click();
  await expect(page.getByRole('dialog')).toContainText('Move the calendar on to 15 October 1790');
  await button(page, 'Withdraw it').click();
  await expect(button(page, 'Accept the return')).toBeVisible();
  expect(await region(page, 'Casualties').innerText()).toBe(dice);
  await button(page, 'Accept the return').click();

  await battles(page).getByRole('button', { name: 'The ford' }).click();
  await expect(button(page, 'Withdraw')).toBeDisabled();
  await button(page, 'Amend').click();
  await page.getByLabel('Note').fill('A letter has come from him');
  await page.getByLabel(`Fate of ${officer}`, { exact: true }).selectOption('Captured');
  await button(page, 'Enter the amendment').click();
  const amendment = `1 October 1790A letter has come from him — ${officer}: captured, not killed`;
  await expect(region(page, 'Amendments')).toContainText(amendment);
  await button(page, 'To the roll').click();
  await expect(battles(page)).toContainText(/The fordVictory 4 men lost.*The millDefeat 2 men lost/);
  const tally = await page.getByRole('list', { name: 'Tally' }).innerText();

  const file = join(first.dataDir, 'all.musterbackup');
  await button(page, 'Home').click();
  await button(page, 'Campaigns').click();
  await answerSaveDialog(first, file);
  await button(page, 'Back up everything').click();
  await expect(page.getByRole('dialog', { name: 'Saved' })).toBeVisible();
  await first.quit();

  const second = await launch({ size });
  ({ page } = second);
  await button(page, 'Campaigns').click();
  await expect(region(page, 'Campaigns')).toContainText('None yet');
  await answerOpenDialog(second, file);
  await button(page, 'Restore a backup').click();
  await button(page, 'Restore').click();
  await button(page, 'Close').click();
  await button(page, 'Open On the club table').click();
  await expect(battles(page)).toContainText(/The fordVictory 4 men lost.*The millDefeat 2 men lost/);
  expect(await page.getByRole('list', { name: 'Tally' }).innerText()).toBe(tally);
  await expect(await findOnRoll(page, officer)).toContainText('Captured');
  await battles(page).getByRole('button', { name: 'The ford' }).click();
  await expect(region(page, 'Amendments')).toContainText(amendment);
});
