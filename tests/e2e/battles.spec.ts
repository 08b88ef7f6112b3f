// Whole battles, from the home screen to the result.
import { expect, test } from './app';
import { waylaying } from './frontier-scenario';
import {
  begin,
  button,
  curtain,
  deciding,
  dragBy,
  endCard,
  inchesOf,
  liftCurtain,
  log,
  nextTurn,
  openScenario,
  playDecision,
  positions,
  prompt,
  selected,
  setUp,
  unitCard,
} from './player';

test('a solo battle is fought to its verdict, replayed and begun again', async ({ launch }) => {
  const { page } = await launch({ size: { width: 1280, height: 720 } });
  await begin(page);
  const tally = { volleys: 0, moves: 0 };
  await dragBy(page, (await selected(page)).centre, [1, 0]);
  await deciding(page, () => page.mouse.up());
  while ((await playDecision(page, [31, 13], tally)) !== 'verdict');
  expect(tally.volleys).toBeGreaterThan(1);
  await expect(log(page)).toContainText(/party (fires|moves)/);
  const [headline] = (await prompt(page).innerText()).split('.');

  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: headline })).toBeVisible();
  await expect(page.getByRole('row', { name: /1st Platoon/ })).toBeVisible();

  await button(page, 'Replay').click();
  await expect(log(page)).not.toContainText('fires on');
  await page.getByRole('slider').press('End');
  await expect(log(page)).toContainText(headline);
  await button(page, 'Back to the result').click();

  await button(page, 'Swap sides').click();
  await expect(page.getByRole('dialog', { name: 'Briefing: Miami' })).toBeVisible();
  await page.keyboard.press('Escape');
  await nextTurn(page);
  await expect(unitCard(page)).toContainText('War party');
});

test('a hot-seat ambush is fought to its verdict, and keeps its secrets', async ({ launch }) => {
  const { page } = await launch({ size: { width: 1280, height: 720 } });
  await openScenario(page, waylaying());
  await setUp(page, { choose: ['Hot-seat'] });
  const ambushers = (await positions(page)).stands.filter(({ side }) => side === 'b');
  const party = await selected(page);
  const [x, y] = await inchesOf(page, party.id);
  await dragBy(page, party.centre, [0, -2]);
  await deciding(page, () => page.mouse.up());
  expect(await inchesOf(page, party.id)).toEqual([expect.closeTo(x, 0), expect.closeTo(y - 2, 0)]);

  let turn = await deciding(page, () => button(page, 'Ready').click());
  while (turn === 'decision') turn = await endCard(page);
  await expect(curtain(page)).toContainText('United States');
  expect((await positions(page)).stands).toEqual([]);
  await liftCurtain(page);
  expect((await positions(page)).stands.filter(({ side }) => side === 'b')).toEqual([]);
  const html = await page.content();
  for (const { name } of ambushers.filter((stand) => stand.name)) expect(html).not.toContain(name);

  const tally = { volleys: 0, moves: 0 };
  let curtains = 0;
  for (turn = await nextTurn(page); turn !== 'verdict'; turn = await nextTurn(page)) {
    if (turn === 'hand-over') await page.keyboard.press('Enter');
    else if (turn === 'curtain') await liftCurtain(page).then(() => curtains++);
    else await playDecision(page, [20, 14], tally);
  }
  expect(Math.min(curtains, tally.volleys, tally.moves)).toBeGreaterThan(1);
  await button(page, 'See the result').click();
  await expect(page.getByRole('heading', { name: /Victory: |A drawn battle/ })).toBeVisible();
});

test('a quick battle opens on a generated map, and can be conceded', async ({ launch }) => {
  const { page, chooseMenu } = await launch();
  await button(page, 'Quick battle').click();
  await page.getByLabel('Small').check();
  await button(page, 'Begin the battle').click();
  await nextTurn(page);
  await chooseMenu('concede');
  await page.getByRole('dialog').getByRole('button', { name: 'Concede' }).click();
  await button(page, 'See the result').click();
  await expect(page.getByText('You have lost')).toBeVisible();
});
