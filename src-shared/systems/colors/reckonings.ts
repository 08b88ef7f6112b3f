// Fire, morale and melee, worked out as data before any die is rolled. The preview, the roll and the log share them.
import type { Rank } from '../../campaign/ranks';
import type { Point } from '../../geometry/point';
import type { Modifier } from '../../protocol/battle';
import type { Weapon } from './tables';

/** C5.2, C5.3, C10.1: `men` × `each` × every multiplier's value, rounded, is `percent`. */
export interface Reckoning {
  /** Or 1, for a gun. */
  men: number;
  each: number;
  multipliers: Modifier[];
  percent: number;
}

export interface Volley extends Reckoning {
  firer: string;
  target: string;
  weapon: Weapon;
  range: number;
  from: Point;
  to: Point;
  /** C6.1 */
  flank: boolean;
}

/** C5.4. A die that was not called for is null. */
export interface Hits {
  d10: number | null;
  /** After the d10. */
  total: number;
  d100: number | null;
  hits: number;
}

/** C5.5: a man who was hit, and the d10 that said whether he was a leader. */
export interface Casualty {
  d10: number;
  rank: Rank;
  /** Null for a private whom the scenario does not name. */
  name: string | null;
  /** He commanded the company. */
  commander: boolean;
  /** His id, if he was of the field and staff. */
  officer: string | null;
}

/** C10.1: what one company does to one enemy in a round. */
export interface Blow extends Reckoning {
  striker: string;
  target: string;
  at: Point;
}

/** C6.1 */
export type Cause =
  | 'tenth-lost'
  | 'quarter-lost'
  | 'commander-lost'
  | 'artillery'
  | 'flank-fire'
  | 'charged'
  | 'melee'
  | 'friend-routed'
  | 'neighbour-gave-way';

export type MoraleResult = 'holds' | 'retire' | 'retreat' | 'rout';

/** C6.2, C6.3: `chance` is the sum of `toFail`, and `toResult` is added to the second d100. */
export interface Nerve {
  chance: number;
  toFail: Modifier[];
  toResult: Modifier[];
}

export interface NerveOutcome {
  d100: number;
  /** Only on a failure. */
  second: { d100: number; total: number } | null;
  result: MoraleResult;
}

export interface Check extends Nerve, NerveOutcome {
  company: string;
  causes: Cause[];
}

/** What a charge would come to, if its target stood where it is. */
export interface ChargeOdds {
  company: string;
  target: string;
  /** The impulse in which it would arrive, from 1, or null if it would not this turn. */
  arrives: number | null;
  /** The men that the target's closing volley would hit, on average. */
  closingVolley: number;
  /** The chances that the target gives way before or in the first round, and that the charger does. */
  carries: number;
  repulsed: number;
}
