// T5: the numbers and budgets that make an even fight. The figures are fitted to games between doctrine players.
import { byRole, type Engagement, type Matchup, type QuickRules } from '@main/quick-battle/rules';
import type { Role } from '@main/scenarios/map/battlefield';
import type { LayoutName } from '@main/scenarios/map/layouts';
import type { Luck } from '@main/scenarios/map/luck';
import { nth, upTo } from '@shared/lists';
import { recruitOf, spentOn, type Recruit } from '@shared/protocol/quick-battle';
import { RIFLEMAN, SCOUT } from './individuals';
import { troopId, troopsOf } from './troops';
import { armyOf, WARS } from './wars';

/** The attacker's units over the defender's, by who attacks whom. Ability and strength make up the rest. */
const NUMBERS = { company: { company: 1.7, 'war-band': 1.4 }, 'war-band': { company: 1.8, 'war-band': 1.5 } };

/** The attacker's points over the defender's, by who attacks whom. */
const ODDS = { company: { company: 1.82, 'war-band': 1.77 }, 'war-band': { company: 1.48, 'war-band': 1.7 } };
/** He needs less in a big battle, where he can mass against one place. */
const EXTRA_AGAINST_ONE = 0.15;
/** A reconnaissance has this share of an attack's numbers and odds. */
const RECON = 0.97;

/** Horse and guns do less than their price against warriors in woods, so an army that is given them has more to spend. */
const FOR_ARMS = 1.15;

const GROUND: Record<LayoutName, number> = {
  crossroads: 1.12,
  river: 1.1,
  brook: 1,
  ridge: 1,
  valley: 1.1,
  farms: 1.05,
  defile: 1,
};
const WORKS = 1.1;
const LATE = { attacker: 1.1, defender: 0.92 };

/** T4.3. An attacker takes most of his losses on the way in, before he has done any harm. */
export const BREAKS_AT = { attacker: 0.65, defender: 0.5 };

export const mostUnitsOf = (units: number): number => Math.ceil(units * 1.5) + 1;

function countsOf(matchup: Matchup): Record<Role, number> {
  const ratio =
    NUMBERS[armyOf(matchup, 'attacker').kind][armyOf(matchup, 'defender').kind] * (matchup.recon ? RECON : 1);
  const share = (2 * matchup.units) / (1 + ratio);
  return { attacker: Math.round(share * ratio), defender: Math.round(share) };
}

/** An army's commands take its troops in turn. */
function usualForce(matchup: Matchup, role: Role, bows: () => number): Recruit[] {
  const army = armyOf(matchup, role);
  const offered = troopsOf(army);
  const turns = matchup.recon && role === 'attacker' ? army.troops.toReversed() : army.troops;
  return upTo(countsOf(matchup)[role]).flatMap((unit) => {
    const id = troopId(nth(turns, Math.floor(unit / 2) % turns.length), army.kind === 'war-band' ? bows() : 0);
    return offered.filter((troop) => troop.id === id).map((troop) => recruitOf(troop));
  });
}

/** The two usual forces share equally in what it takes to make the odds. */
export const allowance: QuickRules['allowance'] = (matchup, role) => {
  const worth = byRole((each) =>
    spentOn(
      troopsOf(armyOf(matchup, each)),
      usualForce(matchup, each, () => 0),
    ),
  );
  const usual = ODDS[armyOf(matchup, 'attacker').kind][armyOf(matchup, 'defender').kind];
  const odds = usual * (1 + EXTRA_AGAINST_ONE / countsOf(matchup).defender) * (matchup.recon ? RECON : 1);
  const budget = Math.sqrt(worth.attacker * worth.defender * (role === 'attacker' ? odds : 1 / odds));
  const hasArms = nth(WARS, matchup.list).allArms && armyOf(matchup, role).kind === 'company';
  return { budget: Math.round(budget * (hasArms ? FOR_ARMS : 1)), mostUnits: mostUnitsOf(matchup.units) };
};

export function handicap({ field, late, recon }: Engagement): number {
  if (recon) return 1;
  const works = field.sites.some(({ kind }) => kind === 'station') ? WORKS : 1;
  return GROUND[field.layout] * works * (late ? LATE[late.role] : 1);
}

/** The fewest units that can spare one for horse or a gun, and the units for each individual. */
const ALL_ARMS = { armFrom: 3, unitsPerMan: 2 };

/** The attacker's last unit is horse, and the defender's a gun. Scouts and riflemen take what room is left. */
function withAllArms(matchup: Matchup, role: Role, foot: Recruit[]): Recruit[] {
  const offered = troopsOf(armyOf(matchup, role));
  const one = (id: string): Recruit[] => offered.filter((troop) => troop.id === id).map((troop) => recruitOf(troop));
  const arm = foot.length >= ALL_ARMS.armFrom ? one(role === 'attacker' ? 'horse' : 'gun') : [];
  const men = Math.min(Math.ceil(foot.length / ALL_ARMS.unitsPerMan), mostUnitsOf(matchup.units) - foot.length);
  return [
    ...foot.slice(0, foot.length - arm.length),
    ...arm,
    ...upTo(Math.max(0, men)).flatMap((n) => one(n % 2 === 0 ? SCOUT : RIFLEMAN)),
  ];
}

export function draft(luck: Luck, matchup: Matchup, role: Role): Recruit[] {
  const foot = usualForce(matchup, role, () => (luck.chance(0.25) ? 1 : 0));
  return nth(WARS, matchup.list).allArms ? withAllArms(matchup, role, foot) : foot;
}
