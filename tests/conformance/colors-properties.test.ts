import { expect, test } from 'vitest';
import { colors } from '@main/systems/colors';
import { COLORS_FIXTURES } from './colors-fixtures';
import { playWildly } from './colors-properties';

test.each(COLORS_FIXTURES)(
  'in $id, wild sheets keep every promise, and closing orders can always be sealed',
  async (scenario) => {
    const game = { system: colors, scenario };
    const told = [...(await playWildly({ ...game, computers: ['b'] }, 1)), ...(await playWildly(game, 2))];
    expect(told).toEqual(expect.arrayContaining(['movement', 'fire', 'morale', 'sheet']));
  },
);
