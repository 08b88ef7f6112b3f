import { expect, test } from './app';
import { button, prompt } from './player';

test('a volley and its morale test are settled by keyboard, and their rules are looked up', async ({ launch }) => {
  const { page } = await launch();
  const { keyboard } = page;
  const ruling = page.getByRole('region', { name: 'The ruling' });
  const odds = page.getByRole('region', { name: 'The odds' });
  await button(page, 'Umpire').click();
  await page.getByRole('spinbutton', { name: 'Range' }).fill('20');
  await expect(odds).toContainText('4 d10');

  await keyboard.press('t');
  await expect(ruling.getByLabel('Roll 4d10 for a volley.')).toBeFocused();
  await keyboard.type('7703');
  await keyboard.press('Enter');
  await expect(prompt(page)).toContainText('Take off 1 man. The target loses 13 USP, leaving 107');
  await expect(ruling.locator('.matched')).toHaveText('77kills 1 man');
  await keyboard.press('n');
  await expect(page.getByRole('spinbutton', { name: 'USP' })).toHaveValue('107');
  await keyboard.press('r');
  await expect(page.getByRole('region', { name: 'This evening' }).getByRole('listitem')).toHaveText([
    /^2. Morale check/,
    /^1. Volley/,
  ]);

  await odds.getByRole('button', { name: 'Rule F6.2' }).first().click();
  const rules = page.getByRole('dialog', { name: 'The rules' });
  await expect(rules.locator('.cited')).toContainText('F6.2');
  await keyboard.type('weels corner');
  await expect(rules.getByRole('option').first()).toContainText('F4.3');
  await expect(rules.getByRole('img', { name: /wheeling 45 degrees/ })).toHaveAttribute('aria-busy', 'false');
  await expect(rules.getByRole('img', { name: /Ten riders/ })).toHaveAttribute('aria-busy', 'true');
  await keyboard.press('ArrowDown');
  await expect(rules.getByRole('option').nth(1)).toHaveAttribute('aria-selected', 'true');

  await page.reload();
  await button(page, 'Umpire').click();
  await expect(page.getByRole('region', { name: 'This evening' })).toContainText('1. Volley 7 7 10 3');
});
