// G2
import type { Temperament } from '@shared/protocol/players';
import { entryOf } from '@shared/scenario/ids';
import type { Mind, Scheme } from './mind';

export interface Traits {
  /** The range band at which it likes to open fire. */
  opensFire: 'close' | 'effective' | 'long';
  chargesAt: number;
  /** What winning a charge is worth to it for its own sake, in figures. */
  elan: number;
  /** The share of its commands kept in reserve. */
  reserve: number;
  /** A unit is pulled back once no more than this share of it is left. */
  pullsBackAt: number;
  /** What a loss of its own weighs against one of the enemy's. */
  caution: number;
  /** How hard it presses towards its goal. */
  drive: number;
  /** What a task is worth to a second command, against the first: high, and all make for the decisive point. */
  massing: number;
  /** What it adds to the score of each plan, where the most valuable has 1. */
  attacks: Partial<Record<Scheme, number>>;
  defences: Partial<Record<Scheme, number>>;
  /** Attacking, it pins the front while others go round. */
  pins: boolean;
  /** Attacking, it halts to shoot until it has the upper hand or time runs short. */
  winsFirefight: boolean;
  /** Attacking, its leading command waits for the rest. */
  waits: boolean;
  defending: 'counter-attacks' | 'retakes' | 'gives-ground';
  /** What a lost objective is worth to it, against another, even while it is ahead. */
  retaking: number;
  /** How many inches from an objective its guard may stray. */
  leash: number;
}

export const TRAITS: Record<Temperament, Traits> = {
  bold: {
    opensFire: 'close',
    chargesAt: 0.45,
    elan: 12,
    reserve: 0,
    pullsBackAt: 0,
    caution: 0.55,
    drive: 1.2,
    massing: 0.95,
    attacks: { centre: 0.2 },
    defences: { ambush: 0.15, centre: 0.05 },
    pins: false,
    winsFirefight: false,
    waits: false,
    defending: 'counter-attacks',
    retaking: 1,
    leash: 14,
  },
  measured: {
    opensFire: 'effective',
    chargesAt: 0.6,
    elan: 5.5,
    reserve: 1 / 4,
    pullsBackAt: 1 / 3,
    caution: 0.7,
    drive: 1,
    massing: 0.75,
    attacks: { left: 0.25, right: 0.25, 'both-wings': -0.05 },
    defences: { centre: 0.1, left: 0.05, right: 0.05 },
    pins: true,
    winsFirefight: false,
    waits: true,
    defending: 'retakes',
    retaking: 4,
    leash: 8,
  },
  cautious: {
    opensFire: 'long',
    chargesAt: 0.75,
    elan: 0,
    reserve: 1 / 3,
    pullsBackAt: 1 / 2,
    caution: 0.85,
    drive: 0.85,
    massing: 0.75,
    attacks: { centre: 0.05, left: 0.05, right: 0.05 },
    defences: { depth: 0.2, centre: 0.1 },
    pins: false,
    winsFirefight: true,
    waits: true,
    defending: 'gives-ground',
    retaking: 0.1,
    leash: 10,
  },
};

/** G4: a way of fighting that the General may take up for a while. */
export interface Stance {
  /** As a course’s words: "standing fast". */
  words: string;
  /** In place of his temperament's. */
  traits?: Partial<Traits>;
  /** What he multiplies each of a system's weights by, under the system's own names for them. */
  emphasis?: Record<string, number>;
}

export const traitsOf = ({ temperament, stance }: Pick<Mind, 'temperament' | 'stance'>): Traits =>
  stance?.traits ? { ...TRAITS[temperament], ...stance.traits } : TRAITS[temperament];

export const emphasisOf = ({ stance }: Pick<Mind, 'stance'>, weight: string, usual = 1): number =>
  entryOf(stance?.emphasis, weight) ?? usual;
