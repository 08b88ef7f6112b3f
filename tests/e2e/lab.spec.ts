import { band, company, party, platoon, scenarioFile } from '../support/frontier';
import { expect, test } from './app';
import { button, log, openScenario } from './player';

const brush = scenarioFile({
  turns: 4,
  table: { width: 30, height: 20 },
  a: [company('picket', [platoon('first', [10, 10], 90)])],
  b: [band('raiders', [party('hawk', [20, 10], 270)])],
});

test('the balance lab plays a few games, is cancelled in a longer run, and shows a game as it was counted', async ({
  launch,
}) => {
  const { page } = await launch();
  const games = page.getByRole('textbox', { name: 'Games' });
  const findings = page.getByRole('region', { name: 'Findings' });
  await openScenario(page, brush);
  await button(page, 'Test balance').click();

  await games.fill('0');
  await expect(button(page, 'Play the games')).toHaveAttribute('aria-disabled', 'true');
  await games.fill('4');
  await games.press('Enter');
  await expect(findings).toContainText(/^4 games, Captain against Captain/);
  await expect(page.getByRole('button', { name: /^Watch game/ })).toHaveCount(4);
  await expect(page.getByRole('list', { name: 'Legend' })).toHaveCount(2);

  await games.fill('5000');
  await games.press('Enter');
  await expect(findings).toContainText('So far');
  await button(page, 'Cancel').click();
  await expect(page.getByText('Cancelled. The finished games are kept.')).toBeVisible();
  const found = await findings.innerText();

  const row = page.getByRole('row').nth(1);
  const [, winner, , turns] = await row.getByRole('cell').allInnerTexts();
  await row.getByRole('button').click();
  await button(page, 'Pause').click();
  await page.getByRole('slider').press('End');
  await expect(log(page)).toContainText(winner === 'Drawn' ? 'A drawn battle' : `Victory: ${winner}`);
  await expect(page.getByText(`Turn ${turns} of 4`)).toBeVisible();

  await button(page, 'Back to the lab').click();
  await expect(findings).toHaveText(found, { useInnerText: true });
});
