// A player's choices, with those that he left out filled in.
import { BadInput } from '@main/bad-input';
import { luckOf } from '@main/scenarios/map/luck';
import { nth } from '@shared/lists';
import { idsOf, type Choices, type Named, type Settled } from '@shared/protocol/quick-battle';
import type { Matchup, QuickRules } from './rules';

function placeIn(named: readonly Named[], id: string, what: string): number {
  const place = named.findIndex((each) => each.id === id);
  if (place < 0) throw new BadInput(`There is no ${what} called "${id}". There is: ${idsOf(named)}.`);
  return place;
}

export function settle({ system, sizes, lists, seedLists }: QuickRules, choices: Omit<Choices, 'system'>): Settled {
  const { seed, units = sizes.usual, posture = 'attack', forces = {} } = choices;
  const usual = lists.slice(0, seedLists);
  const fielding = [usual, lists].map((some) =>
    some.filter(({ armies }) => armies.some(({ id }) => id === choices.army)),
  );
  const list = choices.list ?? luckOf(system, seed, 'list').pick(fielding.find((some) => some.length > 0) ?? usual).id;
  const { armies } = nth(lists, placeIn(lists, list, 'army list'));
  const army = choices.army ?? luckOf(system, seed, 'army').pick(armies).id;
  return { system, seed, units, list, army, posture, forces };
}

export function matchupOf({ lists }: QuickRules, { seed, units, posture, ...chosen }: Settled): Matchup {
  const list = placeIn(lists, chosen.list, 'army list');
  const own = placeIn(nth(lists, list).armies, chosen.army, `army in the ${chosen.list} list`);
  const leads = posture === 'attack' || posture === 'recon';
  return {
    seed,
    units,
    list,
    armies: { attacker: leads ? own : 1 - own, defender: leads ? 1 - own : own },
    sides: { attacker: leads ? 'a' : 'b', defender: leads ? 'b' : 'a' },
    recon: posture === 'recon' || posture === 'screen',
  };
}
