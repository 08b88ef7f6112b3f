// A scenario's map and its battle's report, through the buttons that make them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pagesOf } from '../papers/pdf-text';
import { band, box, company, party, platoon, scenarioFile } from '../support/frontier';
import { expect, test } from './app';
import { answerSaveDialog } from './file-dialogs';

import { button, openScenario, setUp } from './player';

const TITLE = '<img src=x onerror=alert(1)> Ford';

/** A narrow table is quick to paint. */
const AMBUSH = scenarioFile({
  title: TITLE,
  table: { width: 60, height: 12 },
  terrain: [{ kind: 'woods', outline: box(40, 0, 52, 12) }],
  a: [company('company', [platoon('platoon', [14, 6], 0, { name: 'First Platoon' })])],
  b: [band('band', [party('ambushers', [44, 6], 180, { name: 'Shawnee war party' })])],
});

test('a map keeps an ambush secret, and a report keeps markup as text', async ({ launch }) => {
  const game = await launch();
  const { page, dataDir } = game;
  async function saved(label: string, name: string): Promise<Buffer> {
    const file = join(dataDir, name);
    await answerSaveDialog(game, file);
    await button(page, label).click();
    await expect(page.getByRole('dialog', { name: 'Saved' })).toContainText(file, { timeout: 30_000 });
    await button(page, 'Close').click();
    return readFileSync(file);
  }

  await openScenario(page, AMBUSH);
  const map = pagesOf(await saved('Print map', 'map.pdf'));
  expect(map[0]).toContain(TITLE);
  expect(map.map((text) => text.includes('First Platoon'))).toEqual([false, true, true, false]);
  expect(map.map((text) => text.includes('Shawnee war party'))).toEqual([false, false, false, true]);

  await setUp(page, {});
  await button(page, 'Concede').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Concede' }).click();
  await button(page, 'See the result').click();

  const html = (await saved('Report as HTML', 'report.html')).toString();
  const read = await page.evaluate((source) => {
    const report = new DOMParser().parseFromString(source, 'text/html');
    const pictures = [...report.images].map(({ src }) => atob(src.split(',')[1]).slice(8, 12));
    return { title: report.querySelector('h1').textContent, pictures, scripts: report.scripts.length };
  }, html);
  expect(read).toEqual({ title: TITLE, pictures: ['WEBP', 'WEBP'], scripts: 0 });

  const pdf = await saved('Report as PDF', 'report.pdf');
  expect(pdf.toString('latin1').match(/DCTDecode/g)).toHaveLength(2);
  for (const words of ['Shawnee war party', 'gave up the contest', 'Henry Lubbers'])
    expect(pagesOf(pdf).join('')).toContain(words);
});
