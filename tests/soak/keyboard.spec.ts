// Whole battles with no mouse. Will to Fight's is in `npm test`.
import { expect, test } from '../e2e/app';
import { beginByKeys, CODES, deployByKeys, fightByKeys, readResultByKeys } from '../e2e/keyboard';
import { log } from '../e2e/player';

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
