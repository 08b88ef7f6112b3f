// The luck panel's statistics over many games, and playing on from many points of real ones.
import { describe, expect, test } from 'vitest';
import { SYSTEMS } from '@main/systems/registry';
import { upTo } from '@shared/lists';
import { SIDES } from '@shared/protocol/side';
import { COLORS_FIXTURES } from '../conformance/colors-fixtures';
import { FIXTURES, SKIRMISH_FIXTURES } from '../conformance/fixtures';
import { SQUADS_FIXTURES } from '../conformance/squads-fixtures';
import { WILL_TO_FIGHT_FIXTURES } from '../conformance/will-to-fight-fixtures';
import { finished, newStore, playOn, SEATINGS } from '../replay/branching';
import { facesThrown, playWithDice, spreadOf } from '../replay/games';

const GAMES = 200;
const BRANCHES = 9;
const CROWDED = [...FIXTURES, ...SKIRMISH_FIXTURES, ...WILL_TO_FIGHT_FIXTURES, ...COLORS_FIXTURES, ...SQUADS_FIXTURES];

describe.each(SYSTEMS.map((system) => [system.rules.id, system]))('%s', (id, system) => {
  const scenarios = [
    ...CROWDED.filter((scenario) => scenario.system === id),
    system.generate(1000, system.quick.sizes.small),
  ];

  test('fair dice have a mean z near 0 and a spread near 1, in the open log and in a side’s', () => {
    const games = upTo(GAMES).map((seed) => {
      const { thrown, luckFor } = playWithDice(system, scenarios[seed % scenarios.length], seed);
      const open = luckFor('open');
      for (const side of SIDES) expect(open.sides[side].faces).toMatchObject(facesThrown(thrown, side));
      return { open, partial: luckFor('a') };
    });
    const samples = {
      sides: games.flatMap(({ open }) => Object.values(open.sides)),
      'as side a saw them': games.flatMap(({ partial }) => Object.values(partial.sides)),
      edges: games.map(({ open }) => open.edge),
      kinds: games.flatMap(({ open }) => SIDES.flatMap((side) => open.sides[side].kinds)),
    };
    for (const [name, standings] of Object.entries(samples)) {
      const found = spreadOf(standings.filter(({ few }) => !few).map(({ z }) => z));
      const { count, mean, spread, beyondTwo } = found;
      console.log(id, name, JSON.stringify(found));
      expect.soft(Math.abs(mean), `mean of ${name}`).toBeLessThan(0.25);
      expect.soft(Math.abs(spread - 1), `spread of ${name}`).toBeLessThan(0.15);
      expect.soft(beyondTwo, `tails of ${name}`).toBeLessThan(0.046 + 3 * Math.sqrt(0.044 / count));
    }
  });

  test.each(scenarios)('$id is played on from many points, by any players', async (scenario) => {
    const store = newStore();
    for (const [index, players] of [SEATINGS[0], SEATINGS[2]].entries()) {
      const battle = await finished(store, scenario, players);
      const last = store.load(battle).steps.length - 1;
      for (const part of upTo(BRANCHES))
        await playOn(store, battle, Math.floor((part * last) / BRANCHES), SEATINGS[(part + index) % 3]);
    }
  });
});
