// Frames a second while panning, zooming and dragging, against an empty Konva stage that is redrawn under the same
// gestures. Both windows are 1400 × 850 and draw in software. The pointer reports 125 times a second, as a mouse does,
// whether or not the page keeps up. A frame counts only if the table was redrawn or moved in it. The two windows take
// turns, and each figure is the ratio of their medians. At least 1,200 figures are in view as each gesture begins.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { _electron, type Page } from '@playwright/test';
import { expect, test } from '../e2e/app';
import { openScenario, positions, selected, setUp, standOf } from '../e2e/player';
import { brigades, host } from './fields';
import { median, report } from './figures';

const SIZE = { width: 1400, height: 850 };
const ROUNDS = 3;
const MILLISECONDS = 1500;
const REPORT_EVERY = 8;

const FIELDS = [
  { name: 'Frontier', scenario: host, figuresIn: (id: string) => (/^[ab]-\d+$/.test(id) ? 10 : 0), grip: selected },
  {
    name: 'Colors',
    scenario: brigades,
    figuresIn: (id: string) => (/^[ab]\d-\d$/.test(id) ? 32 : 0),
    grip: (page: Page) => standOf(page, 'a0-2'),
  },
];

/** Where the pointer is, or how far the fingers have spread, at each share of the gesture. */
const circling =
  ([x, y]: number[], radius: number, [aheadX, aheadY] = [0, 0]) =>
  (share: number) => ({
    x: x + aheadX + radius * Math.sin(share * 4 * Math.PI),
    y: y + aheadY + radius * (Math.cos(share * 4 * Math.PI) - 1) * 0.5,
  });
const spread = (share: number) => 35 * (1 - Math.cos(share * 2 * Math.PI));

function gesturesAt(middle: number[], unit: number[], pixelsPerInch: number) {
  const [x, y] = middle;
  const round = circling(middle, 120);
  const ahead = circling(unit, 2 * pixelsPerInch, [0, -pixelsPerInch]);
  return {
    panning: { from: middle, button: 'middle', at: (share) => ({ type: 'mouseMoved', buttons: 4, ...round(share) }) },
    // A pinch, to twice the size and back.
    zooming: {
      from: middle,
      at: (share, last) => ({
        type: 'mouseWheel',
        x,
        y,
        modifiers: 2,
        deltaX: 0,
        deltaY: spread(last) - spread(share),
      }),
    },
    dragging: { from: unit, button: 'left', at: (share) => ({ type: 'mouseMoved', buttons: 1, ...ahead(share) }) },
  };
}

/** Counts the frames in which one of the table's canvases was cleared for drawing, or moved. */
const countFrames = (page: Page) =>
  page.evaluate(() => {
    const table = document.querySelector('[data-testid=table]');
    let changed = false;
    const { clearRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.clearRect = function (...box) {
      changed ||= table.contains(this.canvas);
      clearRect.apply(this, box);
    };
    new MutationObserver(() => (changed = true)).observe(table, { subtree: true, attributeFilter: ['style'] });
    window['countFor'] = async (milliseconds: number) => {
      const began = performance.now();
      let frames = 0;
      for (changed = false; performance.now() - began < milliseconds; changed = false) {
        await new Promise(requestAnimationFrame);
        if (changed) frames++;
      }
      return (frames * 1000) / (performance.now() - began);
    };
  });

const settled = (page: Page) => expect(page.getByTestId('table')).toHaveAttribute('data-settled', 'true');

/** Returns the frames a second, and what the table showed a third of the way through. */
async function perform(page: Page, { from, button, at }) {
  await page.bringToFront();
  await settled(page);
  const input = await page.context().newCDPSession(page);
  await page.mouse.move(from[0], from[1]);
  if (button) await page.mouse.down({ button });
  const rate = page.evaluate((milliseconds) => window['countFor'](milliseconds), MILLISECONDS);
  const began = performance.now();
  const sent = [];
  let midway;
  for (let last = 0; last < 1; await sleep(REPORT_EVERY)) {
    const share = Math.min(1, (performance.now() - began) / MILLISECONDS);
    sent.push(input.send('Input.dispatchMouseEvent', { button, ...at(share, last) }));
    if (share > 1 / 3) midway ??= positions(page);
    last = share;
  }
  await Promise.all(sent);
  if (button === 'left') await page.keyboard.press('Escape');
  if (button) await page.mouse.up({ button });
  await page.keyboard.press('0');
  await input.detach();
  await settled(page);
  return { rate: await rate, midway: await midway };
}

for (const { name, scenario, figuresIn, grip } of FIELDS) {
  test(`frame rate in ${name}`, async ({ launch }, testInfo) => {
    const { page } = await launch({ size: SIZE, switches: ['--disable-gpu'] });
    await openScenario(page, scenario());
    await page.getByLabel('Hot-seat').check();
    await setUp(page, { choose: ['Open table'] });
    // In Colors, the arcs of fire are shown with this part of the order sheet.
    if (name === 'Colors') await page.getByRole('tab', { name: 'Fire' }).click();
    await page.keyboard.press('0');
    await settled(page);
    await page.screenshot({ path: testInfo.outputPath('table.png') });

    const { x, y, width, height } = await page.getByTestId('table').boundingBox();
    const atRest = await positions(page);
    const seen = atRest.stands.filter(({ centre: [i, j] }) => i > x && i < x + width && j > y && j < y + height);
    expect(seen.reduce((figures, { id }) => figures + figuresIn(id), 0)).toBeGreaterThanOrEqual(1200);
    const gestures = gesturesAt([x + width / 2, y + height / 2], (await grip(page)).centre, atRest.pixelsPerInch);
    const didIt = {
      panning: ({ origin }) => Math.hypot(origin[0] - atRest.origin[0], origin[1] - atRest.origin[1]) > 20,
      zooming: ({ pixelsPerInch }) => pixelsPerInch > 1.05 * atRest.pixelsPerInch,
      dragging: ({ ghosts }) => ghosts.length > 0,
    };

    const bare = await _electron.launch({
      args: [
        join(import.meta.dirname, 'bare', 'main.js'),
        '--page=stage.html',
        `--size=${SIZE.width}x${SIZE.height}`,
        `--data-dir=${testInfo.outputPath('bare')}`,
        '--disable-gpu',
      ],
    });
    try {
      const stage = await bare.firstWindow();
      await stage.locator('canvas').waitFor();
      for (const each of [page, stage]) await countFrames(each);
      for (const [doing, gesture] of Object.entries(gestures)) {
        const [ours, theirs, shown] = [[], [], []];
        for (let round = 0; round < ROUNDS; round++) {
          theirs.push((await perform(stage, gesture)).rate);
          const { rate, midway } = await perform(page, gesture);
          ours.push(rate);
          shown.push(midway);
        }
        expect(shown.some(didIt[doing]), `the table shows ${doing}`).toBe(true);
        expect(Math.min(median(ours), median(theirs)), 'frames drawn').toBeGreaterThan(0);
        const ratio = median(ours) / median(theirs);
        report({
          measure: `Frame rate, ${doing}, ${name}`,
          value: `${ratio.toFixed(2)} (${median(ours).toFixed(0)} fps)`,
          baseline: `${median(theirs).toFixed(0)} fps, empty stage`,
          target: 'at least 0.7',
          holds: ratio >= 0.7,
        });
      }
    } finally {
      await bare.close();
    }
  });
}
