// From a click to its result on the screen, over whole battles on an open table, with animation off.
// Every order that the main process must carry out and save is timed: from the mouse button's release until the frame
// after the one that drew the next decision. Each turn is played in the same way, and the baseline is the first turn's
// mean. A turn of another game of the same battle is played beforehand, so that the first turn is not slowed by cold
// code, which would flatter the last.
import type { Page } from '@playwright/test';
import { expect, test } from '../e2e/app';
import {
  button,
  deciding,
  dragBy,
  letGo,
  nextTurn,
  openScenario,
  order,
  positions,
  prompt,
  selected,
  setUp,
} from '../e2e/player';
import { firefight, longRange } from './fields';
import { quantile, report } from './figures';

const timeClicks = (page: Page) =>
  page.evaluate(() => {
    const decision = () => document.querySelector<HTMLElement>('[data-decision]')?.dataset.decision;
    const clicks = (window['clicks'] = []);
    const turnNow = () => Number(/Turn (\d+)/.exec(document.querySelector('.topbar')?.textContent)?.[1]);
    let click = null;
    addEventListener(
      'pointerup',
      ({ timeStamp }) => (click = { timeStamp, turn: turnNow(), decision: decision() }),
      true,
    );
    addEventListener('keydown', () => (click = null), true);
    new MutationObserver(() => {
      if (!click || decision() === click.decision) return;
      const { timeStamp, turn } = click;
      click = null;
      requestAnimationFrame(() =>
        requestAnimationFrame(() => clicks.push({ turn, took: performance.now() - timeStamp })),
      );
    }).observe(document.body, { subtree: true, attributeFilter: ['data-decision'] });
    Object.defineProperty(window, 'turn', { get: turnNow });
  });

const turnOf = (page: Page) => page.evaluate(() => window['turn']);

/** The next click waits for the last one's result, as a player's does. */
const shown = (page: Page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** A unit shuffles sideways, and then fires if it can. */
async function giveOrder(page: Page, moved: Set<string>) {
  if (!(await order(page, 'End card').isEnabled()))
    return deciding(page, () => page.locator('.choices button').first().click());
  const [unit, turn] = [await selected(page), await turnOf(page)];
  if (!moved.has(`${turn} ${unit.id}`) && (await order(page, 'Move').isEnabled())) {
    moved.add(`${turn} ${unit.id}`);
    await dragBy(page, unit.centre, [0, turn % 2 ? 0.7 : -0.7]);
    return (await letGo(page)) ?? 'decision';
  }
  if (await order(page, 'Volley').isEnabled()) {
    await page.mouse.move(5, 5);
    const said = await prompt(page).innerText();
    const { stands } = await positions(page);
    const { centre } = stands.find(({ name, side }) => side !== unit.side && said.includes(`lick ${name} `));
    return deciding(page, () => page.mouse.click(centre[0], centre[1]));
  }
  return deciding(page, async () => {
    await order(page, 'End card').click();
    if (/could still/.test(await prompt(page).innerText())) await button(page, 'Confirm').click();
  });
}

/** Both lines stand and fire, and the turn is watched impulse by impulse. */
async function passImpulse(page: Page) {
  if (/has a gap/.test(await prompt(page).innerText())) await order(page, 'Close gaps').click();
  const stepwise = button(page, 'Impulse by impulse');
  if ((await stepwise.isVisible()) && (await stepwise.getAttribute('aria-pressed')) !== 'true') await stepwise.click();
  return deciding(page, () =>
    button(page, /^(Seal orders|Carry on)$/)
      .first()
      .click(),
  );
}

const BATTLES = [
  { name: 'Frontier', scenario: firefight, play: giveOrder },
  { name: 'Colors', scenario: longRange, play: passImpulse },
];

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

for (const { name, scenario, play } of BATTLES) {
  test(`click to result in ${name}`, async ({ launch }) => {
    const { page, chooseMenu } = await launch({ size: { width: 1400, height: 850 }, switches: ['--disable-gpu'] });
    await timeClicks(page);
    const { turns } = scenario();
    for (const rehearsal of [true, false]) {
      await chooseMenu('home');
      await openScenario(page, scenario());
      await page.getByLabel('Hot-seat').check();
      // The speed is a setting, and stays off.
      await setUp(page, { choose: ['Open table'], animated: !rehearsal });
      await expect(page.getByTestId('table')).toHaveAttribute('data-settled', 'true');
      await page.evaluate(() => (window['clicks'].length = 0));
      const moved = new Set<string>();
      while ((await nextTurn(page)) !== 'verdict' && !(rehearsal && (await turnOf(page)) > 1)) {
        await play(page, moved);
        await shown(page);
      }
    }

    const clicks = await page.evaluate(() => window['clicks']);
    const timesOn = (wanted: number) => clicks.filter(({ turn }) => turn === wanted).map(({ took }) => took);
    for (const turn of [1, turns]) expect(timesOn(turn).length, `clicks on turn ${turn}`).toBeGreaterThan(5);
    const slow = quantile(
      clicks.map(({ took }) => took),
      0.95,
    );
    const [first, last] = [mean(timesOn(1)), mean(timesOn(turns))];
    report({
      measure: `Click to result, ${name}`,
      value: `95% of ${clicks.length} within ${slow.toFixed(0)} ms`,
      baseline: `${first.toFixed(0)} ms, first turn's mean`,
      target: '95% under 100 ms',
      holds: slow < 100,
    });
    report({
      measure: `Click to result on turn ${turns}, ${name}`,
      value: `${(last / first).toFixed(2)} times (${last.toFixed(0)} ms)`,
      baseline: `${first.toFixed(0)} ms, first turn's mean`,
      target: 'at most 1.2 times',
      holds: last / first <= 1.2,
    });
  });
}
