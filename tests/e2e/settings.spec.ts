import type { Page } from '@playwright/test';
import { expect, test } from './app';
import { begin, button, positions } from './player';

const SMALLEST = { width: 1280, height: 720 };

/** How many pixels on the table's canvases are of this colour. */
const pixelsOf = (page: Page, colour: number[]) =>
  page.getByTestId('table').evaluate((table, wanted) => {
    let count = 0;
    for (const canvas of table.querySelectorAll<HTMLCanvasElement>('.konvajs-content canvas')) {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
      copy.drawImage(canvas, 0, 0);
      const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
      for (let n = 0; n < data.length; n += 4) if (wanted.every((value, i) => data[n + i] === value)) count++;
    }
    return count;
  }, colour);

const overflowOf = (page: Page, selector: string) =>
  page.locator(selector).evaluate((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]);

test('settings take effect at once and are remembered, and the menu bar leads everywhere', async ({ launch }) => {
  const first = await launch({ size: SMALLEST });
  const { page, chooseMenu } = first;
  expect(await overflowOf(page, '.home > nav')).toEqual([0, 0]);
  await chooseMenu('continue');
  await expect(page.getByText('No battle is waiting to be continued.')).toBeVisible();
  await chooseMenu('concede');
  await expect(page.getByText('You can concede only while you are playing a battle.')).toBeVisible();

  await begin(page);
  const [usualPlate, colourBlindPlate] = [
    [0x1e, 0x37, 0x68],
    [0x12, 0x28, 0x6b],
  ];
  await expect.poll(() => pixelsOf(page, usualPlate)).toBeGreaterThan(500);
  await button(page, 'Mute').click();
  await page.keyboard.press('ControlOrMeta+,');
  await expect(page.getByRole('checkbox', { name: 'Mute' })).toBeChecked();
  await page.getByLabel('Colour-blind palette').check();
  await expect.poll(() => pixelsOf(page, colourBlindPlate)).toBeGreaterThan(500);
  expect(await pixelsOf(page, usualPlate)).toBeLessThan(50);
  await page.getByRole('radio', { name: 'Mouse' }).check();
  await page.getByLabel('150%').check();
  await page.keyboard.press('Escape');
  expect(await overflowOf(page, '.table-tools')).toEqual([0, 0]);

  // Left to itself, the table would take this for two fingers, and pan.
  await page.getByTestId('table').hover();
  const { pixelsPerInch } = await positions(page);
  await page.mouse.wheel(2, -40);
  await expect.poll(async () => (await positions(page)).pixelsPerInch).toBeGreaterThan(pixelsPerInch);

  await chooseMenu('quick-battle');
  await page.getByRole('radio', { name: 'Squads' }).check();
  await chooseMenu('home');
  await button(page, 'Leave').click();
  await page.getByRole('link', { name: 'Your battles' }).click();
  await expect(page.getByRole('list', { name: 'Your battles' })).toBeInViewport();
  expect(await overflowOf(page, '.home > nav')).toEqual([0, 0]);
  await first.quit();

  const second = await launch({ dataDir: first.dataDir });
  await button(second.page, 'Settings').click();
  for (const name of ['Off', '150%', 'Mouse']) await expect(second.page.getByRole('radio', { name })).toBeChecked();
  for (const name of ['Mute', 'Colour-blind']) await expect(second.page.getByRole('checkbox', { name })).toBeChecked();
});

test('a battle is heard on an audio device, until it is muted', async ({ launch }) => {
  const { page, chooseMenu } = await launch({
    switches: ['--use-fake-device-for-media-stream', '--disable-audio-output'],
  });
  const played = await page.evaluateHandle(() => {
    const sources = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      sources.push(this);
      start.call(this);
    };
    return sources;
  });
  const count = () => played.evaluate((sources) => sources.length);
  await begin(page, { animated: true });
  await page.keyboard.press('e');
  await page.keyboard.press('Enter');
  await expect.poll(count).toBeGreaterThan(0);

  await button(page, 'Mute').click();
  const before = await count();
  await chooseMenu('umpire');
  await page.getByRole('spinbutton', { name: 'Range' }).fill('20');
  await page.keyboard.press('r');
  const rulings = page.getByRole('region', { name: 'This evening' }).getByRole('listitem');
  await expect(rulings).toHaveCount(1);
  expect(await count()).toBe(before);
  await chooseMenu('mute');
  await expect(page.getByText('Sound is on.')).toBeVisible();
  await page.keyboard.press('r');
  await expect.poll(count).toBe(before + 1);
});
