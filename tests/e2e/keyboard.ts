// A player who has no mouse.
import type { Locator, Page } from '@playwright/test';
import { expect } from './app';
import { button, deciding, endCard, inchesOf, nextTurn, pressing, prompt, selected } from './player';

const MOST_TABS = 60;
/** After so many he stands and shoots, which keeps the battle short. */
const MOST_MOVES = 8;

/** Tabs until the control has the focus, which must then show. */
export async function tabTo(control: Locator, key = 'Tab') {
  await expect(control).toBeVisible();
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    if (await control.evaluate((element) => element === document.activeElement)) break;
    await control.page().keyboard.press(key);
  }
  await expect(control).toBeFocused();
  await expect(control).toHaveCSS('outline-style', 'solid');
}

export async function enter(control: Locator, key = 'Tab') {
  await tabTo(control, key);
  await control.page().keyboard.press('Enter');
}

/** Small quick battles. He defends, so the enemy has to come to him, whatever the ground. */
export const CODES = { Squads: 'S11D3-11', Frontier: 'F11D3-11', 'Will to Fight': 'W21D6-11', Colors: 'C11D5-11' };

/** From the home screen to the deployment of the quick battle with this code. */
export async function beginByKeys(page: Page, code: string) {
  const { keyboard } = page;
  await enter(button(page, 'Quick battle'));
  await expect(button(page, 'Begin the battle')).toBeFocused();
  await tabTo(page.getByLabel('Battle code'));
  await keyboard.type(code);
  await keyboard.press('Enter');
  await expect(page.getByLabel('Defend')).toBeChecked();
  await enter(page.getByText('House rules and dice'));
  await tabTo(page.getByLabel('Dice seed'));
  await keyboard.type('7');
  await enter(button(page, 'Begin the battle'));
  await nextTurn(page);

  // A dialog hands the focus back, and Enter on a button gives no order.
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await enter(button(page, 'Keys'), 'Shift+Tab');
  await expect(button(page, 'Close')).toBeFocused();
  await keyboard.press('Enter');
  await expect(button(page, 'Keys')).toBeFocused();
  const speed = button(page, 'Animation speed');
  for (const faster of ['fast', 'off']) {
    await enter(speed, 'Shift+Tab');
    await expect(speed).toHaveText(faster);
  }
  await expect(page.getByRole('banner')).toContainText('Deployment');
}

/** Moves the first unit by an inch, and finishes setting up. */
export async function deployByKeys(page: Page) {
  const { id } = await selected(page);
  const from = await inchesOf(page, id);
  for (const arrow of ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown']) {
    if (await attempt(page, 'm', arrow, 'Enter')) break;
  }
  expect(await inchesOf(page, id)).not.toEqual(from);
  return pressing(page, 'e');
}

/** Gives an order. If it is refused, he puts it down and this returns null. */
export async function attempt(page: Page, ...keys: string[]) {
  const decision = await page.locator('[data-decision]').getAttribute('data-decision');
  for (const key of keys) await page.keyboard.press(key);
  await expect(
    page.locator(`.prompt.refused, [data-decision]:not([data-decision="${decision}"])`).first(),
  ).toBeVisible();
  if (!(await page.locator('.prompt.refused').isVisible())) return nextTurn(page, decision);
  await page.keyboard.press('Escape');
  return null;
}

/** The keys on the buttons under the table that can be pressed now. */
const offered = (page: Page) =>
  page.locator('footer [aria-disabled=false]').evaluateAll((all) => all.map((each) => each.ariaKeyShortcuts));

interface Tally {
  attacks: number;
  moves: number;
  tried: Set<string>;
}

/** Does as the prompt suggests. Each unit is moved at most once a turn, and then passed over with N. */
async function playUnit(page: Page, tally: Tally) {
  const [said, keys] = [await prompt(page).innerText(), await offered(page)];
  if (keys.includes('1')) return pressing(page, '1');
  if (said.includes('to hand out')) return pressing(page, 'h');
  if (said.includes('to send')) return pressing(page, 's');
  if (said.includes('can charge')) return (tally.attacks++, pressing(page, 'c', 'Enter'));
  const turn = await page.getByRole('banner').getByText(/^Turn/).innerText();
  const unit = async () => `${turn} ${(await selected(page))?.id}`;
  const fresh = !tally.tried.has(await unit());
  tally.tried.add(await unit());
  const moved = fresh && tally.moves < MOST_MOVES && keys.includes('M') && (await attempt(page, '4', 'Enter'));
  if (moved) return (tally.moves++, moved);
  const fired = keys.includes('V') && (await attempt(page, 'v', 'Enter'));
  if (fired) return (tally.attacks++, fired);
  await page.keyboard.press('n');
  return tally.tried.has(await unit()) ? endCard(page) : 'decision';
}

/** Colors: marches for the first turn, and then lets the companies fire by themselves. */
async function writeSheet(page: Page, tally: Tally) {
  if (tally.moves === 0) {
    await page.keyboard.press('g');
    await expect(page.getByRole('button', { name: /^Impulse 1: Forward/ }).first()).toBeVisible();
    tally.moves++;
  }
  return deciding(page, async () => {
    if ((await offered(page)).includes('J')) await page.keyboard.press('j');
    await expect(button(page, /^(Seal orders|Carry on)$/)).toBeEnabled();
    await page.keyboard.press('Enter');
  });
}

export async function fightByKeys(page: Page) {
  const tally = { attacks: 0, moves: 0, tried: new Set<string>() };
  const play = (await page.getByRole('region', { name: 'Order sheet' }).isVisible()) ? writeSheet : playUnit;
  while ((await play(page, tally)) !== 'verdict');
  return tally;
}

/** From the verdict to the result. Returns its headline. */
export async function readResultByKeys(page: Page) {
  const [headline] = (await prompt(page).innerText()).split('.');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: headline })).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  return headline;
}
