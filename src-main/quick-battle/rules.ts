// What Quick battle needs from a rule system.
import type { Battlefield, Role, Wishes } from '@main/scenarios/map/battlefield';
import type { Luck } from '@main/scenarios/map/luck';
import type { Levy, Menu, Named, Recruit, TroopOnOffer } from '@shared/protocol/quick-battle';
import type { Side } from '@shared/protocol/side';
import type { Arrival, Scenario } from '@shared/scenario/scenario';

/** Who fights whom. The forces are no part of it, so that picking one never changes the map. */
export interface Matchup {
  seed: number;
  units: number;
  /** Places in the system's lists, and in that list's armies. */
  list: number;
  armies: Record<Role, number>;
  sides: Record<Role, Side>;
  recon: boolean;
}

export interface Engagement extends Matchup {
  field: Battlefield;
  /** T4.4: whose troops are not all there at the start, and how the rest come. */
  late: { role: Role; arrives: Arrival } | null;
  /** What a campaign's forces are called, in place of the list's armies and its war. */
  troops?: Record<Role, string>;
}

export interface QuickRules<Made extends Scenario = Scenario> extends Menu {
  /** The smallest size at which some troops may come late. */
  lateFrom: number;
  /** Its largest size, where that is not `MOST_UNITS`. */
  largest?: number;
  /** How many of its lists, from the first, a seed may choose from. To add to them would change what each seed gives. */
  seedLists?: number;
  wishes(luck: Luck, matchup: Matchup): Wishes;
  /** For a system whose units the usual maps do not suit. */
  layOut?: (luck: Luck, wishes: Wishes) => Battlefield;
  troops(matchup: Matchup, role: Role): TroopOnOffer[];
  /** For ordinary ground, with everyone there at the start. */
  allowance(matchup: Matchup, role: Role): Pick<Levy, 'budget' | 'mostUnits' | 'heavyLimit'>;
  quotaAgainst?: (enemy: readonly Recruit[]) => Levy['quota'];
  /** How much more than that the attacker needs in this battle, against the defender: 1 for no more. */
  handicap(engagement: Engagement): number;
  /** A likely force of about this price, whose traits will be changed to fit it. */
  draft(luck: Luck, matchup: Matchup, role: Role, budget: number): Recruit[];
  write(luck: Luck, engagement: Engagement, forces: Record<Role, Recruit[]>): Made;
}

export const byRole = <T>(make: (role: Role) => T): Record<Role, T> => ({
  attacker: make('attacker'),
  defender: make('defender'),
});

export const roleOf = ({ sides }: Pick<Matchup, 'sides'>, side: Side): Role =>
  sides.attacker === side ? 'attacker' : 'defender';

/** An id for a name. */
export const slugOf = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]+/g, '-');

/** An army, as a menu lists it. */
export const named = ({ name }: { name: string }): Named => ({ id: slugOf(name), name });
