// K1: the muster roll. Every id is text, and is the same on every machine that the roll is taken to.
import type { Flag } from '../scenario/uniforms';
import type { Day } from './days';
import type { Rank } from './ranks';

/** K1.2 */
export const STATUSES = [
  'present',
  'wounded',
  'sick',
  'missing',
  'captured',
  'discharged',
  'transferred',
  'deserted',
  'dead',
] as const;
export type Status = (typeof STATUSES)[number];

export const MOST_SKILL = 5;
export const MOST_MEN = 100_000;

export interface Man {
  id: string;
  /** Given name first. */
  name: string;
  rank: Rank;
  skill: number | null;
  status: Status;
  /** When he came to have that status. */
  since: Day;
  /** When a wounded or sick man is due back, if that is known. */
  returns: Day | null;
  /** He is in a unit, or on a command's staff, or, with neither, of the field and staff. */
  unit: string | null;
  command: string | null;
  /** His place on the roll: the lower, the longer he has served. */
  seniority: number;
  /** The engagements that he marched to. */
  battles: string[];
  remarks: string;
  /** An imported roll's columns that we have no use for. They show among his remarks, and are written out again. */
  extras: [column: string, value: string][];
}

export type Ratings = Record<string, string | number | boolean>;

export interface Unit {
  id: string;
  name: string;
  /** One of its establishment's `units`. */
  kind: string;
  command: string | null;
  uniform: string;
  ratings: Ratings;
  /** K2.3 */
  experience: number;
  /** K2.3: the recruits that it has taken since it last fought. */
  recruits: number;
  honours: string[];
  /** It has been merged into another, and is kept for its history and its dead. */
  disbanded: boolean;
  position: number;
}

export interface Command {
  id: string;
  name: string;
  /** One of its establishment's `commands`. */
  kind: string;
  position: number;
}

export interface Force {
  id: string;
  name: string;
  system: string;
  /** What its new units and men are modelled on. */
  template: string;
  uniform: string;
  flag: Flag | null;
  /** Today, for this force. In a campaign it is the campaign's date. */
  date: Day;
  commands: Command[];
  units: Unit[];
  men: Man[];
}

export const isPresent = ({ status }: Pick<Man, 'status'>): boolean => status === 'present';

/** He is away, and expected back. */
export const isMending = ({ status }: Pick<Man, 'status'>): boolean => status === 'wounded' || status === 'sick';

export const isOnStrength = (man: Pick<Man, 'status'>): boolean => isPresent(man) || isMending(man);

/** K3.4: a line of a man's service record, a unit's history or the force's. */
export interface JournalEntry {
  date: Day;
  text: string;
  man: string | null;
  unit: string | null;
  /** A wound, a death or an honour. */
  grave: boolean;
}

/** The men present after each change to their number; for a system that counts no men, the units. */
export interface Strength {
  date: Day;
  present: number;
  /** The battle that brought it to this. */
  engagement: string | null;
}
