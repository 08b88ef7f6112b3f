// A player's eyes and hands: the controls on the screen, the mouse and the keys.
import type { Page } from '@playwright/test';
import { expect } from './app';

const literally = (text: string) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

/** By its label. Its name may go on, after a colon, with the detail that it shows. */
export const button = (page: Page, label: string | RegExp) =>
  page.getByRole('button', { name: typeof label === 'string' ? new RegExp(`^${literally(label)}(: |$)`) : label });
export const order = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Orders' }).getByRole('button', { name });
export const prompt = (page: Page) => page.getByRole('status');
export const log = (page: Page) => page.getByRole('region', { name: 'Battle log' });
export const curtain = (page: Page) => page.getByRole('region', { name: 'Curtain' });
export const unitCard = (page: Page) => page.getByRole('region', { name: 'Selected unit' });

export const positions = (page: Page) => page.evaluate(() => window['screenPositions']);
export const standOf = async (page: Page, id: string) =>
  (await positions(page)).stands.find((stand) => stand.id === id);
export const selected = async (page: Page) => (await positions(page)).stands.find(({ mark }) => mark === 'selected');

/** The centre of a stand's front edge, in table inches. */
export async function inchesOf(page: Page, id: string) {
  const { origin, pixelsPerInch, stands } = await positions(page);
  return stands
    .find((stand) => stand.id === id)
    .front.map((pixel, axis) => Math.round(((pixel - origin[axis]) / pixelsPerInch) * 100) / 100);
}

export async function openScenario(page: Page, scenario: object, name = 'scenario.json') {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Open a scenario file').click();
  await (await chooser).setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(scenario)) });
}

/** Dice seed 7 opens First Fight with the card of Harlan's Company, and a good roll. */
export async function begin(page: Page, { scenario = 'First Fight', ...terms }: Terms & { scenario?: string } = {}) {
  await page.getByRole('button', { name: scenario }).last().click();
  await setUp(page, terms);
}

interface Terms {
  seed?: string;
  choose?: string[];
  opponent?: string;
  animated?: boolean;
}

/** From the set-up screen to the first decision. */
export async function setUp(page: Page, { seed = '7', choose = [], opponent = '', animated = false }: Terms) {
  if (opponent) await page.getByLabel('Opponent').selectOption(opponent);
  await page.getByText('House rules and dice').click();
  for (const choice of choose) await page.getByLabel(choice).check();
  await page.getByLabel('Dice seed').fill(seed);
  await button(page, 'Begin the battle').click();
  if ((await nextTurn(page)) === 'curtain') await liftCurtain(page);
  const speed = button(page, 'Animation speed');
  for (const faster of animated ? [] : ['fast', 'off']) {
    await speed.click();
    await expect(speed).toHaveText(faster);
  }
  await nextTurn(page);
}

const decisionOf = (page: Page) =>
  page.evaluate(() => document.querySelector<HTMLElement>('[data-decision]')?.dataset.decision ?? '');

/** Waits until something is wanted of a player, other than the decision `answered`, and says what. */
export async function nextTurn(page: Page, answered = '') {
  const wanted = await page.waitForFunction(
    (last) => {
      const has = (label: string) => document.querySelector(`[aria-label="${label}"]`) !== null;
      if (has('Curtain')) return 'curtain';
      if (has('See the result')) return 'verdict';
      if (has('Drop the curtain')) return 'hand-over';
      const decision = document.querySelector<HTMLElement>('[data-decision]')?.dataset.decision;
      return decision && decision !== last ? 'decision' : false;
    },
    answered,
    { timeout: 20_000 },
  );
  return wanted.jsonValue();
}

/** Does something that should be accepted, and waits for play to move on. */
export async function deciding(page: Page, act: () => Promise<void>) {
  const decision = await decisionOf(page);
  await act();
  return nextTurn(page, decision);
}

export const pressing = (page: Page, ...keys: string[]) =>
  deciding(page, async () => {
    for (const key of keys) await page.keyboard.press(key);
  });

export async function liftCurtain(page: Page) {
  await expect(button(page, 'Lift the curtain')).toBeEnabled();
  await page.keyboard.press('Enter');
  await expect(button(page, 'To the table')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
}

/** Holds the drag at its end; the caller lets go. */
export async function dragBy(page: Page, [x, y]: number[], [east, south]: number[]) {
  const { pixelsPerInch } = await positions(page);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + east * pixelsPerInch, y + south * pixelsPerInch, { steps: 3 });
}

export async function endCard(page: Page) {
  return deciding(page, async () => {
    await page.keyboard.press('e');
    if (
      await prompt(page)
        .getByText(/could still (fire|shoot)/)
        .isVisible()
    )
      await page.keyboard.press('Enter');
  });
}

/** Ends a drag: with the move if its ghost is allowed, and otherwise with Esc and null. */
export async function letGo(page: Page) {
  const cost = page.getByRole('region', { name: 'Cost' });
  await expect(cost.or(page.locator('.prompt.refused')).first()).toBeVisible();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  if (await cost.isVisible()) return deciding(page, () => page.mouse.up());
  await page.keyboard.press('Escape');
  await page.mouse.up();
  return null;
}

const STRIDE = 6;

/** Drags the selected unit towards a point on the table, if the ghost allows it. Returns whether it moved. */
async function advance(page: Page, goal: number[]) {
  const unit = await selected(page);
  const at = await inchesOf(page, unit.id);
  const away = Math.hypot(goal[0] - at[0], goal[1] - at[1]);
  if (away < 3 || !(await order(page, 'Move').isEnabled())) return false;
  await dragBy(
    page,
    unit.centre,
    goal.map((inches, axis) => ((inches - at[axis]) / away) * Math.min(STRIDE, away)),
  );
  return (await letGo(page)) !== null;
}

/** One decision: each unit fires if it can, by mouse and keys in turn, and otherwise side a's make for the goal. */
export async function playDecision(page: Page, goal: number[], tally: { volleys: number; moves: number }) {
  if (!(await order(page, 'End card').isEnabled())) return pressing(page, '1');
  const unit = await selected(page);
  if (await order(page, 'Volley').isEnabled()) {
    await page.mouse.move(5, 5);
    const said = await prompt(page).innerText();
    const target = (await positions(page)).stands.find(
      ({ name, side }) => side !== unit.side && said.includes(`lick ${name} `),
    );
    if (tally.volleys++ % 2 === 1) return pressing(page, 'v', 'Enter');
    await page.keyboard.press('0');
    const { centre } = await standOf(page, target.id);
    return deciding(page, () => page.mouse.click(centre[0], centre[1]));
  }
  if (unit.side === 'a' && (await advance(page, goal))) {
    tally.moves++;
    return nextTurn(page);
  }
  return endCard(page);
}
