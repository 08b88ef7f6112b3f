import { createHash } from 'node:crypto';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { nth, upTo } from '@shared/lists';
import type { Side } from '@shared/protocol/side';

export interface Throw {
  side: Side;
  purpose: string;
  faces: 6 | 10 | 100;
  count: number;
  /** The id of the unit that it is for. */
  unit?: string;
  /** Who would learn a secret if a player were asked to roll it: the enemy, or its own side too. */
  secretFrom?: 'enemy' | 'both';
}

export interface Dice {
  /** Dice that a player would roll himself. */
  roll(dice: Throw): number[];
  /** A secret draw from 0 to `count` − 1, as of a card from a shuffled deck. */
  draw(count: number): number;
}

/** Whose dice they are: a side's, or one of its units'. */
export type Thrower = Side | (Pick<Throw, 'side' | 'secretFrom'> & { id?: string });

export const rollSome = (
  dice: Pick<Dice, 'roll'>,
  by: Thrower,
  count: number,
  faces: Throw['faces'],
  purpose: string,
): number[] =>
  dice.roll(
    typeof by === 'string'
      ? { side: by, purpose, faces, count }
      : { side: by.side, purpose, faces, count, unit: by.id, secretFrom: by.secretFrom },
  );

export const rollOne = (dice: Pick<Dice, 'roll'>, by: Thrower, faces: Throw['faces'], purpose: string): number =>
  nth(rollSome(dice, by, 1, faces, purpose), 0);

export const pickFrom = <T>(dice: Pick<Dice, 'draw'>, list: readonly T[]): T => nth(list, dice.draw(list.length));

/** Takes a card at random. No deck is ever put in order, so there is no order to leak. */
export const drawFrom = <T>(dice: Pick<Dice, 'draw'>, deck: T[]): T => nth(deck.splice(dice.draw(deck.length), 1), 0);

/** A generator's state, as plain JSON. Drawing from it changes it in place. */
export type Stream = number[];

/** Hashed, because this generator's first numbers follow its seed, and neighbouring seeds would roll alike. */
export function streamOf(...seed: (string | number)[]): Stream {
  const hash = createHash('sha256').update(seed.join('/')).digest();
  return upTo(4).map((word) => hash.readInt32LE(word * 4));
}

function next(stream: Stream, low: number, high: number, count: number): number[] {
  const generator = xoroshiro128plusFromState(stream);
  const values = upTo(count).map(() => uniformInt(generator, low, high));
  stream.splice(0, stream.length, ...generator.getState());
  return values;
}

/** Rolls and secret draws come from separate streams, so that other dice can stand in for the rolls alone. */
export const seededDice = (rolls: Stream, draws: Stream = rolls): Dice => ({
  roll: ({ faces, count }) => next(rolls, 1, faces, count),
  draw: (count) => nth(next(draws, 0, count - 1, 1), 0),
});

/** Dice that were given did not fit the rule: too few, or a number that the die does not have. */
export class BadDice extends Error {}

/** Rolls that are given in advance. On a d10 or d100, 0 stands for its top face. */
export function scriptedRolls(script: readonly number[]): Dice['roll'] {
  let used = 0;
  return ({ faces, count, purpose }) => {
    if (used + count > script.length) {
      throw new BadDice(`too few dice: ${purpose} needs die ${script.length + 1}, a d${faces}`);
    }
    used += count;
    return script.slice(used - count, used).map((given) => {
      const value = given === 0 && faces !== 6 ? faces : given;
      if (!Number.isInteger(value) || value < 1 || value > faces) {
        throw new BadDice(`${given} is not on a d${faces} (${purpose})`);
      }
      return value;
    });
  };
}
