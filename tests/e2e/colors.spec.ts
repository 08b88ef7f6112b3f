// Colors, through the order sheet and the table.
import type { Page } from '@playwright/test';
import { expect, test } from './app';
import { pasture } from './colors-scenario';
import {
  button,
  curtain,
  deciding,
  dragBy,
  inchesOf,
  liftCurtain,
  log,
  nextTurn,
  openScenario,
  positions,
  pressing,
  prompt,
  setUp,
  standOf,
} from './player';

const size = { width: 1280, height: 720 };

const sheet = (page: Page) => page.getByRole('region', { name: 'Order sheet' });
const row = (page: Page, name: string) => sheet(page).getByRole('row', { name, exact: true });
const cell = (page: Page, name: string, impulse: number) =>
  row(page, name).getByRole('button', { name: `Impulse ${impulse}:` });
const give = (page: Page, name: string) =>
  page.getByRole('group', { name: 'Palette' }).locator(button(page, name)).click();
const ghosts = async (page: Page) => (await positions(page)).ghosts;
const seal = (page: Page) => deciding(page, () => button(page, 'Seal orders').click());

/** Carries on through any stops, to the next sheet or the verdict. */
async function playOut(page: Page, turn: string) {
  while (turn === 'decision' && (await button(page, 'Carry on').isVisible())) turn = await pressing(page, 'Enter');
  return turn;
}

test('in hot-seat neither player can see the other’s sheet', async ({ launch }) => {
  const { page } = await launch({ size });
  await openScenario(page, pasture());
  await page.evaluate(() => {
    window['pushes'] = [];
    window['muster'].onPush((push) => window['pushes'].push(JSON.stringify(push)));
  });
  const pushed = () => page.evaluate(() => window['pushes'].splice(0).join());
  const inPage = async () => (await page.content()) + (await page.evaluate(() => JSON.stringify(localStorage)));
  await setUp(page, { choose: ['Hot-seat'] });

  // Each side's orders have a distance that nothing else in the battle has.
  async function write(order: string, inches: string) {
    await give(page, order);
    await page.getByRole('textbox', { name: 'Inches' }).fill(inches);
    await page.keyboard.press('Enter');
    await expect(cell(page, 'Whole battalion', 5)).toHaveAccessibleName(new RegExp(`${order}.* ${inches}″`));
    await expect.poll(() => ghosts(page)).toHaveLength(5);
    expect(await inPage()).toContain(`"inches\\":${inches}`);
  }
  const [union, confederate] = [/inches\\?":1\.7\b|1\.7″/, /inches\\?":2\.9\b|2\.9″/];

  await expect(sheet(page)).toContainText('114th Indiana');
  await write('Oblique', '1.7');
  await row(page, 'Company D').getByRole('rowheader').click();
  expect(await seal(page)).toBe('curtain');
  await expect(curtain(page)).toContainText('Confederate');
  expect(await positions(page)).toMatchObject({ stands: [], ghosts: [] });
  expect(await inPage()).not.toMatch(union);

  await pushed();
  await liftCurtain(page);
  await expect(sheet(page)).toContainText('71st Georgia');
  await expect(row(page, 'Whole battalion')).toHaveAttribute('aria-selected', 'true');
  await expect(cell(page, 'Whole battalion', 1)).toHaveAccessibleName('Impulse 1: Halt');
  await expect(button(page, 'Undo')).toBeDisabled();
  const { stands, ghosts: left } = await positions(page);
  expect([left, stands.filter(({ side, mark }) => side === 'a' && mark)]).toEqual([[], []]);
  const toConfederate = await pushed();
  expect(toConfederate).toContain('"viewer":"b"');
  expect(toConfederate + (await inPage())).not.toMatch(union);

  // Both then watch, with neither sheet on show.
  await write('Forward', '2.9');

  expect(await seal(page)).toBe('decision');
  await button(page, 'Impulse by impulse').click();
  await pressing(page, 'Enter');
  await expect(prompt(page)).toContainText('Both may watch impulse 2');
  await expect(sheet(page)).toBeHidden();
  expect(await ghosts(page)).toEqual([]);
  const toBoth = await pushed();
  expect(toBoth).toContain('"orders":{"a":null,"b":null}');
  for (const secret of [union, confederate]) expect(toBoth + (await inPage())).not.toMatch(secret);

  // Behind the curtain again, each sees what is left of his own.
  let turn = await deciding(page, () => button(page, 'Call for the curtain').click());
  const seen = [];
  while (seen.length < 2) {
    if (turn === 'hand-over') await page.keyboard.press('Enter');
    await pushed();
    await expect(button(page, 'Lift the curtain')).toBeEnabled();
    await page.keyboard.press('Enter');
    await expect(curtain(page)).toBeHidden();
    if (await button(page, 'To the table').isVisible()) await page.keyboard.press('Enter');
    const isUnion = (await sheet(page).innerText()).includes('Indiana');
    await expect(cell(page, 'Company A', 5)).toHaveAccessibleName(isUnion ? union : confederate);
    expect((await pushed()) + (await inPage())).not.toMatch(isUnion ? confederate : union);
    seen.push(isUnion);
    turn = await pressing(page, 'Enter');
  }
  expect(seen.sort()).toEqual([false, true]);
});

test('a solo battle is fought to its verdict from the order sheet', async ({ launch }) => {
  const { page } = await launch({ size });
  await openScenario(page, pasture({ turns: 4 }));
  await setUp(page, { opponent: 'passive' });
  await expect(button(page, 'Seal orders')).toBeInViewport({ ratio: 1 });
  await expect(row(page, 'Company C')).toBeInViewport({ ratio: 1 });

  // Two clicks march the regiment for a whole turn.
  await give(page, 'Forward');
  await playOut(page, await seal(page));
  await expect(sheet(page)).toContainText('Orders for the Second Turn');
  expect(await inchesOf(page, 'indiana-d')).toEqual([48, 44]);

  // A drag writes the orders, and shows where they lead.
  await dragBy(page, (await standOf(page, 'indiana-d')).centre, [0, -10]);
  await expect(cell(page, 'Whole battalion', 2)).toHaveAccessibleName(/Forward 2″/);
  await page.mouse.up();
  await expect.poll(() => ghosts(page)).toHaveLength(5);
  await expect(cell(page, 'Company A', 1)).toHaveAccessibleName(/Forward.*follows/);
  const ghost = (await ghosts(page)).find(({ id }) => id === 'indiana-d');
  expect(ghost.at[1]).toBeCloseTo(34, 0);

  // An illegal order says why, and cannot be sealed until it is taken back.
  await cell(page, 'Company A', 2).click();
  await give(page, 'About face');
  await cell(page, 'Company A', 3).click();
  await give(page, 'Charge');
  await page.keyboard.press('Enter');
  await expect(cell(page, 'Company A', 3)).toHaveAttribute('aria-invalid', 'true');
  await expect(page.getByRole('list', { name: 'Notes' })).toContainText(/Impulse 3: A charge angles at most.*C3\.1/);
  await expect(button(page, 'Seal orders')).toBeDisabled();
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  await expect(cell(page, 'Company A', 3)).toHaveAccessibleName('Impulse 3: Halt');

  // The draft outlasts the page.
  await page.reload();
  await page.getByRole('button', { name: 'Continue' }).first().click();
  await nextTurn(page);
  await expect(cell(page, 'Whole battalion', 2)).toHaveAccessibleName(/Forward 2″/);
  await playOut(page, await pressing(page, 'Enter'));

  await expect(sheet(page)).toContainText('Orders for the Third Turn');
  await expect(cell(page, 'Whole battalion', 1)).toHaveAccessibleName('Impulse 1: Halt');
  await button(page, 'Repeat last turn').click();
  await expect(cell(page, 'Whole battalion', 2)).toHaveAccessibleName(/Forward 2″/);
  let turn = 'decision';
  while (turn !== 'verdict') {
    if (await button(page, 'Close gaps').isEnabled()) await button(page, 'Close gaps').click();
    turn = await playOut(page, await pressing(page, 'Enter'));
  }
  await expect(log(page)).toContainText(/fire|volley/i);
  const [headline] = (await prompt(page).innerText()).split('.');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: headline })).toBeVisible();
});
