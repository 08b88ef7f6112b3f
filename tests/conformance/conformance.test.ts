import { expect, test } from 'vitest';
import { frontier } from '@main/systems/frontier';
import { FIXTURES } from './fixtures';
import { conform } from './suite';

test.each(FIXTURES.map((scenario) => [scenario.id, scenario]))(
  'random play of %s keeps every promise',
  (_, scenario) => {
    expect(frontier.problems(scenario)).toEqual([]);
    for (let seed = 1; seed <= 3; seed++) expect(conform({ system: frontier, scenario }, seed)).toBeGreaterThan(5);
  },
);
