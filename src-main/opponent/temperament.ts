// G2
import type { Temperament } from '@shared/protocol/players';

export interface Traits {
  /** The range band at which it likes to open fire. */
  opensFire: 'close' | 'effective' | 'long';
  chargesAt: number;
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
  /** The chance that an attacking command goes round rather than straight. */
  flanking: number;
  /** How many inches from an objective its guard may stray. */
  leash: number;
}

export const TRAITS: Record<Temperament, Traits> = {
  bold: {
    opensFire: 'close',
    chargesAt: 0.45,
    reserve: 0,
    pullsBackAt: 0,
    caution: 0.55,
    drive: 1.2,
    massing: 0.85,
    flanking: 0.15,
    leash: 14,
  },
  measured: {
    opensFire: 'effective',
    chargesAt: 0.6,
    reserve: 1 / 4,
    pullsBackAt: 1 / 3,
    caution: 0.7,
    drive: 1,
    massing: 0.6,
    flanking: 0.7,
    leash: 8,
  },
  cautious: {
    opensFire: 'long',
    chargesAt: 0.75,
    reserve: 1 / 3,
    pullsBackAt: 1 / 2,
    caution: 0.85,
    drive: 0.85,
    massing: 0.6,
    flanking: 0.35,
    leash: 10,
  },
};
