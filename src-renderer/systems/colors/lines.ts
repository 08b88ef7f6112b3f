// Pieces of Colors log lines.
import type { ColorsView } from '@shared/systems/colors/view';
import { agreeing } from '@shared/wording';
import { dice } from '../../play/lines';
import type { Rolled } from '../../ui/Die';
import type { LogLine } from '../face';
import { companyOf, fullNameOf, nameOf } from './names';

const LIST = new Intl.ListFormat('en-GB');
const MOST_LETTERS = 5;

export const listed = (words: readonly string[]): string => LIST.format(words);

/** A die that may not have been called for. */
export const thrown = (faces: Rolled['faces'], value: number | null): { rolled: Rolled[] } =>
  dice(faces, value === null ? [] : [value]);

export const findOf = (view: ColorsView, ids: readonly string[]): NonNullable<LogLine['find']> =>
  ids.flatMap((id) => {
    const company = companyOf(view, id);
    return company ? [{ id, at: company.at }] : [];
  });

/** What a company does. `phrase` begins with a verb in the singular. */
export function about(view: ColorsView, id: string, phrase: string): LogLine {
  const subject = fullNameOf(view, id);
  return { subject, text: agreeing(subject, phrase), find: findOf(view, [id]) };
}

export const byRegiment = <T>(
  view: ColorsView,
  items: readonly T[],
  companyIn: (item: T) => string,
): [string, T[]][] => [...Map.groupBy(items, (item) => companyOf(view, companyIn(item))?.regiment ?? '')];

/** Some of one regiment's companies: "114th Indiana (A, F, D)". */
export function partOf(view: ColorsView, regiment: string, ids: readonly string[]): string {
  const name = nameOf(view, regiment);
  const whole = view.companies.filter((company) => company.regiment === regiment);
  const letters = whole.filter(({ id }) => ids.includes(id)).map(({ letter }) => letter);
  if (letters.length === whole.length) return name;
  return `${name} (${letters.length > MOST_LETTERS ? `${letters.length} companies` : letters.join(', ')})`;
}
