// What the page may ask about the saved games themselves. These are answered even when the database cannot be opened.

export type MishapKind = 'damaged' | 'newer' | 'full' | 'read-only' | 'busy' | 'unopened';

export interface Mishap {
  kind: MishapKind;
  /** The cause and the cure, naming the file. */
  message: string;
  /** When the latest sound backup was made, in ISO 8601. It is looked for only if the database is damaged. */
  backup: string | null;
  /** The database is open, and what is sound in it can still be used. */
  canWait: boolean;
}

/** Why the page has been loaded again. */
export type Notice =
  | { kind: 'crashed' }
  /** `backup` is null after a fresh start, and `setAside` if the database was missing. */
  | { kind: 'recovered'; backup: string | null; setAside: string | null };

export interface Condition {
  mishap: Mishap | null;
  /** It is given only once. */
  notice: Notice | null;
}

/** Each is sent as `{ type }`, and answered with the `Condition`. */
export const RECOVERY_REQUESTS = [
  'recovery.get',
  'recovery.retry',
  'recovery.restore',
  'recovery.afresh',
  'recovery.quit',
] as const;

export type RecoveryRequest = (typeof RECOVERY_REQUESTS)[number];

/** Pushed when damage is found, and when another program has written to the database. */
export interface Alarm {
  type: 'alarm';
  about: 'mishap' | 'outside-change';
}
