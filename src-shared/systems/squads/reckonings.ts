// Moves, fire, tests and melees worked out as data. The preview, the roll, the log and the opponent share them.
import type { Point } from '../../geometry/point';
import type { Gap } from '../../geometry/polygon';
import type { Modifier } from '../../protocol/battle';

/** Why a move ends short of where it was sent. */
export type Halt = 'spent' | 'river' | 'building' | 'edge' | 'enemy' | 'friends';

export interface Track {
  /** From where it stands. */
  points: Point[];
  /** The inches of its move that it takes, and what for. */
  cost: number;
  costs: Modifier[];
  /** The building that it ends in. */
  enters: string | null;
  halt: Halt | null;
}

/** S4.1: `count` is the sum of `dice`, and never under 0. */
export interface Shot {
  dice: Modifier[];
  count: number;
  faces: 6 | 10;
}

/** S5.1: `chance` is the sum of `modifiers`. */
export interface Test {
  modifiers: Modifier[];
  chance: number;
}

export interface ShotForecast extends Shot {
  squad: string;
  target: string;
  line: Gap;
  inCover: boolean;
  /** The chance of each number of hits, from none to five or more. */
  hits: number[];
  meanMl: number;
  /** The chances that the target fails a test, and that it leaves the table. */
  fails: number;
  removed: number;
}

/** S6.1, S6.2: one side of a melee. `values` has each paired man's CV, spare men included. */
export interface Hand {
  modifiers: Modifier[];
  spare: number;
  values: number[];
}

export interface Melee {
  attacker: Hand;
  defender: Hand;
}

export interface MeleeForecast extends Melee {
  squad: string;
  target: string;
  /** S6.3: the attacker's chances, and the men that each may expect to lose, counting a casualty figure as half. */
  wins: number;
  ties: number;
  loses: number;
  attackerLoss: number;
  defenderLoss: number;
}

/** S6.2: one pair's dice and scores, the attacker's first. `loser` is null on a tie. */
export interface Duel {
  dice: [number, number];
  scores: [number, number];
  loser: 'attacker' | 'defender' | null;
  killed: boolean;
}
