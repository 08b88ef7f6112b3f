// K1.4: a generated battle, whose enemy is sized to the men who march.
import { BadInput } from '@main/bad-input';
import { engage, levyOf } from '@main/quick-battle/battle';
import { byRole, roleOf, type Engagement, type Matchup, type QuickRules } from '@main/quick-battle/rules';
import { luckOf } from '@main/scenarios/map/luck';
import { systemOf } from '@main/systems/registry';
import type { Day } from '@shared/campaign/days';
import type { Unit } from '@shared/campaign/roll';
import { least, nth, upTo } from '@shared/lists';
import type { Field } from '@shared/protocol/march-requests';
import { MOST_UNITS, recruitOf, troopOf, type Recruit } from '@shared/protocol/quick-battle';
import { bySide, SIDES, type Side } from '@shared/protocol/side';
import type { Scenario } from '@shared/scenario/scenario';
import type { Muster } from './march-muster';
import type { Sitting } from './sitting';

const seasonOf = (day: Day): Scenario['table']['season'] => (/-0[4-8]-/.test(day) ? 'summer' : 'autumn');

/** Laying out a map is slow, and the same one is wanted again with each change to who marches. */
let last: { key: string; engagement: Engagement } | undefined;

function engagementOf(quick: QuickRules, matchup: Matchup): Engagement {
  const key = JSON.stringify([quick.system, matchup]);
  if (last?.key !== key)
    last = { key, engagement: engage(quick, matchup, (purpose) => luckOf(quick.system, matchup.seed, purpose)) };
  return last.engagement;
}

/** A scenario with a place for each unit that marches. `chosen` are those that the players have named. */
export function generatedBattle(
  { campaign, system: { fielding } }: Sitting,
  { posture, seed }: Extract<Field, { kind: 'generated' }>,
  musters: Record<Side, Muster>,
  chosen: Record<Side, Unit[] | undefined>,
): { scenario: Scenario; marching: Record<Side, Unit[]>; engagement: Engagement } {
  const { quick } = systemOf(campaign.system);
  const own = chosen.a ?? musters.a.able().slice(0, quick.sizes.large);
  const worth = musters.a.worthOf(own);
  if (SIDES.some((side) => (chosen[side]?.length ?? 0) > MOST_UNITS))
    throw new BadInput(`A generated battle has room for ${MOST_UNITS} units a side.`);

  const leads = posture === 'attack' || posture === 'recon';
  const sides: Matchup['sides'] = { attacker: leads ? 'a' : 'b', defender: leads ? 'b' : 'a' };
  const armies = bySide((side) => fielding.armyOf(musters[side].force));
  const matchups = upTo(MOST_UNITS).map((size): Matchup => ({
    seed,
    units: size + 1,
    list: armies.a.list,
    armies: byRole((role) => armies[sides[role]].army),
    sides,
    recon: posture === 'recon' || posture === 'screen',
  }));
  const allowance = (matchup: Matchup, side: Side) => quick.allowance(matchup, roleOf(matchup, side));
  const roomy = matchups.filter(
    (tried) =>
      own.length <= allowance(tried, 'a').mostUnits && (chosen.b?.length ?? 0) <= allowance(tried, 'b').mostUnits,
  );
  const matchup = least(roomy, (tried) => Math.abs(allowance(tried, 'a').budget - worth)) ?? nth(matchups, -1);

  const engagement: Engagement = {
    ...engagementOf(quick, matchup),
    late: null,
    troops: byRole((role) => armies[sides[role]].troops),
  };
  const levies = bySide((side) => levyOf(quick, engagement, side));
  const enemy = chosen.b ?? musters.b.toMatch((worth * levies.b.budget) / levies.a.budget, levies.b.mostUnits);
  const marching = { a: own, b: enemy };

  // A side that has no one to march still needs a place, for the map to be shown.
  function standInsFor(side: Side): Recruit[] {
    const { troops } = levies[side];
    const wanted = marching[side].length > 0 ? marching[side].map((unit) => fielding.troopOf?.(unit) ?? '') : [''];
    return wanted.map((troop) => recruitOf(troopOf(troops, { troop }) ?? nth(troops, 0)));
  }
  const scenario = quick.write(
    luckOf(quick.system, seed, 'words'),
    engagement,
    byRole((role) => standInsFor(sides[role])),
  );
  return {
    scenario: { ...scenario, table: { ...scenario.table, season: seasonOf(campaign.date) } },
    marching,
    engagement,
  };
}
