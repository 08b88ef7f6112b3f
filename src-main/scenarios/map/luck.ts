import { createNoise2D } from 'simplex-noise';
import { drawFrom, pickFrom, seededDice, streamOf } from '@main/engine/dice';

const GRAIN = 2 ** 30;

/** The chances that make a battle: all from its seed. */
export interface Luck {
  between: (low: number, high: number) => number;
  /** Up to `most` either side of 0. */
  about: (most: number) => number;
  chance: (share: number) => boolean;
  pick: <T>(list: readonly T[]) => T;
  shuffled: <T>(list: readonly T[]) => T[];
  /** From −1 to 1, changing smoothly over a distance of about 1. */
  noise: (x: number, y: number) => number;
}

export function luckOf(...seed: (string | number)[]): Luck {
  const dice = seededDice(streamOf(...seed));
  const share = (): number => dice.draw(GRAIN) / GRAIN;
  return {
    between: (low, high) => low + share() * (high - low),
    about: (most) => (share() * 2 - 1) * most,
    chance: (wanted) => share() < wanted,
    pick: (list) => pickFrom(dice, list),
    shuffled: (list) => {
      const deck = [...list];
      return list.map(() => drawFrom(dice, deck));
    },
    noise: createNoise2D(share),
  };
}
