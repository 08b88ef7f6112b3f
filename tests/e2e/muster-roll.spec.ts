import { expect, test } from './app';
import { button } from './player';

const AWKWARD = ['=SUM(A1)', "O'Brien", '<b>', 'Wąż'];

test('a force is raised, edited, deleted and brought back', async ({ launch }) => {
  const { page, chooseMenu } = await launch({ size: { width: 1280, height: 720 } });
  const press = (name: string) => button(page, name).last().click();
  const cells = (column: string) => page.locator(`[role=gridcell][data-column=${column}]`);
  const units = page.getByRole('tree').locator('[aria-level="3"]');
  const tally = page.getByRole('list', { name: 'Tally' });
  const search = page.getByRole('searchbox');

  await press('Campaigns');
  await press('Raise a force');
  await page.getByLabel('Name of the force').fill('The Legion');
  await page.keyboard.press('Enter');
  await expect(tally).toContainText('44 Present');
  await units.first().click();

  // The first four privates are renamed by keyboard.
  await cells('name').nth(2).click();
  for (const [n, name] of AWKWARD.entries()) {
    await page.keyboard.press('Enter');
    await page.getByRole('textbox', { name: 'Name' }).fill(name);
    await page.keyboard.press('Enter');
    await expect(cells('name').nth(2 + n)).toHaveText(name);
    await page.keyboard.press('ArrowDown');
  }

  await press('Name');
  const names = await cells('name').allTextContents();
  expect(names).toEqual(names.toSorted(new Intl.Collator('en').compare));
  await press('Name');
  await expect(cells('name')).toHaveText(names.toReversed());

  await search.fill('wąż');
  await expect(cells('name')).toHaveText(['Wąż']);
  await cells('name').click();
  await press('Promote');
  await press('Promote');
  await expect(cells('rank')).toHaveText(['Corporal']);
  await press('Transfer');
  await press('Transfer');
  await expect(tally).toContainText('9 Present');

  await units.nth(1).click();
  await cells('name').filter({ hasText: 'Wąż' }).click();
  await expect(page.getByRole('region', { name: 'Service record' }).getByRole('listitem')).toContainText([
    'Mustered in as private.',
    'Name changed from',
    'Promoted corporal.',
    'Transferred to',
  ]);

  await press('Merge');
  await press('Merge');
  await expect(units.first()).toContainText(/20$/);
  await expect(units.nth(1)).toContainText('merged');
  await page.keyboard.press('Control+z');
  await expect(tally).toContainText('11 Present');
  await chooseMenu('redo');
  await expect(tally).toContainText('0 Present');

  await press('Campaigns');
  await press('Delete The Legion');
  await expect(page.getByRole('button', { name: 'Open The Legion' })).toBeHidden();
  await press('Take it back');
  await press('Open The Legion');
  for (const name of AWKWARD) {
    await search.fill(name);
    await expect(cells('name')).toHaveText([name]);
  }
});
