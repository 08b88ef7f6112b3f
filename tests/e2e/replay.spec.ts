import { expect, test } from './app';
import { ambush } from './frontier-scenario';
import { button, endCard, log, nextTurn, openScenario, prompt, setUp, standOf } from './player';

test('a battle is replayed before and after its end, its luck is read, and it is played on', async ({ launch }) => {
  const { page } = await launch({ size: { width: 1280, height: 720 } });
  const [view, slider] = [page.getByLabel('View', { exact: true }), page.getByRole('slider')];
  await openScenario(page, ambush());
  await setUp(page, { opponent: 'passive' });
  await endCard(page);

  await button(page, 'Replay').click();
  await expect(prompt(page)).toContainText('The battle stands here');
  await expect(view).toBeDisabled();
  await expect(button(page, 'Play on from here')).toBeDisabled();
  expect(await standOf(page, 'ambushers')).toBeUndefined();
  await page.keyboard.press('Escape');
  await button(page, 'Concede').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Concede' }).click();
  await button(page, 'See the result').click();
  await expect(page.getByRole('region', { name: 'Luck' })).toContainText('Too few');

  await button(page, 'Replay').click();
  await expect(log(page)).not.toContainText('First Platoon');
  expect(await standOf(page, 'ambushers')).toBeDefined();
  await page.keyboard.press('ArrowRight');
  await expect(slider).toHaveValue('1');
  await view.selectOption('a');
  await expect.poll(() => standOf(page, 'ambushers')).toBeUndefined();
  await expect(slider).toHaveValue('1');
  await button(page, 'Luck').click();
  await expect(page.getByRole('region', { name: 'Luck' })).toContainText(/Impulse points.*pips, 9 expected/);

  await button(page, 'Play on from here').click();
  await page.getByRole('group', { name: 'Your side' }).getByRole('radio').last().check();
  await button(page, 'Play on').click();
  await expect(page.getByRole('dialog', { name: /^Briefing/ })).toBeVisible();
  await page.keyboard.press('Escape');
  await nextTurn(page);
  expect(await standOf(page, 'ambushers')).toBeDefined();
  await button(page, 'Home').click();
  await expect(page.getByRole('list', { name: 'Your battles' }).getByRole('listitem')).toHaveText([
    /played on from turn 1.*Continue/,
    /Victory.*Result/,
  ]);
});
