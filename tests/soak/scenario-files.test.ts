import { expect, test } from 'vitest';
import { quickBattle } from '@main/quick-battle/battle';
import { builtInScenarios } from '@main/scenarios/library';
import { checkScenario } from '@main/scenarios/read';
import { reachWarnings } from '@main/scenarios/warnings';
import { QUICK_RULES, systemOf } from '@main/systems/registry';
import { upTo } from '@shared/lists';
import { MOST_UNITS, QUICK_POSTURES } from '@shared/protocol/quick-battle';
import { tryMutants } from '../scenarios/mutations';
import { RESOURCES } from '../scenarios/support';

test.each(builtInScenarios(RESOURCES))('$id bears 3,000 mutations', async (scenario) => {
  const seen = await tryMutants(scenario, 2, 3000);
  expect(Math.min(seen.played, seen.drafted, seen.refused)).toBeGreaterThan(30);
});

test.each(QUICK_RULES)('a $system battle of any size is accepted, and all of it can be reached', (quick) => {
  for (const n of upTo(4 * (quick.largest ?? MOST_UNITS))) {
    const choices = { seed: n, units: 1 + Math.floor(n / 4), posture: QUICK_POSTURES[n % 4] };
    const made = quickBattle(quick, choices);
    expect([...checkScenario(made).problems, ...reachWarnings(made)], JSON.stringify(choices)).toEqual([]);
  }
});

test('a great table whose farms never come out sound is given other country', () => {
  const made = quickBattle(systemOf('will-to-fight').quick, { seed: 5, units: 60, posture: 'defend' });
  expect(checkScenario(made).problems).toEqual([]);
});
