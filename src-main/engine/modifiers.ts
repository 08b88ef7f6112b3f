import { sum } from '@shared/lists';
import type { Modifier } from '@shared/protocol/battle';

export const totalOf = (modifiers: readonly Modifier[]): number => sum(modifiers.map(({ value }) => value));

/** The modifiers that apply, from a list written as `condition && modifier`. */
export const applying = (...modifiers: (Modifier | false | null)[]): Modifier[] =>
  modifiers.filter((modifier) => modifier !== false && modifier !== null);
