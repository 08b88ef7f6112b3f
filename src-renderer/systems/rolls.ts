// Rolls as the luck panel weighs them, for any system.
import { sum } from '@shared/lists';
import type { CommonEvent } from '@shared/protocol/battle';
import type { Side } from '@shared/protocol/side';

export type Faces = 6 | 10 | 100;

export interface RollKind {
  name: string;
  /** What is counted: "hits", "passed". */
  measure: string;
  good: 'high' | 'low';
}

/** `expected` and `variance` must follow from what was known before the dice were thrown. */
export interface Score {
  kind: RollKind;
  got: number;
  expected: number;
  variance: number;
  /** The spread of one such die, by which it is weighed against other kinds. */
  unit: number;
}

export interface Roll {
  side: Side;
  faces: Faces;
  dice: readonly number[];
  /** None for dice that are neither good nor bad, or hardly matter. Only their faces are counted. */
  score?: Score;
}

export const spreadOfDie = (faces: Faces): number => Math.sqrt((faces * faces - 1) / 12);

export const byPips = (name: string, good: RollKind['good']): RollKind => ({ name, measure: 'pips', good });

const thrown = (dice: readonly (number | null | undefined)[]): number[] =>
  dice.filter((die) => typeof die === 'number');

export const unscored = (side: Side, faces: Faces, ...dice: (number | null | undefined)[]): Roll => ({
  side,
  faces,
  dice: thrown(dice),
});

/** Dice of which every pip counts. One that was not called for is left out. */
export function pips(side: Side, kind: RollKind, faces: Faces, ...called: (number | null | undefined)[]): Roll {
  const dice = thrown(called);
  const unit = spreadOfDie(faces);
  const [expected, variance] = [(dice.length * (faces + 1)) / 2, dice.length * unit ** 2];
  return { side, faces, dice, score: { kind, got: sum(dice), expected, variance, unit } };
}

/** Dice that each either come off or do not. */
export function tries(
  side: Side,
  kind: RollKind,
  faces: Faces,
  dice: readonly number[],
  comesOff: (die: number) => boolean,
): Roll {
  let ways = 0;
  for (let face = 1; face <= faces; face++) ways += Number(comesOff(face));
  const chance = ways / faces;
  const [expected, variance] = [dice.length * chance, dice.length * chance * (1 - chance)];
  return { side, faces, dice, score: { kind, got: dice.filter(comesOff).length, expected, variance, unit: 0.5 } };
}

export const commonRolls = (event: CommonEvent | { type: string }): Roll[] =>
  event.type === 'arrival-card' && 'dice' in event ? [unscored(event.side, 6, ...event.dice)] : [];
