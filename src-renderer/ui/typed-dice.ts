import type { WantedRoll } from '@shared/protocol/own-dice';

type Wanted = Pick<WantedRoll, 'faces' | 'count'>;

export const DICE_TIPS = { 6: '', 10: 'A 0 counts as 10.', 100: '00 counts as 100.' };

export const diceOf = ({ count, faces }: Wanted): string => `${count === 1 ? 'a ' : count}d${faces}`;

export interface Typing {
  dice: number[];
  /** Why they cannot be used yet. */
  lack: string | null;
  /** One of them is not on the die, or there are too many. */
  wrong: boolean;
}

/** Several d6s or d10s may be run together, as `3506`. A 0 is the top face of a d10, and 00 that of a d100. */
export function readDice(text: string, { faces, count }: Wanted): Typing {
  const given = text.split(/[\s,]+/).filter(Boolean);
  // One who sets his dice apart means one by each word, so the 11 of `1 2 11 5` is a slip.
  const apart = faces === 100 || (given.length > 1 && (given[0] ?? '').length <= 2);
  // Alone, 10 is one die. In a run it is a 1 and a 0.
  const words = given.flatMap((word) => (apart || (faces === 10 && word === '10') ? word : Array.from(word)));
  const valueOf = (word: string): number => (Number(word) === 0 && faces !== 6 ? faces : Number(word));
  const bad = words.find((word) => !/^\d+$/.test(word) || valueOf(word) < 1 || valueOf(word) > faces);
  if (bad !== undefined) return { dice: [], lack: `There is no ${bad} on a d${faces}.`, wrong: true };
  const dice = words.map(valueOf);
  if (dice.length > count) return { dice, lack: `That is ${dice.length} dice, not ${count}.`, wrong: true };
  const lack = count === 1 ? 'Type what the die shows.' : `Type ${count - dice.length} more.`;
  return { dice, lack: dice.length < count ? lack : null, wrong: false };
}
