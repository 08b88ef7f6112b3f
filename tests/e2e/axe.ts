import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect } from './app';

/** axe will not judge text over a gradient, so while it looks, each ground is the flat colour that suits its text least. */
const FLAT_GROUNDS = `
  .paper { background: var(--paper-shade) }
  .unit-card header { background: var(--side) }
  .roll-record header { background: var(--livery) }
  .table-top { background: #c9ac70 }
  .paper.roll-ledger { background: var(--paper) }
  .topbar { background: var(--walnut) }
  .home, .shelf-screen { background: #3a2a1c }
  .button.primary { background: #cc9d3c }
`;

/** Fails the test, but lets it go on, for each serious or critical fault that axe finds under any of its rules. */
export async function expectAccessible(page: Page, place: string) {
  const loaded = await page.evaluate((css) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    document.adoptedStyleSheets = [sheet];
    return 'axe' in window;
  }, FLAT_GROUNDS);
  // Electron cannot open the blank page that the usual mode wants. Loading axe afresh would double the cost.
  const { violations } = await new AxeBuilder({ page, axeSource: loaded ? ';' : undefined })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  await page.evaluate(() => (document.adoptedStyleSheets = []));
  const faults = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id}: ${target.join()}: ${failureSummary}`),
    );
  expect.soft(faults, place).toEqual([]);
}
