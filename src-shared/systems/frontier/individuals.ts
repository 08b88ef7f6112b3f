// F8: scouts, riflemen and lone warriors.
//
// An individual is a `Unit` of one figure: its `kind` and `formation` are 'individual', its `usp` is 0, and `man` holds
// the rest. He is also a `Command` with no leaders, under his own id, so a card names him. He deploys, arrives, moves,
// hides and holds objectives by the same actions and events as any unit.
import { nth } from '../../lists';
import type { Unit } from './units';

export const WEAPONS = ['rifle', 'musket', 'bow', 'pistol'] as const;
export type Weapon = (typeof WEAPONS)[number];

export interface Man {
  /** The id of the scenario's party that he belongs to. Its men are an officer's "own men" (F8.2). */
  party: string;
  weapon: Weapon;
  /** F8.1: as it was before any hit. `braveryOf` gives it now. */
  bravery: number;
  /** 0 to 6. */
  hits: number;
  /** F8.2: the IPs still to be put into loading. 0 is loaded. */
  toLoad: number;
  officer: boolean;
  /** F8.7: a Native scout. */
  native: boolean;
}

export type Individual = Unit & { man: Man };

export const isIndividual = (unit: Unit): unit is Individual => unit.man !== undefined;

/** F8.6: the leaders he may snipe at. In a war band, `officer` is a party's leader and `commander` the band's. */
export const QUARRIES = ['officer', 'sergeant', 'commander', 'company-sergeant'] as const;
export type Quarry = (typeof QUARRIES)[number];

/** F8.7: the enemy `unit` has been found `by` an individual, who can still see it. */
export interface Acquired {
  unit: string;
  by: string;
}

/** F8.1, F8.6 */
export const FATAL_HITS = 6;

/** F8.1: after three, four and five hits, for a starting bravery of 1 to 10. */
const BRAVERY_TRACK = [
  [1, 2, 2, 3, 3, 3, 4, 5, 6, 7],
  [0, 1, 2, 2, 2, 2, 2, 2, 3, 4],
  [0, 0, 1, 1, 1, 1, 1, 1, 1, 1],
];

/** F8.1: his current bravery. */
export function braveryOf({ bravery, hits }: Pick<Man, 'bravery' | 'hits'>): number {
  if (hits >= FATAL_HITS) return 0;
  return hits < 3 ? bravery : nth(nth(BRAVERY_TRACK, hits - 3), bravery - 1);
}

/** F8.2, in IPs. */
export const LOADING: Record<Weapon, number> = { bow: 2, pistol: 4, musket: 6, rifle: 10 };

/** F8.3, F8.7, in IPs. Careful aim is on top of the shot. */
export const MAN_COST = { shot: 1, aim: 2, look: 2 } as const;

/** F8.2 */
export const HAND_OVER_REACH = 12;

/** F8.3: the d10 that hits, at or under, for each range. */
export const TO_HIT: Record<Weapon, { inches: number; needs: number }[]> = {
  rifle: [
    { inches: 6, needs: 8 },
    { inches: 12, needs: 7 },
    { inches: 25, needs: 5 },
    { inches: 50, needs: 3 },
  ],
  musket: [
    { inches: 6, needs: 7 },
    { inches: 12, needs: 6 },
    { inches: 25, needs: 3 },
    { inches: 50, needs: 1 },
  ],
  bow: [
    { inches: 6, needs: 7 },
    { inches: 12, needs: 6 },
    { inches: 25, needs: 3 },
  ],
  pistol: [{ inches: 6, needs: 5 }],
};

/** F8.4 */
export const AIM_BONUS = 3;

/** F8.5 */
export const REACH_AT_UNITS: Record<Weapon, number> = { rifle: 25, musket: 12, bow: 12, pistol: 6 };

/** F5.2: a unit may fire at what an individual this near it has acquired. */
export const POINTING_REACH = 6;

/** F8.7: the d10 that finds a hidden enemy, at or over. */
export const lookNeeds = ({ native }: Pick<Man, 'native'>, inches: number): number =>
  5 + Math.floor(inches / 6) - Number(native);
