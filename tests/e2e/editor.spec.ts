import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from './app';
import { answerSaveDialog } from './file-dialogs';
import { button, dragBy, endCard, log, nextTurn, positions, setUp } from './player';

const TITLE = 'Seán’s <b>ford</b> & <img src=x>';
const SIDE = '<i>Blue</i> & Co';

const chapter = (page: Page, name: string) => page.getByRole('tab', { name }).click();
const problems = (page: Page) => page.getByRole('region', { name: 'Problems' });
const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const sidePage = (page: Page, name: string) => page.getByRole('tabpanel').locator('.plate', { hasText: name }).click();
const cards = (page: Page) => page.getByRole('region', { name: 'Drafts' }).getByRole('listitem');

/** Takes a tool, and clicks these points of the table, in inches. */
async function place(page: Page, tool: string, ...points: number[][]) {
  await button(page, tool).click();
  await expect(button(page, tool)).toHaveAttribute('aria-pressed', 'true');
  const { origin, pixelsPerInch } = await positions(page);
  for (const [x, y] of points) await page.mouse.click(origin[0] + x * pixelsPerInch, origin[1] + y * pixelsPerInch);
  await expect(button(page, tool)).toHaveAttribute('aria-pressed', 'false');
}

/** Whether the red of a problem's mark is drawn within 4″ of a point. */
const isMarkedNear = (page: Page, point: number[]) =>
  page.locator('canvas.markings').evaluate((canvas: HTMLCanvasElement, [x, y]) => {
    const { origin, pixelsPerInch: inch } = window['screenPositions'];
    const { left, top } = canvas.getBoundingClientRect();
    const box = [origin[0] - left + (x - 4) * inch, origin[1] - top + (y - 4) * inch, 8 * inch, 8 * inch];
    const [west, north, width, height] = box.map((pixels) => pixels * devicePixelRatio);
    const { data } = canvas.getContext('2d').getImageData(west, north, width, height);
    return data.some((red, n) => n % 4 === 0 && red > 200 && data[n + 1] < 100 && data[n + 3] > 200);
  }, point);

async function importFile(page: Page, file: string) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Import a file').click();
  await (await chooser).setFiles(file);
}

test('a scenario is drawn, exported, imported again and played to a verdict', async ({ launch }) => {
  const game = await launch({ size: { width: 1280, height: 720 } });
  const { page } = game;
  await button(page, 'Editor').click();
  await button(page, 'New scenario').click();
  await button(page, 'Lay the table').click();
  await expect(problems(page)).toContainText('2 problems');
  await expect(button(page, 'Play now')).toBeDisabled();

  await place(page, 'River', [1, 18], [30, 18], [59, 18], [59, 18]);
  await page.keyboard.press('Escape');
  await place(page, 'Ford', [40, 18]);
  await page.keyboard.press('Escape');
  await place(page, 'Woods', [4, 3], [14, 3], [14, 10], [4, 10], [4, 3]);

  await problems(page).getByRole('button', { name: 'United States side has no troops' }).click();
  await place(page, 'Platoon', [20, 28]);
  await sidePage(page, 'Miami');
  await place(page, 'War party', [50, 6]);
  await expect(problems(page)).toContainText('Ready to play');

  const platoon = (await positions(page)).stands.find(({ side }) => side === 'a');
  await dragBy(page, platoon.centre, [0, -11]);
  await page.mouse.up();
  await expect(problems(page)).toContainText('stands in a river');
  await expect.poll(() => isMarkedNear(page, [20, 18])).toBe(true);
  await expect(button(page, 'Play now')).toBeDisabled();
  await game.chooseMenu('undo');
  await expect(problems(page)).toContainText('Ready to play');
  await expect.poll(() => isMarkedNear(page, [20, 18])).toBe(false);

  await chapter(page, 'Victory');
  await place(page, 'Hold an area', [20, 28]);
  await field(page, 'Name').fill('The camp');
  await field(page, 'Points').fill('3');
  await field(page, 'Turn limit').fill('1');
  await chapter(page, 'Sides');
  await field(page, 'Title').fill(TITLE);
  await sidePage(page, 'United States');
  await field(page, 'Name').fill(SIDE);
  await expect(page.getByRole('heading', { name: TITLE })).toBeVisible();

  const file = join(game.dataDir, 'drawn.json');
  await answerSaveDialog(game, file);
  await button(page, 'Export').click();
  await expect(page.getByText('Wrote drawn.json')).toBeVisible();
  const text = readFileSync(file, 'utf8');
  expect(JSON.parse(text)).toMatchObject({
    title: TITLE,
    sides: { a: { name: SIDE } },
    table: { terrain: [{ kind: 'river' }, { kind: 'ford' }, { kind: 'woods' }] },
    objectives: [{ kind: 'hold', name: 'The camp', points: 3 }],
  });

  await button(page, 'Drafts').click();
  await cards(page).getByRole('button', { name: 'Delete' }).click();
  await button(page, 'Delete it').click();
  await expect(cards(page)).toHaveCount(0);
  const misspelt = join(game.dataDir, 'misspelt.json');
  writeFileSync(misspelt, text.replace('"radius"', '"raduis"'));
  await importFile(page, misspelt);
  await expect(page.getByRole('dialog')).toContainText(/misspelt\.json.*objectives\[0]\.raduis/s);
  await page.keyboard.press('Escape');

  await importFile(page, file);
  await expect(problems(page)).toContainText('Ready to play');
  await button(page, 'Play now').click();
  await setUp(page, { opponent: 'passive', animated: true });
  while ((await nextTurn(page)) !== 'verdict') await endCard(page);
  await expect(log(page)).toContainText(`${SIDE} The last turn ended with the score 3 to 0.`);
  await expect(page.getByRole('heading', { name: TITLE })).toBeVisible();
});

test('a copy keeps its undo through the set-up screen, and its last change through a restart', async ({ launch }) => {
  const game = await launch();
  const { page } = game;
  await page.getByRole('button', { name: 'Oriskany' }).click();
  await button(page, 'Edit a copy').click();
  await page.getByRole('heading', { name: 'Oriskany' }).getByRole('button').click();
  await page.keyboard.type('A second thought');
  await button(page, 'Play now').click();
  await expect(button(page, 'Begin the battle')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'A second thought' })).toBeVisible();
  await button(page, 'Back').click();
  await button(page, 'Undo').click();
  await expect(field(page, 'Title')).toHaveValue('Oriskany');
  await field(page, 'Title').fill('Written at the last moment');
  await game.quit();

  const again = await launch({ dataDir: game.dataDir });
  await expect(again.page.getByRole('region', { name: 'Your scenarios' })).toContainText('Written at the last moment');
});
