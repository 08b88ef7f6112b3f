// The printed tables, and the distances that the rules name.

export const TROOPS = ['british', 'regulars', 'colonials', 'warriors'] as const;
export type Troops = (typeof TROOPS)[number];

/** S1.1 */
export const fullStrengthOf = (troops: Troops): number => (troops === 'warriors' ? 4 : 5);
export const SQUADS_IN_A_COMMAND = 3;

/** S1.1, S2.2, S3.2 */
export const RP = { starting: 3, gained: 2, gainedAsSwitched: 1, most: 4 };

/** S1.2 */
export const RESERVE_ML = 40;

/** The worst first. */
export const RATINGS = ['poor', 'average', 'good', 'excellent'] as const;
export type Rating = (typeof RATINGS)[number];

/** S1.3: `dice` is added to the men, for its hit dice. */
export const RATED: Record<Rating, { ml: number; dice: number }> = {
  excellent: { ml: 50, dice: 2 },
  good: { ml: 45, dice: 1 },
  average: { ml: 45, dice: 0 },
  poor: { ml: 40, dice: -1 },
};

export const ratingOn = (d100: number): Rating =>
  d100 <= 25 ? 'excellent' : d100 <= 60 ? 'good' : d100 <= 75 ? 'average' : 'poor';

/** S1.4: the radius of the ground that a squad covers. */
export const KNOT = 1.5;

/** S2.1: the squads that each card names. A 7 or 8 names any one. */
export const CARDS = [1, 2, 3, 4, 5, 6, 7, 8] as const;
export const NAMED_BY: Record<number, readonly number[] | undefined> = {
  1: [1],
  2: [2],
  3: [3],
  4: [1, 2],
  5: [2, 3],
  6: [1, 3],
};
export const isWild = (card: number): boolean => card >= 7;

/** S2.1, S3.1 */
export const MOVE = { card: 10, reaction: 5 };
export const REACTION = { most: 2, arrivesOn: 80 };

/** T2, in inches of a move. */
export const TOLLS = { obstacle: 3, building: 5 };

/** T3.3 */
export const WOODS_SIGHT = 6;

/** S4.1 */
export const RANGE = 20;
export const HITS_ON = 3;

export interface Effect {
  mlLost: number;
  casualtyFigures: number;
  killed: number;
  test: boolean;
}

/** S4.2: by hits, from none. More than five count as five. */
export const EFFECTS: readonly Effect[] = [
  { mlLost: 0, casualtyFigures: 0, killed: 0, test: false },
  { mlLost: 3, casualtyFigures: 0, killed: 0, test: false },
  { mlLost: 3, casualtyFigures: 1, killed: 0, test: true },
  { mlLost: 5, casualtyFigures: 1, killed: 0, test: true },
  { mlLost: 5, casualtyFigures: 1, killed: 1, test: true },
  { mlLost: 10, casualtyFigures: 1, killed: 2, test: true },
];

/** S4.3 */
export const FIT_ON = 50;

/** S5.2, S6.3 */
export const FAILURE = { ml: 10, inches: 10 };
export const DEFEAT = { ml: 5, inches: 10, inchesOnATie: 5 };

/** S6.1 */
export const COMBAT_VALUES: Record<Troops, number> = { british: 4, regulars: 4, colonials: 3, warriors: 5 };
