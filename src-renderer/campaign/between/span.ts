import { counted } from '@shared/wording';

const YEAR = 365.25;
const MONTH = YEAR / 12;

/** A length of time, in the unit that one would say it in: "17 days", "9 months", "14 years". */
export function spanText(days: number): string {
  const months = Math.round(days / MONTH);
  if (months < 3) return counted(days, 'day');
  return months < 24 ? counted(months, 'month') : counted(Math.round(days / YEAR), 'year');
}
