import { expect, test } from 'vitest';
import { builtInScenario } from '@main/scenarios/library';
import { tryMutants } from './mutations';
import { RESOURCES } from './support';

test.each(['first-fight', 'rolica', 'the-stone-wall', 'bushy-run'])(
  '%s, spoiled at random, is refused with a cause or can be begun',
  async (id) => {
    const seen = await tryMutants(builtInScenario(RESOURCES, id), 1, 60);
    expect(Math.min(seen.played, seen.drafted + seen.refused)).toBeGreaterThan(5);
  },
);
