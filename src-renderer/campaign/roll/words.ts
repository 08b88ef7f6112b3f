// How the roll writes ranks, statuses and numbers.
import { shortDayText } from '@shared/campaign/days';
import { RANK_TABLE, RANKS, type Rank } from '@shared/campaign/ranks';
import { MOST_SKILL, STATUSES, type Man, type Status } from '@shared/campaign/roll';
import { sum, upTo } from '@shared/lists';
import { capitalised } from '@shared/wording';

const FIGURES = new Intl.NumberFormat('en');

export const figure = (count: number): string => FIGURES.format(count);

export const statusName = (status: Status): string => capitalised(status);

export const USUAL_STATUSES: readonly Status[] = ['present', 'wounded', 'missing', 'dead'];

/** It adds up to the whole roll: the rarer statuses share one more figure. */
export function tallyOf(counts: ReadonlyMap<Status | undefined, number>): { label: string; count: number }[] {
  const figureFor = (status: Status) => ({ label: statusName(status), count: counts.get(status) ?? 0 });
  const rare = STATUSES.filter((status) => counts.has(status) && !USUAL_STATUSES.includes(status)).map(figureFor);
  const others = rare.length > 1 ? [{ label: 'Other', count: sum(rare.map(({ count }) => count)) }] : rare;
  return [...USUAL_STATUSES.map(figureFor), ...others];
}

export const statusText = ({ status, returns }: Man): string =>
  `${statusName(status)}${returns ? `, back ${shortDayText(returns)}` : ''}`;

/** Short enough for the ledger's column. */
export const rankText = (rank: Rank): string =>
  RANK_TABLE[rank].name
    .replace('First', '1st')
    .replace('Second', '2nd')
    .replace('Lieutenant C', 'Lt. C')
    .replace('Lieutenant', 'Lieut.')
    .replace('Sergeant M', 'Sgt. M');

export const remarksOf = ({ remarks, extras }: Man): string =>
  [remarks, ...extras.map(([column, value]) => value && `${column}: ${value}`)].filter(Boolean).join('; ');

export const RANK_CHOICES = RANKS.map((value) => ({ value, label: RANK_TABLE[value].name }));
export const STATUS_CHOICES = STATUSES.map((value) => ({ value, label: statusName(value) }));
export const SKILL_CHOICES = [null, ...upTo(MOST_SKILL + 1)].map((value) => ({ value, label: `${value ?? 'None'}` }));

/** K2.3: a unit spends this much to rise a step. */
export const FULL_EXPERIENCE = 6;
export const EXPERIENCE_CHOICES = upTo(FULL_EXPERIENCE).map((value) => ({ value, label: `${value}` }));

/** For searching: "waz" finds Wąż, and either apostrophe finds O’Brien. */
export const folded = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('’', "'").toLowerCase();
