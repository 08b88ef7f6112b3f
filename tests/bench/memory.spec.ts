// Memory after ten battles in a row, against after the first.
// Each is First Fight against the computer with new dice, from the home screen to the result, with animation off; the
// player stands his ground. The figure is the sum over all of the app's processes, which hold its workers, a second
// after the result is shown. On Linux it is their proportional set size, which counts a shared page once; elsewhere,
// their working sets. The benchmark forces no garbage collection, though the game collects its page's when it puts a
// table away.
import { existsSync, readFileSync } from 'node:fs';
import { expect, test, type Game } from '../e2e/app';
import { begin, button, endCard, order, pressing } from '../e2e/player';
import { report } from './figures';

const BATTLES = 10;

async function megabytesOf({ app, page }: Game) {
  await page.waitForTimeout(1000);
  const processes = await app.evaluate(({ app }) => app.getAppMetrics());
  const sizes = processes.map(({ pid, memory }) => {
    const file = `/proc/${pid}/smaps_rollup`;
    return existsSync(file) ? Number(/^Pss:\s+(\d+)/m.exec(readFileSync(file, 'utf8'))[1]) : memory.workingSetSize;
  });
  console.log(processes.map(({ type }, n) => `${type} ${(sizes[n] / 1024).toFixed(0)} MB`).join(', '));
  return sizes.reduce((sum, size) => sum + size) / 1024;
}

test('memory', async ({ launch }) => {
  const game = await launch({ size: { width: 1400, height: 850 }, switches: ['--disable-gpu'] });
  const { page } = game;
  const after = [];
  for (let battle = 1; battle <= BATTLES; battle++) {
    // The speed is a setting, and stays off.
    await page.locator('.scenario', { hasText: 'First Fight' }).waitFor();
    await begin(page, { seed: String(battle), animated: battle > 1 });
    await expect(page.getByTestId('table')).toHaveAttribute('data-settled', 'true');
    for (let turn = ''; turn !== 'verdict';)
      turn = await ((await order(page, 'End card').isEnabled()) ? endCard(page) : pressing(page, '1'));
    await button(page, 'See the result').click();
    await expect(page.getByRole('row', { name: /1st Platoon/ })).toBeVisible();
    if (battle === 1 || battle === BATTLES) after.push(await megabytesOf(game));
    await game.chooseMenu('home');
  }
  await expect(button(page, 'Result')).toHaveCount(BATTLES);
  const [first, last] = after;
  report({
    measure: 'Memory after ten battles',
    value: `${(last / first).toFixed(2)} times (${last.toFixed(0)} MB)`,
    baseline: `${first.toFixed(0)} MB, after the first`,
    target: 'at most 1.2 times',
    holds: last / first <= 1.2,
  });
});
