// Squads, through the player's controls.
import type { Page } from '@playwright/test';
import { scenarioFile } from '../support/frontier';
import { expect, test } from './app';
import {
  button,
  deciding,
  dragBy,
  endCard,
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
} from './player';

const size = { width: 1280, height: 720 };

/** With these dice Blue draws a 7 or 8 after it has lost ML. */
const SEVEN_OR_EIGHT = '1';

const command = (id, name, troops, uniform, x, names) => ({
  id,
  name,
  squads: names.map((squad, n) => ({
    id: squad.toLowerCase(),
    name: squad,
    troops,
    uniform,
    rating: 'good',
    at: [x, 5 + 7 * n],
    facing: x < 18 ? 0 : 180,
  })),
});

/** Three squads a side, 9" apart: in range, and near enough to charge. */
const clearing = (more = {}) =>
  scenarioFile({
    system: 'squads',
    title: 'The Clearing',
    turns: 3,
    table: { width: 40, height: 24 },
    a: [command('company', 'The Company', 'regulars', 'us-regular', 14, ['Adams', 'Baker', 'Clark'])],
    b: [command('party', 'The War Party', 'warriors', 'miami', 26, ['Wolf', 'Turtle', 'Crane'])],
    ...more,
  });

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const deck = (page: Page, name: string) => region(page, 'Decks').getByRole('listitem', { name });

async function clickOn(page: Page, id: string) {
  const { centre } = await standOf(page, id);
  await page.mouse.click(centre[0], centre[1]);
}

async function inchesEast(page: Page, id: string) {
  const { origin, pixelsPerInch } = await positions(page);
  return ((await standOf(page, id)).centre[0] - origin[0]) / pixelsPerInch;
}

/** Fires on every card, passes every reaction, and trims each handing out by 1 ML. Returns how many he made. */
async function playOut(page: Page) {
  let gifts = 0;
  await page.mouse.move(5, 5);
  for (let turn = await nextTurn(page); turn !== 'verdict';) {
    const said = await prompt(page).innerText();
    if (said.includes('your reserve')) {
      if (!said.includes('Press H')) await page.keyboard.press('ArrowRight');
      const ml = Number(/hand out (\d+) ML/.exec(await prompt(page).innerText())[1]) - 1;
      const kept = /(\d+) of (\d+) kept/.exec(await region(page, 'Reserve ML').innerText());
      expect(Number(kept[2]) - Number(kept[1])).toBe(ml + 1);
      turn = await pressing(page, 'Shift+ArrowLeft', 'h');
      await expect(log(page)).toContainText(`${Number(kept[2]) - ml} left in reserve`);
      gifts++;
    } else if (said.startsWith('React?')) turn = await pressing(page, 'e');
    else turn = await (said.includes('to fire') ? pressing(page, 'v', 'Enter') : endCard(page));
  }
  return gifts;
}

async function seeResult(page: Page) {
  const [headline] = (await prompt(page).innerText()).split('.');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: headline })).toBeVisible();
  await expect(page.getByRole('main')).toContainText(/lost \d+ of 15 men/);
}

test('a solo battle, from setting up through a move, a melee and the reserve to the verdict', async ({ launch }) => {
  const { page } = await launch({ size });
  const zone = [0, 17].flatMap((x) => (x ? [0, 24] : [24, 0]).map((y) => [x, y]));
  await openScenario(page, clearing({ sides: { a: { zones: [zone] } } }));
  await setUp(page, { seed: SEVEN_OR_EIGHT });
  await dragBy(page, (await standOf(page, 'adams')).centre, [5, 0]);
  await expect(page.locator('.prompt.refused')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await pressing(page, 'm', 'ArrowRight', 'Enter');
  expect(await inchesEast(page, 'adams')).toBeCloseTo(15, 1);
  await pressing(page, 'e');

  const drawn = await deck(page, 'The Company').getByRole('figure').innerText();
  await expect(deck(page, 'The Company').getByRole('list', { name: 'Newer discards' })).toHaveText(drawn[0]);
  const { id, centre } = await selected(page);
  expect(drawn).toMatch(new RegExp(`quads? ${['adams', 'baker', 'clark'].indexOf(id) + 1}|Any one`));
  const from = await inchesEast(page, id);
  await dragBy(page, centre, [2, 0]);
  await expect(region(page, 'Cost')).toContainText(/Move 2″.*In the open/);
  await expect(region(page, 'Odds')).toContainText(/Could then fire at.*Men.*5.*Rated good.*\+1.*6 d10/);
  await deciding(page, () => page.mouse.up());
  expect(await inchesEast(page, id)).toBeCloseTo(from + 2, 1);

  await page.keyboard.press('c');
  await expect(region(page, 'Odds')).toContainText(/Melee with.*4 pairs.*1 spare man/);
  await pressing(page, 'Enter');
  const melee = log(page).getByRole('listitem').filter({ hasText: 'man to man' }).last();
  await expect(melee.getByRole('img', { name: /^d10/ })).toHaveCount(8);

  expect(await playOut(page)).toBeGreaterThan(0);
  await expect(log(page)).toContainText(/settles \d casualty figure/);
  await seeResult(page);
});

test('a hot-seat battle is left in the middle of a reaction, resumed there, and fought out', async ({ launch }) => {
  const first = await launch({ size });
  await openScenario(first.page, clearing({ turns: 2 }));
  const switches = ['One reaction point', 'Six-sided hit dice', 'Native squads count from four'];
  await setUp(first.page, { choose: ['Hot-seat', ...switches] });
  while (!(await prompt(first.page).innerText()).startsWith('React?')) {
    const turn = await endCard(first.page);
    if (turn === 'hand-over') await first.page.keyboard.press('Enter');
    if (turn !== 'decision') await liftCurtain(first.page);
    await nextTurn(first.page);
  }
  await expect(prompt(first.page)).toContainText(/1 RP \(3 in hand\).*80%.*E passes/);
  await expect(order(first.page, 'Charge')).toBeDisabled();
  await expect(region(first.page, 'Odds')).toContainText('5 d6');
  await expect(region(first.page, 'Selected unit')).toContainText('95%');
  await deciding(first.page, () => clickOn(first.page, 'baker'));
  await expect(log(first.page)).toContainText(/a reaction order to fire.*2 RP left/);
  await first.page.mouse.move(5, 5);
  const asItStands = async (page: Page) => [
    await prompt(page).innerText(),
    await region(page, 'Decks').innerText(),
    await log(page).innerText(),
  ];
  await expect(prompt(first.page)).toContainText('1 RP (2 in hand)');
  const before = await asItStands(first.page);
  await first.quit();

  const { page } = await launch({ size, dataDir: first.dataDir });
  await page.getByRole('navigation', { name: 'Main' }).getByRole('button', { name: 'Continue' }).click();
  if ((await nextTurn(page)) === 'curtain') await liftCurtain(page);
  await expect.poll(() => asItStands(page)).toEqual(before);
  await pressing(page, '3', 'Enter');
  await expect(log(page)).toContainText(/a reaction order to move.*1 RP left/);
  await expect(deck(page, 'The War Party')).toContainText('1 RP');
  await pressing(page, 'e');
  await expect(deck(page, 'The War Party').getByRole('figure')).toBeVisible();
  await playOut(page);
  await seeResult(page);
  await button(page, 'Replay').click();
  await page.getByRole('slider').press('End');
  await expect(deck(page, 'The Company')).toBeVisible();
});
