// Moves, volleys, checks and melees worked out as data. The preview, the roll, the log and the opponent share them.
import type { Point, Pose } from '../../geometry/point';
import type { Gap } from '../../geometry/polygon';
import type { Modifier } from '../../protocol/battle';
import type { Quarry } from './individuals';

/** One line of a move's cost. */
export interface Cost {
  act: 'stretch' | 'wheel' | 'veer' | 'turn' | 'form' | 'mount' | 'toll' | 'stream' | 'door' | 'exit';
  rule: string;
  label: string;
  inches: number;
  ips: number;
}

/** Why a move ended short of its order. `ground` is marsh or works that horse or a gun cannot enter (F9). */
export type Halt = 'enemy' | 'river' | 'building' | 'edge' | 'friends' | 'stream' | 'spent' | 'ground';

export interface Track {
  poses: Pose[];
  inches: number;
  ips: number;
  costs: Cost[];
  halt: Halt | null;
}

/** F5.3–F5.5: one volley of a fire order. */
export interface VolleyLine {
  ips: number;
  shots: number;
  /** The shots at their range. */
  base: Modifier;
  modifiers: Modifier[];
  dice: number;
}

export interface FireOrder {
  ips: number;
  range: number;
  volleys: VolleyLine[];
  dice: number;
}

export type Victim = 'enlisted' | 'sergeant' | 'officer' | 'company-sergeant' | 'commander';

/** F5.6 */
export interface VolleyResult {
  sets: { face: number; count: number; victim: Victim | null }[];
  unmatched: number[];
  uspLost: number;
  /** F1.3: those who fell with the USP. */
  worn: Victim[];
}

export interface VolleyOdds {
  /** The chance of each number of figures killed, from none up. */
  killed: number[];
  meanKilled: number;
  meanUsp: number;
  leaderFalls: number;
  destroyed: number;
}

/** F6.2 */
export interface MoraleCheck {
  ability: number;
  modifiers: Modifier[];
  /** "Its IPs", for the distance it may go. */
  ips: number;
}

export interface MoraleOutcome {
  dice: number[];
  passed: boolean;
  /** 0 for none. */
  result: number;
  uspLost: number;
  inches: number;
}

/** F7.1: what one unit brings to a melee. */
export interface MeleeHand {
  /** Or an individual's current bravery. */
  ability: number;
  modifiers: Modifier[];
  multiplier: number;
}

export interface Melee {
  attacker: MeleeHand;
  defender: MeleeHand;
}

export interface MeleeOdds {
  win: number;
  tie: number;
  lose: number;
  /** F7.2: the USP that each may expect to lose. */
  attackerUsp: number;
  defenderUsp: number;
  /** F7.4: where either is an individual, the hits that each may expect to take. */
  hits?: { attacker: number; defender: number };
}

export interface VolleyForecast {
  unit: string;
  target: string;
  line: Gap;
  order: FireOrder;
  odds: VolleyOdds;
  /** The target is in cover, and can be fired at only because it has been revealed (F5.2). */
  inCover: boolean;
  /**
   * F5.7, F5.8: how many of the order's dice go to each individual, nearest first. At a unit, `odds` are for the dice
   * left to it. At individuals alone they count a man for each matching set, and leave out wounds.
   */
  dealt?: { man: string; dice: number }[];
}

export interface MeleeForecast {
  unit: string;
  target: string;
  at: Point;
  melee: Melee;
  odds: MeleeOdds;
  /** F6.1: each one's chance of passing the check that comes first. */
  steady: { attacker: number; defender: number };
}

/** F5.7: the dice that one individual drew from a volley. */
export interface Hand {
  man: string;
  dice: number[];
}

/** F5.7: matching dice, and those who drew them, nearest first. */
export interface MatchedSet {
  face: number;
  holders: string[];
}

export interface ShotOdds {
  /** Of passing F8.3; 1 at a unit. */
  hit: number;
  /** At a man or a leader, the miss included: that he takes any hit, that he dies, and the hits to expect. */
  wound: number;
  kill: number;
  meanHits: number;
  /** At a unit. */
  meanUsp: number;
}

/** F8.3–F8.6: an individual's shot. */
export interface ShotForecast {
  unit: string;
  target: string;
  leader: Quarry | null;
  aimed: boolean;
  line: Gap;
  /** All that it costs, and how much of that goes on loading first. */
  ips: number;
  loading: number;
  /** F8.3: the d10 that hits, at or under. Null at a unit, which he always hits. */
  toHit: { base: Modifier; modifiers: Modifier[]; needs: number } | null;
  odds: ShotOdds;
}
