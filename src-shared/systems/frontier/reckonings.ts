// Moves, volleys, checks and melees worked out as data. The preview, the roll, the log and the opponent share them.
import type { Point, Pose } from '../../geometry/point';
import type { Gap } from '../../geometry/polygon';
import type { Modifier } from '../../protocol/battle';

/** One line of a move's cost. */
export interface Cost {
  act: 'stretch' | 'wheel' | 'veer' | 'turn' | 'form' | 'toll' | 'stream' | 'door' | 'exit';
  rule: string;
  label: string;
  inches: number;
  ips: number;
}

/** Why a move ended short of its order. */
export type Halt = 'enemy' | 'river' | 'building' | 'edge' | 'friends' | 'stream' | 'spent';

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
}

export interface VolleyForecast {
  unit: string;
  target: string;
  line: Gap;
  order: FireOrder;
  odds: VolleyOdds;
  /** The target is in cover, and can be fired at only because it has been revealed (F5.2). */
  inCover: boolean;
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
