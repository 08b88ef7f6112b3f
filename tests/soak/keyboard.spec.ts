// Whole battles with no mouse. Will to Fight's is in `npm test`.
import { expect, test } from '../e2e/app';
import { attempt, beginByKeys, CODES, deployByKeys, fightByKeys, readResultByKeys } from '../e2e/keyboard';
import { begin, log, order, pressing, prompt } from '../e2e/player';

for (const system of ['Squads', 'Frontier', 'Colors']) {
  test(`a battle of ${system} is fought by keyboard alone`, async ({ launch }) => {
    const { page } = await launch({ size: { width: 1280, height: 720 } });
    await beginByKeys(page, CODES[system]);
    await deployByKeys(page);
    expect((await fightByKeys(page)).moves).toBeGreaterThan(0);
    await expect(log(page)).toContainText(/fire|volley/i);
    await readResultByKeys(page);
  });
}

test('a command is chosen by keyboard from one of its units', async ({ launch }) => {
  const { page } = await launch();
  await begin(page, { scenario: 'Sycamore Creek', choose: ['Hot-seat', 'Open table', 'Free choice'] });
  await pressing(page, 'e');
  await expect(prompt(page)).toContainText('Choose the command');
  // The enemy's units come first, and are refused.
  await expect(async () => expect(await attempt(page, 'Shift+N', 'c')).toBe('decision')).toPass({
    intervals: [0],
    timeout: 60_000,
  });
  await expect(order(page, 'Move')).toBeEnabled();
});
