import { band, company, party, platoon, scenarioFile } from '../support/frontier';
import { expect, test } from './app';
import { button, deciding, dragBy, endCard, log, nextTurn, openScenario, selected } from './player';

const raid = (more = {}) =>
  scenarioFile({
    title: 'Seán’s <b>raid</b>',
    table: { width: 30, height: 20 },
    objectives: [
      { kind: 'scout', id: 'spring', name: 'The spring', points: 1, side: 'a', at: [10, 10] },
      { kind: 'exit', id: 'trail', name: 'The trail', points: 2, side: 'a', edge: 'north' },
    ],
    a: [band('raiders', [party('hawk', [3, 3], 270, more)])],
    b: [
      company('picket', [platoon('first', [27, 16], 0)]),
      company('relief', [platoon('second', undefined)], { arrives: { card: 'baseline' } }),
    ],
  });

test('a broken scenario file names its field, and a mended one is played: scouting, arrival cards and an exit', async ({
  launch,
}) => {
  const { page } = await launch();
  await openScenario(page, raid({ ability: 13 }), 'raid.json');
  await expect(page.getByRole('dialog')).toContainText('raid.json: forces.a[0].units[0].ability: must be at most 12');
  await page.keyboard.press('Escape');

  await openScenario(page, raid());
  await expect(page.getByRole('heading', { name: 'Seán’s <b>raid</b>' })).toBeVisible();
  await page.getByLabel('Hot-seat').check();
  await page.getByLabel('Open table').check();
  await page.getByText('House rules and dice').click();
  await page.getByLabel('Dice seed').fill('1');
  await button(page, 'Begin the battle').click();
  await nextTurn(page);
  await expect(log(page)).toContainText('The spring scores 1 point for Blue');
  await expect(log(page)).toContainText(/Red drew a/);
  while ((await selected(page)).id !== 'hawk') await endCard(page);

  await dragBy(page, (await selected(page)).centre, [0, -4]);
  await deciding(page, () => page.mouse.up());
  await expect(log(page)).toContainText('The trail scores 2 points for Blue');
});
