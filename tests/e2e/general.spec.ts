import { expect, test } from './app';
import { begin, button, log, pressing, prompt } from './player';

test('a player asks for hints against the General, leaves one and takes the next', async ({ launch }) => {
  const { page } = await launch();
  const hint = page.getByRole('region', { name: 'Hint' });
  await begin(page, { opponent: 'search:bold' });

  await button(page, 'Hint').click();
  await expect(hint).toContainText(/(1st|2nd) Platoon \w+/);
  const advice = await hint.innerText();
  await page.keyboard.press('Escape');
  await expect(hint).toBeHidden();
  await expect(prompt(page)).not.toContainText('advice');

  await page.keyboard.press('i');
  await expect(hint).toHaveText(advice, { useInnerText: true });
  // Enter is still the advice's after a click on his plan.
  await hint.getByText('His plan').click();
  const temperament = log(page).getByText('proves bold');
  for (let taken = 0; taken < 12 && !(await temperament.isVisible()); taken++) {
    await pressing(page, 'Enter');
    await expect(hint).toBeHidden();
    await page.keyboard.press('i');
    await expect(button(page, 'Take the advice')).toBeVisible();
  }
  await expect(temperament).toBeVisible();
});
