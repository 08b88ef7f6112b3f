// axe on all that `npm test` has no time for: the dialogs, and each system's own panels.
import { join } from 'node:path';
import { rotateBackups } from '@main/storage/rotation';
import { expect, test } from '../e2e/app';
import { beginByKeys, CODES } from '../e2e/keyboard';
import { begin, button, curtain, endCard, log, nextTurn, prompt } from '../e2e/player';
import { guideTo, takeTour } from '../e2e/tour';
import { scribble } from '../storage/support';

const size = { width: 1280, height: 720 };

test('axe finds no serious fault in any dialog', async ({ launch }) => {
  await takeTour(await launch({ size }), { thorough: true });
});

for (const [system, code] of Object.entries(CODES)) {
  test(`axe finds no serious fault in a battle of ${system}`, async ({ launch }) => {
    const { page, press, look, region } = guideTo(await launch({ size }), true);
    await beginByKeys(page, code);
    await look(`${system}, deployment`, page.getByRole('banner').getByText('Deployment'));
    await endCard(page);
    await look(`${system}, first decision`, prompt(page));
    for (const tab of await page.getByRole('tab').all()) {
      await tab.click();
      await look(`${system}, ${await tab.innerText()}`, page.getByRole('tabpanel'));
    }
    await page.keyboard.press('i');
    await look(`${system}, a hint`, region('Hint'));
    await page.keyboard.press('Enter');
    await look(`${system}, the hint taken`, prompt(page));
    await nextTurn(page);
    for (let ends = 0; ends < 3; ends++) await endCard(page);
    if (system === 'Colors') await page.keyboard.press('y');
    await log(page).locator('summary').first().click();
    await page.keyboard.press('Shift+N');
    await look(`${system}, the log and an enemy`, log(page).getByRole('button', { name: /^Rule/ }));
    await press('Settings');
    await page.getByLabel(/colour-blind/i).check();
    await press('Close');
    await look(`${system}, in the colour-blind palette`, prompt(page));
    await press('Concede');
    await page.getByRole('dialog').getByRole('button', { name: 'Concede' }).click();
    await press('See the result');
    await look(`${system}, result`, region('Luck'));
  });
}

test('axe finds no serious fault in the coach, the curtain or a player’s own dice', async ({ launch }) => {
  const { page, press, look, region } = guideTo(await launch({ size }), true);
  await press('Learn to play');
  await nextTurn(page);
  await look('the coach', region('Coach').and(page.locator('[aria-busy=false]')));
  await press('Home');

  await begin(page, { opponent: 'passive', animated: true });
  await press('Roll my own dice');
  await expect(button(page, 'Roll my own dice')).toHaveAttribute('aria-pressed', 'true');
  for (const key of ['v', 'Enter']) await page.keyboard.press(key);
  await look('own dice', region('Your dice'));
  await press('Home');

  await page.getByRole('button', { name: 'Sycamore Creek' }).click();
  await page.getByLabel('Hot-seat').check();
  await page.getByText('House rules and dice').click();
  await look('set-up, house rules', page.getByLabel('Dice seed'));
  await press('Begin the battle');
  await look('the curtain', curtain(page));
  await press('Lift the curtain');
  await look('the briefing', button(page, 'To the table'));
});

test('axe finds no serious fault in the recovery of a damaged database', async ({ launch }) => {
  const { page: before, dataDir, quit } = await launch();
  await begin(before);
  await quit();
  const file = join(dataDir, 'muster.sqlite');
  rotateBackups(file, new Date(2026, 0, 5));
  scribble(file, 0);
  const { page, press, look } = guideTo(await launch({ dataDir, size }), true);
  await look('recovery', button(page, 'Restore the backup'));
  await press('Restore the backup');
  await look('home, with a notice', page.getByRole('alert'));
});
