import { expect, test } from './app';
import { begin, button, log, nextTurn, prompt } from './player';

test('a player types in his own dice, and the log shows them', async ({ launch }) => {
  const { page } = await launch();
  await begin(page, { opponent: 'passive' });
  await button(page, 'Roll my own dice').click();
  await expect(button(page, 'Roll my own dice')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('v');
  await expect(prompt(page)).toContainText('Enter');
  await page.keyboard.press('Enter');

  const tray = page.getByRole('region', { name: 'Your dice' });
  const count = Number(/(\d+)d10 for a volley/.exec(await tray.innerText())[1]);
  await page.keyboard.type('x');
  await expect(tray).toContainText('There is no x on a d10.');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('1234567890'.slice(0, count));
  await page.keyboard.press('Enter');
  await nextTurn(page);
  for (let face = 1; face <= count; face++) {
    await expect(
      log(page)
        .getByRole('listitem')
        .first()
        .getByRole('img', { name: `d10: ${face}`, exact: true }),
    ).toBeVisible();
  }
});
