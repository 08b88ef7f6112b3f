// F5.2, F8.7: scouting, through the player's controls.
import { expect, test } from './app';
import { ambush } from './frontier-scenario';
import {
  button,
  deciding,
  dragBy,
  endCard,
  inchesOf,
  letGo,
  log,
  openScenario,
  order,
  prompt,
  selected,
  setUp,
  standOf,
  unitCard,
} from './player';

/** The scout's card comes first and his look succeeds. The company's card is next. */
const SEED = '7';

test('a scout finds the war party in the wood, and the platoon fires at it', async ({ launch }) => {
  const { page } = await launch({ size: { width: 1280, height: 720 } });
  await openScenario(page, ambush());
  await setUp(page, { seed: SEED });
  await expect(unitCard(page)).toContainText('Rifle loaded');
  expect(await standOf(page, 'ambushers')).toBeUndefined();
  await expect(order(page, 'Shoot')).toBeDisabled();
  await page.keyboard.press('l');
  await expect(prompt(page)).toContainText('F8.2');

  await dragBy(page, (await selected(page)).centre, [2, 0]);
  await letGo(page);
  expect((await inchesOf(page, 'scout'))[0]).toBeCloseTo(16, 0);

  await order(page, 'Look').click();
  await deciding(page, () => button(page, 'Confirm').click());
  await expect(log(page)).toContainText('Wells looks, and finds Shawnee war party');
  await expect(unitCard(page)).toContainText('He has found Shawnee war party');
  await endCard(page);

  await expect(unitCard(page)).toContainText('First Platoon');
  await expect(page.getByRole('region', { name: 'Odds' })).toContainText('In cover, but it has been found');
  const { centre } = await standOf(page, 'ambushers');
  await deciding(page, () => page.mouse.click(centre[0], centre[1]));
  await expect(log(page)).toContainText('First Platoon fires on Shawnee war party');
});
