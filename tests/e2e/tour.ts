// A walk through every screen, with axe looking at each.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import { expect, type Game } from './app';
import { expectAccessible } from './axe';
import { answerOpenDialog, answerSaveDialog } from './file-dialogs';
import { ambush } from './frontier-scenario';
import { button, endCard, log, openScenario, setUp } from './player';

/** The names in the type `Screen`, which leaves nothing behind at run time. */
function screenNames() {
  const source = readFileSync(join(import.meta.dirname, '../../src-renderer/app-state.ts'), 'utf8');
  const [union] = /export type Screen =.*?\n\n/s.exec(source);
  return [...union.matchAll(/\bname: ([^;}]+)/g)].flatMap(([, names]) => names.match(/[\w-]+/g));
}

/** `thorough` also opens the dialogs, menus and tabs on the way. */
export function guideTo(game: Game, thorough: boolean) {
  const { page } = game;
  const seen = new Set<string>();
  const press = (name: string | RegExp) => button(page, name).last().click();
  async function look(place: string, sign: Locator) {
    await expect(sign.first()).toBeVisible();
    await expectAccessible(page, place);
    seen.add(place);
  }
  const detour = (walk: () => Promise<unknown>) => (thorough ? walk() : undefined);
  /** Presses a button, and then an item if that opens a menu. Esc must leave the dialog. */
  const dialog = (opener: string | RegExp, item?: string) =>
    detour(async () => {
      await press(opener);
      if (item) await page.getByRole('menuitem', { name: item }).click();
      await lookAndLeave(String(item ?? opener), 'dialog');
    });
  const menu = (opener: string) => detour(() => press(opener).then(() => lookAndLeave(`${opener} menu`, 'menu')));
  async function lookAndLeave(place: string, role: 'dialog' | 'menu') {
    await look(place, page.getByRole(role));
    await page.keyboard.press('Escape');
    await expect(page.getByRole(role)).toBeHidden();
  }
  const region = (name: string) => page.getByRole('region', { name, exact: true });
  return { game, page, seen, press, look, detour, dialog, menu, lookAndLeave, region };
}

type Guide = ReturnType<typeof guideTo>;

async function battle({ page, press, look, detour, dialog, region }: Guide) {
  await press('Quick battle');
  await look('quick-battle', button(page, 'Change units'));
  await dialog('Change units');
  await press('Home');
  await openScenario(page, ambush());
  await look('set-up', button(page, 'Begin the battle'));

  await press('Test balance');
  await detour(async () => {
    await look('lab, before a trial', button(page, 'Play the games'));
    await page.getByRole('textbox', { name: 'Games' }).fill('2');
    await press('Play the games');
    await expect(region('Findings')).toContainText(/^2 games/, { timeout: 60_000 });
  });
  await look('lab', button(page, 'Play the games'));
  await detour(async () => {
    await press(/^Watch game/);
    await press('Pause');
    await look('lab, watching a game', log(page));
    await press('Back to the lab');
  });
  await press('Back');

  await setUp(page, { opponent: 'passive' });
  await endCard(page);
  await look('battle', log(page));
  await dialog('Briefing');
  await dialog('Concede');
  await press('Concede');
  await page.getByRole('dialog').getByRole('button', { name: 'Concede' }).click();
  await press('See the result');
  await look('result', region('Luck'));
  await press('Replay');
  await page.getByRole('slider').press('ArrowRight');
  await look('replay', log(page));
  await dialog('Play on from here');
  await detour(() => press('Luck').then(() => look('replay, luck', region('Luck'))));
  await press('Home');
}

async function campaign({ game, page, press, look, detour, dialog, menu, lookAndLeave, region }: Guide) {
  await press('Campaigns');
  await dialog('Raise a force');
  await press('Import a roll');
  await detour(() => look('import, choosing', button(page, 'Choose a file')));
  await page.getByLabel('Or paste cells').fill('Name\tRank\nAmos Thorne\tCaptain\nJesse Abbott\tPrivate');
  await press('Read the pasted cells');
  await look('import', button(page, 'Import 2 men'));
  await press('Home');
  await press('Campaigns');
  await press('New campaign');
  await look('new-campaign', button(page, 'Begin the campaign'));
  await press('Begin the campaign');

  await press('Choose who marches');
  await look('march', page.getByRole('region', { name: /^Who marches/ }));
  await press('Back');
  await press('Enter a battle by hand');
  await page.getByLabel('Title').fill('The ford');
  await page.getByLabel('The Miami won').check();
  await page
    .getByLabel(/^Casualties:/)
    .first()
    .fill('3');
  await page
    .getByLabel(/^Officer hit:/)
    .first()
    .check();
  await look('hand-entry', button(page, 'Make out the return'));
  await press('Make out the return');
  await look('return', button(page, 'Accept the return'));
  await dialog('Call off');
  await press('Accept the return');

  await page.getByRole('tree').locator('[aria-level="3"]').first().click();
  await page.locator('[role=gridcell][data-column=name]').nth(3).click();
  await look('roll', region('Service record'));
  for (const name of ['Add men', 'Promote', 'Transfer', 'Merge', 'Name and ratings', 'Move the calendar on'])
    await dialog(name);
  await dialog('More', 'Status and date of return');
  await dialog('More', 'name, uniform and flag');
  await dialog('Campaign', 'Name and settings');
  for (const name of ['Campaign', 'Export', 'Print']) await menu(name);
  await detour(async () => {
    await page.getByRole('list', { name: 'Battles' }).getByRole('button', { name: 'The ford' }).click();
    await dialog('Withdraw');
    await press('Amend');
    await look('return, amending', button(page, 'Enter the amendment'));
    await press('Cancel');
    await press('To the roll');
    await press('Move the calendar on');
    await press('Move on');
    await expect(page.getByRole('dialog', { name: /^It is/ })).toBeVisible();
    await lookAndLeave('the calendar’s news', 'dialog');
    await dialog(/^Take \d+ recruit/);
    await dialog('Add a unit');
  });

  await press('Campaigns');
  await look('shelf', button(page, /^Open /));
  await detour(async () => {
    const file = join(game.dataDir, 'all.musterbackup');
    await answerSaveDialog(game, file);
    await dialog('Back up everything');
    await answerOpenDialog(game, file);
    await dialog('Restore a backup');
    await press('Delete The Frontier campaign');
    await dialog('Delete for good');
    await look('shelf, with a deleted campaign', region('Deleted'));
  });
  await press('Home');
}

async function editor({ page, press, look, detour, dialog, region }: Guide) {
  await press('Editor');
  await look('drafts', region('Built-in scenarios'));
  await dialog('Generate one');
  await dialog('New scenario');
  await press('New scenario');
  await press('Lay the table');
  await expect(region('Problems')).toContainText('2 problems');
  await look('editor', page.getByRole('tabpanel'));
  await press('Home');
  await detour(async () => {
    await page.getByRole('button', { name: 'Sycamore Creek' }).click();
    await press('Edit a copy');
    await expect(page.getByRole('tab')).toHaveCount(4);
    for (const tab of await page.getByRole('tab').all()) {
      await tab.click();
      const chapter = await tab.innerText();
      await look(`editor, ${chapter}`, page.getByRole('tabpanel'));
      if (chapter === 'Forces') await dialog('From a muster roll');
      await page.keyboard.press('n');
      await look(`editor, a piece of ${chapter}`, page.getByRole('tabpanel'));
    }
    await press('Drafts');
    await look('drafts, with some', region('Drafts'));
    await dialog('Delete');
    await press('Home');
  });
}

async function umpire({ page, press, look, detour, region }: Guide) {
  await press('Umpire');
  await expect(region('The odds')).toBeVisible();
  await page.keyboard.press('r');
  await look('umpire', region('This evening').getByRole('listitem'));
  await detour(async () => {
    await page.keyboard.press('t');
    await look('umpire, typing dice', region('The ruling').getByRole('textbox'));
  });
  await press('Home');
}

async function home({ page, press, look, detour, dialog, lookAndLeave }: Guide) {
  await look('home', page.getByRole('list', { name: 'Your battles' }));
  await dialog('Keys');
  await dialog('Settings');
  await dialog('Rules');
  await detour(async () => {
    await press('Rules');
    await page.keyboard.type('wheel');
    await look('rulebook, searching', page.getByRole('listbox'));
    await press('Close');
    await openScenario(page, {});
    await lookAndLeave('an error', 'dialog');
  });
  await dialog(/^Delete/);
}

export async function takeTour(game: Game, { thorough }: { thorough: boolean }) {
  const guide = guideTo(game, thorough);
  for (const leg of [battle, campaign, editor, umpire, home]) await leg(guide);
  expect([...guide.seen], 'the tour must visit every Screen').toEqual(expect.arrayContaining(screenNames()));
}
