// What Frontier's umpire answers.
import type { Answers } from '../../protocol/umpire-requests';
import type {
  FireOrder,
  Melee,
  MeleeOdds,
  MoraleCheck,
  MoraleOutcome,
  ShotForecast,
  Victim,
  VolleyOdds,
} from './reckonings';
import type { Strength } from './units';

/** F5.7: what an individual drew from a volley, and the hits it gave him. */
export interface Dealt {
  dice: number[];
  /** A matching set fell on him. */
  killed: boolean;
  hits: number;
  /** The others who drew that set, counted from 0, any of whom the firer may choose in his place. */
  instead: number[];
}

/** F7.2, F7.4 */
export interface MeleeLoss {
  figures: number;
  usp: number;
  hits: number;
}

export interface Rulings {
  /** With no die it has no odds. */
  ips: { forecast: { odds?: Record<string, number>; ips?: number }; rolled: { ips: number } };
  /** It has no dice, so its one answer serves for both. */
  move: { working: { rate: number }; inches: number };
  fire: Answers<
    { order: FireOrder; atIndividuals: number },
    VolleyOdds,
    { fallen: Victim[]; uspLost: number; left: Strength; destroyed: boolean; individuals: Dealt[] }
  >;
  shot: Answers<
    { inRange: boolean; toHit: ShotForecast['toHit'] },
    /** The chance of each number of hits on a man, or of USP off a unit, from 0. */
    number[],
    { hit: boolean; hits: number; killed: boolean; uspLost: number }
  >;
  morale: Answers<MoraleCheck, { passed: number; result: number[] }, Omit<MoraleOutcome, 'dice'>>;
  melee: Answers<
    Melee,
    MeleeOdds,
    { attacker: number; defender: number; working: { losses: Record<keyof Melee, MeleeLoss> } }
  >;
  evade: Answers<null, Record<string, number>, { inches: number }>;
  look: Answers<{ needs: number }, { found: number }, { found: boolean }>;
}
