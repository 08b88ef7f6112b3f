// Each control of the table, by mouse and by keyboard.
import { expect, test } from './app';
import {
  begin,
  button,
  deciding,
  dragBy,
  inchesOf,
  log,
  nextTurn,
  order,
  positions,
  pressing,
  prompt,
  selected,
  standOf,
  unitCard,
} from './player';

const FIRST = 'harlan-1';
const SECOND = 'harlan-2';
const cost = (page) => page.getByRole('region', { name: 'Cost' });
const odds = (page) => page.getByRole('region', { name: 'Odds' });
const undo = (page) => pressing(page, 'Control+z');

test('moving: the ghost’s cost, Esc, undo and redo, waypoints, and a whole command', async ({ launch }) => {
  const { page } = await launch();
  await begin(page);
  const [x, y] = await inchesOf(page, FIRST);
  const { centre } = await selected(page);

  await dragBy(page, centre, [2, 0]);
  await expect(cost(page)).toContainText(/Move 2″\s*4(\.1)? IP/);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  expect(await inchesOf(page, FIRST)).toEqual([x, y]);

  await page.keyboard.press('3');
  await expect(cost(page)).toContainText(/Move 3″\s*6 IP/);
  await page.keyboard.press('Space');
  await page.keyboard.press('ArrowLeft');
  await pressing(page, 'Enter');
  expect(await inchesOf(page, FIRST)).toEqual([x + 2, y]);
  await undo(page);
  expect(await inchesOf(page, FIRST)).toEqual([x, y]);
  await expect(log(page)).not.toContainText('moves');
  await pressing(page, 'Control+Shift+z');
  await expect(log(page)).toContainText('1st Platoon moves 2″, for 4 IP');
  await undo(page);

  await pressing(page, 'm', 'ArrowRight', 'Shift+Enter', 'ArrowUp', 'Enter');
  expect(await inchesOf(page, FIRST)).toEqual([x + 1, y - 1]);
  await undo(page);

  const [secondX] = await inchesOf(page, SECOND);
  await dragBy(page, (await standOf(page, 'harlan/commander')).centre, [2, 0]);
  await deciding(page, () => page.mouse.up());
  expect([(await inchesOf(page, FIRST))[0], (await inchesOf(page, SECOND))[0]]).toEqual([
    expect.closeTo(x + 2, 0),
    expect.closeTo(secondX + 2, 0),
  ]);
});

test('wheeling, facing about, forming, and placing the commander', async ({ launch }) => {
  const { page } = await launch();
  await begin(page);
  const facing = async () => (await standOf(page, FIRST)).facing;

  await pressing(page, 'w', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Enter');
  expect(await facing()).toBe(345);
  await expect(log(page)).toContainText('wheels, for 2 IP');
  await undo(page);

  await dragBy(page, (await positions(page)).handles[1], [1, -0.1]);
  await deciding(page, () => page.mouse.up());
  expect(await facing()).toBeCloseTo(345, -1);
  await undo(page);

  await pressing(page, 'a', 'a');
  expect(await facing()).toBe(180);
  await undo(page);

  await order(page, 'Formation').click();
  await button(page, 'Or road column').click();
  await deciding(page, () => button(page, 'Confirm').click());
  await expect(unitCard(page)).toContainText('in road column');
  await page.keyboard.press('f');
  await expect(prompt(page)).toContainText('once on a card');

  const [x, y] = await inchesOf(page, 'harlan/commander');
  await pressing(page, 'l', 'ArrowLeft', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter');
  expect(await inchesOf(page, 'harlan/commander')).toEqual([expect.closeTo(x - 1), expect.closeTo(y + 3)]);
});

test('a volley rolls the dice its odds promised, and its log line opens to the rule', async ({ launch }) => {
  const { page } = await launch();
  await begin(page);
  await page.keyboard.press('e');
  await expect(prompt(page)).toContainText('could still fire');
  await page.keyboard.press('Escape');

  await page.keyboard.press('v');
  await page.keyboard.press('ArrowDown');
  await expect(prompt(page)).toContainText('for 6 IP');
  await expect(odds(page)).not.toContainText('such volleys');
  const promised = await odds(page).locator('.sums').innerText();
  await pressing(page, 'Enter');
  const line = log(page).getByRole('listitem').filter({ hasText: 'fires on' });
  await expect(line.getByRole('img', { name: /^d10/ })).toHaveCount(Number(/(\d+) d10/.exec(promised)[1]));
  await expect(button(page, 'Undo')).toBeDisabled();

  await line.getByText('fires on').click();
  await expect(line).toContainText(promised, { useInnerText: true });
  await line.getByRole('button', { name: 'Rule F5.6' }).last().click();
  await expect(page.getByRole('dialog', { name: 'The rules' }).locator('.cited')).toBeInViewport();
  await expect(page.locator('.cited')).toContainText('F5.6');
});

test('an illegal order gives its reason and changes nothing', async ({ launch }) => {
  const { page } = await launch();
  await begin(page);
  await page.keyboard.press('Control+z');
  await expect(prompt(page)).toContainText('Nothing to undo');
  await expect(order(page, 'Charge')).toBeDisabled();
  await page.keyboard.press('c');
  await expect(prompt(page)).toContainText('cannot get within 1″');

  await pressing(page, 'a', 'a');
  const before = await log(page).innerText();
  const { centre } = await standOf(page, 'white-crane');
  await page.mouse.click(centre[0], centre[1]);
  await expect(prompt(page)).toContainText('30° arc');
  expect(await log(page).innerText()).toBe(before);
});

test('the camera pans and zooms, a pinch turns no one, and the ruler takes the pointer', async ({ launch }) => {
  const { page } = await launch();
  await begin(page);
  const fitted = await positions(page);
  const { centre } = await selected(page);
  await page.mouse.move(centre[0], centre[1]);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -100);
  await page.keyboard.up('Control');
  await expect.poll(async () => (await positions(page)).pixelsPerInch).toBeGreaterThan(fitted.pixelsPerInch);
  expect((await selected(page)).facing).toBe(0);

  await page.keyboard.press('+');
  const zoomed = await positions(page);
  await page.keyboard.press('ArrowRight');
  expect((await positions(page)).origin[0]).toBeLessThan(zoomed.origin[0]);
  await page.keyboard.press('0');
  expect(await positions(page)).toEqual(fitted);

  await page.keyboard.press('r');
  await dragBy(page, centre, [3, 0]);
  await page.mouse.up();
  await expect(prompt(page)).toContainText('measure');
  await page.keyboard.press('Escape');
  await expect(prompt(page)).not.toContainText('measure');
  await expect(log(page)).not.toContainText('moves');
});

test('the enemy’s turn plays out event by event, and can be skipped', async ({ launch }) => {
  const { page } = await launch();
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await begin(page, { animated: true });
  await page.keyboard.press('1');
  await page.keyboard.press('Enter');
  await expect(prompt(page)).toContainText('Play goes on');
  // A key pressed while his own move glides is not lost.
  await page.keyboard.press('e');
  await expect(prompt(page)).toContainText('could still fire');
  await page.keyboard.press('Enter');
  await expect(prompt(page)).toContainText('The enemy’s move');
  await expect(order(page, 'Move')).toBeDisabled();
  await button(page, 'Skip').click();
  await nextTurn(page);
  await expect(page.getByRole('banner')).toContainText('Turn 2');
});

test('at 1280 × 720 nothing is cut off, even with the largest text', async ({ launch }) => {
  const { page } = await launch({ size: { width: 1280, height: 720 } });
  await begin(page);
  const overflowing = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('.topbar, footer, footer .button, footer .row')]
        .filter((part) => part.scrollWidth > part.clientWidth + 1 || part.getBoundingClientRect().bottom > innerHeight)
        .map(({ textContent }) => textContent),
    );
  await expect(odds(page)).toBeInViewport({ ratio: 1 });
  await expect(log(page)).toBeInViewport({ ratio: 1 });
  expect(await overflowing()).toEqual([]);
  for (let presses = 0; presses < 4; presses++) await page.keyboard.press('Control+=');
  await expect(page.locator('html')).toHaveCSS('font-size', '24px');
  expect(await overflowing()).toEqual([]);
});

test('on an open table with free choice, a card asks which command acts', async ({ launch }) => {
  const { page } = await launch({ size: { width: 1280, height: 720 } });
  await begin(page, { scenario: 'Sycamore Creek', choose: ['Hot-seat', 'Open table', 'Free choice'] });
  await pressing(page, 'e');
  await expect(prompt(page)).toContainText('Choose the command');
  expect(new Set((await positions(page)).stands.map(({ side }) => side)).size).toBe(2);
  const second = await page.locator('.choices').getByRole('button').nth(1).getAttribute('aria-label');
  await pressing(page, '2');
  await expect(page.getByRole('banner')).toContainText(second);
  await expect(order(page, 'Move')).toBeEnabled();
});
