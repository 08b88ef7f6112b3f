// How the return and the entry form word things.
import type { Conduct, Fate, ForceReturn, Result } from '@shared/campaign/returns';

export const RESULT_NAMES: Record<Result, string> = { won: 'Victory', drawn: 'Drawn', lost: 'Defeat' };

/** "Victory, 7 lost" */
export const outcomeText = ({ result, lost }: Pick<ForceReturn, 'result' | 'lost'>, countsMen: boolean): string =>
  RESULT_NAMES[result] + (countsMen ? `, ${lost} lost` : '');

export const OPPOSITE: Record<Result, Result> = { won: 'lost', drawn: 'drawn', lost: 'won' };

/** In the order of the paper sheet. */
export const DEEDS: [deed: keyof Conduct, label: string][] = [
  ['fled', 'Fled'],
  ['surrendered', 'Surrendered'],
  ['tookObjective', 'Objective'],
  ['brokeEnemy', 'Broke enemy'],
];

/** The fates that have a date of return. */
export const mends = (fate: Fate | undefined): boolean => fate === 'lightly-wounded' || fate === 'severely-wounded';

export const isFatal = (fate: Fate): boolean => fate === 'killed' || fate === 'died-of-wounds';

export const isWound = (fate: Fate): boolean => mends(fate) || fate === 'discharged';

/** A copy with that entry, or without it. */
export function withEntry<Value>(
  record: Record<string, Value>,
  key: string,
  value: Value | undefined,
): Record<string, Value> {
  if (value !== undefined) return { ...record, [key]: value };
  return Object.fromEntries(Object.entries(record).filter(([other]) => other !== key));
}
