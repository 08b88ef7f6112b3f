// The automatic backups: where they lie, what they are called, and which are kept.
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

export interface Shelved {
  file: string;
  /** ISO 8601. */
  madeAt: string;
}

const LATEST_KEPT = 5;
const DAYS_KEPT = 5;

const STAMPED = /^(.+)-(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d)Z\.sqlite$/;

/** Windows allows no colon in a name. */
export const stampOf = (time: Date): string => `${time.toISOString().slice(0, 19).replaceAll(':', '-')}Z`;

export const shelfOf = (database: string): string => join(dirname(database), 'backups');

export const backupName = (database: string, time: Date): string =>
  join(shelfOf(database), `${basename(database, '.sqlite')}-${stampOf(time)}.sqlite`);

/** The latest comes first. Any other file in the folder is the player's own. */
export function backupsOf(database: string): Shelved[] {
  const shelf = shelfOf(database);
  return (existsSync(shelf) ? readdirSync(shelf) : [])
    .sort()
    .reverse()
    .flatMap((name) => {
      const [, of, day = '', ...time] = STAMPED.exec(name) ?? [];
      if (of !== basename(database, '.sqlite')) return [];
      return { file: join(shelf, name), madeAt: `${day}T${time.join(':')}Z` };
    });
}

/** All but the latest few, and the last of each of a few earlier days: one long evening must not displace last week. */
export function surplusOf(backups: readonly Shelved[]): Shelved[] {
  const dayOf = (index: number): string | undefined => backups[index]?.madeAt.slice(0, 10);
  const daily = backups.filter((_, index) => index >= LATEST_KEPT && dayOf(index) !== dayOf(index - 1));
  const kept = daily.slice(0, DAYS_KEPT);
  return backups.slice(LATEST_KEPT).filter((backup) => !kept.includes(backup));
}
