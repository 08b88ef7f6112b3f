// T5: the numbers and budgets that make an even fight.
import { byRole, type Engagement, type Matchup, type QuickRules } from '@main/quick-battle/rules';
import type { Role } from '@main/scenarios/map/battlefield';
import { sum, upTo } from '@shared/lists';
import { recruitOf, spentOn, type TroopOnOffer } from '@shared/protocol/quick-battle';
import { ratingOn, SQUADS_IN_A_COMMAND } from '@shared/systems/squads/tables';
import { offerOf, troopsOf } from './troops';
import { armyOf } from './wars';

/** The attacker's points over the defender's. Each entry that applies multiplies the rest. */
const ODDS = {
  /** By who attacks whom. */
  armies: { company: { company: 1, 'war-band': 1 }, 'war-band': { company: 1, 'war-band': 1 } },
  ground: { crossroads: 1, river: 1, brook: 1, ridge: 1, valley: 1, farms: 1, defile: 1 },
  /** By whose last command comes late. */
  late: { attacker: 1.05, defender: 0.95 },
  recon: 1,
};

/** S1.1: three commands, unless the battle is larger than the rules foresee. */
const MOST_SQUADS = 3 * SQUADS_IN_A_COMMAND;

export function mostUnitsOf(units: number): number {
  const most = Math.ceil(units * 1.34) + 1;
  return units <= MOST_SQUADS ? Math.min(most, MOST_SQUADS) : most;
}

/** Every other command has two squads of an army's first corps, and the rest are of its second. */
function usualTroops(matchup: Matchup, role: Role, count = matchup.units): TroopOnOffer[] {
  const [first, second] = armyOf(matchup, role).corps;
  return upTo(count).map((squad) => offerOf(squad % (2 * SQUADS_IN_A_COMMAND) < 2 ? first : second));
}

/** The two usual forces share equally in what it takes to make the odds. */
export const allowance: QuickRules['allowance'] = (matchup, role) => {
  const worth = byRole((each) =>
    spentOn(
      troopsOf(armyOf(matchup, each)),
      usualTroops(matchup, each).map((troop) => recruitOf(troop)),
    ),
  );
  const odds =
    ODDS.armies[armyOf(matchup, 'attacker').kind][armyOf(matchup, 'defender').kind] * (matchup.recon ? ODDS.recon : 1);
  const budget = Math.sqrt(worth.attacker * worth.defender * (role === 'attacker' ? odds : 1 / odds));
  return { budget: Math.round(budget), mostUnits: mostUnitsOf(matchup.units) };
};

export const handicap = ({ field, late, recon }: Engagement): number =>
  recon ? 1 : ODDS.ground[field.layout] * (late ? ODDS.late[late.role] : 1);

/** A side takes another squad when the best that it has would leave this share of its budget unspent. */
const UNSPENT = 0.1;

/** S1.3: the ratings are rolled, and then changed to fit the budget. */
export const draft: QuickRules['draft'] = (luck, matchup, role, budget) => {
  const dearest = (count: number): number =>
    sum(usualTroops(matchup, role, count).map(({ points }) => Math.max(...points.flat())));
  let count = matchup.units;
  while (count < mostUnitsOf(matchup.units) && dearest(count) < budget * (1 - UNSPENT)) count++;
  return usualTroops(matchup, role, count).map((troop) => recruitOf(troop, [ratingOn(luck.between(0, 100))]));
};
