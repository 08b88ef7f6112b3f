// "Panels hide a corner of the map", and "a trackpad pinch rotates the selection".
import { firefights } from '../replay/fields';
import { expect, test } from './app';
import { nextTurn, openScenario, positions, button } from './player';

test('in every system the whole table can be seen, and a pinch only zooms it', async ({ launch }) => {
  const { page, chooseMenu } = await launch({ size: { width: 1280, height: 720 } });
  for (const scenario of firefights(3)) {
    await test.step(scenario.system, async () => {
      await openScenario(page, scenario);
      await button(page, 'Begin the battle').click();
      await nextTurn(page);
      await page.keyboard.press('0');
      const { width, height } = scenario.table;
      const coveredCorners = () =>
        page.evaluate(
          (corners) => {
            const { origin, pixelsPerInch } = window['screenPositions'];
            return corners.filter((corner) => {
              const [x, y] = corner.map((inches, axis) => origin[axis] + inches * pixelsPerInch);
              return !document.elementFromPoint(x, y)?.closest('.table-top-surface');
            });
          },
          [0.5, width - 0.5].flatMap((x) => [0.5, height - 0.5].map((y) => [x, y])),
        );
      await expect.poll(coveredCorners).toEqual([]);

      const blue = ({ stands }) => stands.find(({ id }) => id === 'blue' || id === 'first');
      await page.mouse.click(...blue(await positions(page)).centre);
      const before = await positions(page);
      await page.keyboard.down('Control');
      await page.mouse.wheel(0, -100);
      await page.keyboard.up('Control');
      await expect.poll(async () => (await positions(page)).pixelsPerInch).toBeGreaterThan(before.pixelsPerInch);
      expect(blue(await positions(page))).toMatchObject({ mark: 'selected', facing: blue(before).facing });
      await chooseMenu('home');
    });
  }
});
