// Will to Fight, through the player's controls.
import type { Page } from '@playwright/test';
import { expect, test } from './app';
import { beginByKeys, CODES, deployByKeys, enter, fightByKeys, readResultByKeys, tabTo } from './keyboard';
import {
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
  order,
  positions,
  pressing,
  prompt,
  selected,
  setUp,
  standOf,
  unitCard,
} from './player';
import { crossroads } from './will-to-fight-scenario';

const size = { width: 1280, height: 720 };

/** Blue's first activation roll is a 6, and so is its event die. */
const SIXES = '23';

const region = (page: Page, name: string) => page.getByRole('region', { name });
const moraleOf = async (meter) => Number(await meter.getAttribute('aria-valuenow'));
const markers = async (page: Page) => (await positions(page)).stands.filter(({ name }) => name === null);

async function clickOn(page: Page, id: string) {
  const { centre } = await standOf(page, id);
  await page.mouse.click(centre[0], centre[1]);
}

async function select(page: Page, id: string) {
  await clickOn(page, id);
  await expect.poll(async () => (await selected(page))?.id).toBe(id);
}

test('a solo quick battle is fought by keyboard alone, and the enemy general is explained', async ({ launch }) => {
  const { page } = await launch({ size });
  await beginByKeys(page, CODES['Will to Fight']);
  const meters = page.getByRole('meter');
  const began = [await moraleOf(meters.first()), await moraleOf(meters.last())];
  await deployByKeys(page);
  const tally = await fightByKeys(page);
  expect(tally.moves).toBeGreaterThan(1);
  expect(tally.attacks).toBeGreaterThan(1);
  const ended = [await moraleOf(meters.first()), await moraleOf(meters.last())];
  expect(ended).not.toEqual(began);
  await expect(log(page)).toContainText(/The enemy general is (bold|measured|cautious)/);

  await tabTo(log(page).getByRole('list').first());
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(log(page).locator('details').nth(1)).toHaveAttribute('open');
  await page.keyboard.press('b');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  const headline = await readResultByKeys(page);
  await expect(page.getByRole('main')).toContainText(`morale ${ended[0]} of ${began[0]}`);
  await expect(page.getByRole('main')).not.toContainText(/figures|Killed/);
  await expect(region(page, 'The enemy general').getByRole('listitem').first()).toBeVisible();
  await enter(button(page, 'Replay'));
  await expect(page.getByRole('slider')).toBeVisible();
  await page.keyboard.press('End');
  await expect(log(page)).toContainText(headline);
  await expect(log(page).locator('.quiet').first()).toBeAttached();
});

test('a turn in order: an event card, a charge, a building, a limber, a marker and a shot', async ({ launch }) => {
  const { page } = await launch({ size });
  await openScenario(page, crossroads({ flankMarches: false }));
  await setUp(page, { seed: SIXES, opponent: 'passive' });
  const turn = region(page, 'This turn');
  const card = region(page, 'Random events').getByRole('figure');
  await expect(card).toBeInViewport({ ratio: 1 });
  const title = await card.locator('b').innerText();
  await expect(log(page)).toContainText(`drew the ${await card.getAttribute('aria-label')}: ${title}`);
  await expect(turn).toContainText(/Any order 6 left.*Move only 2 left/);

  await expect(region(page, 'Odds')).toContainText(/Charge Picket.*Charging.*\+1/);
  await pressing(page, 'c', 'Enter');
  await pressing(page, 'Control+z');
  await expect(log(page)).not.toContainText('a charge on Picket');
  await deciding(page, () => clickOn(page, 'picket'));
  await select(page, 'conscripts');
  await expect(order(page, 'Move')).toBeDisabled();
  await pressing(page, 's');
  await expect(log(page)).toContainText(/Hussars charge Picket.*Charges home/);
  await expect(turn.locator('[aria-current]')).toHaveText('Movement');

  await select(page, 'line');
  await page.keyboard.press('g');
  await expect(prompt(page)).toContainText('Press Enter, or G again, to have Line enter the building');
  await page.keyboard.press('Escape');
  await dragBy(page, (await standOf(page, 'line')).centre, [3, 0]);
  await expect(region(page, 'Cost')).toContainText('Enter the building');
  await deciding(page, () => page.mouse.up());
  await select(page, 'battery');
  // The button lets go of the focus, so that the second Enter gives the order.
  await button(page, 'Limber').press('Enter');
  await pressing(page, 'Enter');
  await select(page, 'battery');
  await expect(unitCard(page)).toContainText('It must unlimber to shoot');

  await page.keyboard.press('Shift+N');
  await expect(unitCard(page)).toContainText('Picket');

  await select(page, 'voltigeurs');
  expect(await standOf(page, 'guards')).toBeUndefined();
  await pressing(page, '4', 'Enter');
  expect(await inchesOf(page, 'voltigeurs')).toEqual([expect.closeTo(20, 0), expect.closeTo(28, 0)]);
  await expect(log(page)).toContainText('Guards are seen');
  await pressing(page, 'w', 'Shift+ArrowLeft', 'Enter');
  expect((await standOf(page, 'voltigeurs')).facing).toBe(315);

  await page.keyboard.press('e');
  await expect(prompt(page)).toContainText('could still shoot');
  await page.keyboard.press('Escape');
  await select(page, 'voltigeurs');
  await clickOn(page, 'highlanders');
  await expect(prompt(page)).toContainText('1 more unit could still move');
  await deciding(page, () => clickOn(page, 'highlanders'));
  const shot = log(page).getByRole('listitem').filter({ hasText: 'Voltigeurs shoot at Highlanders' });
  await shot.getByText('shoot at').click();
  await shot.getByRole('button', { name: 'Rule W5.2' }).last().click();
  await expect(page.getByRole('dialog', { name: 'The rules' }).locator('.cited')).toBeInViewport();
  await page.keyboard.press('Escape');

  if (await page.getByRole('banner').getByText('Turn 1').isVisible()) await endCard(page);
  await expect(log(page)).toContainText('Hussars strike at Picket');
  await select(page, 'line');
  await pressing(page, 'u', 'Enter');
  await expect(log(page)).toContainText('Line goes to the first floor');
});

test('a flank march is sent, called back, sent again, and waited for', async ({ launch }) => {
  const { page } = await launch({ size });
  await openScenario(page, crossroads({ openDeployment: true }));
  await setUp(page, { opponent: 'passive' });
  const away = region(page, 'Off the table').getByRole('button', { name: 'Hussars' });
  await pressing(page, 'f');
  expect(await standOf(page, 'hussars')).toBeUndefined();
  await select(page, 'line');
  await expect(order(page, 'Flank march')).toBeDisabled();
  await away.click();
  await deciding(page, () => order(page, 'Recall').click());
  expect(await standOf(page, 'hussars')).toBeDefined();
  await pressing(page, 'f');
  await pressing(page, 'e');
  while (await away.isVisible()) expect(await endCard(page)).toBe('decision');
  await expect(log(page)).toContainText('Hussars come onto the table');
  const [, south] = await inchesOf(page, 'hussars');
  expect(Math.abs(south - 16)).toBeGreaterThan(10);
});

test('hot-seat with markers keeps them behind the curtain', async ({ launch }) => {
  const { page } = await launch({ size });
  await openScenario(page, crossroads({ flankMarches: false }));
  await setUp(page, { seed: SIXES, choose: ['Hot-seat', 'Markers for players'] });
  expect((await markers(page)).length).toBeGreaterThan(0);
  expect(await page.content()).not.toContain('Guards');
  await select(page, 'conscripts');
  await expect(unitCard(page)).toContainText('Face down');
  await pressing(page, '1', 'Enter');
  if ((await endCard(page)) === 'hand-over') await page.keyboard.press('Enter');
  await expect(curtain(page)).toContainText('Red');
  expect((await positions(page)).stands).toEqual([]);
  await expect(page.getByRole('figure')).toHaveCount(0);
  await liftCurtain(page);
  await expect(region(page, 'This turn')).toContainText('Red');
  expect((await standOf(page, 'guards')).name).toBe('Guards');
  expect(await page.content()).not.toContain('Conscripts');
  await expect(log(page)).toContainText('A face-down marker moves 1″');
});

test('hot-seat without markers needs no curtain once both are briefed', async ({ launch }) => {
  const { page } = await launch({ size });
  await openScenario(page, crossroads({ flankMarches: false }));
  await setUp(page, { choose: ['Hot-seat'] });
  expect(await markers(page)).toEqual([]);
  expect(await endCard(page)).toBe('curtain');
  await liftCurtain(page);
  await nextTurn(page);
  for (const side of ['Blue', 'Red']) {
    expect(await endCard(page)).toBe('decision');
    await expect(region(page, 'This turn')).toContainText(side);
  }
});
