// C1: regiments, companies and their officers.
import { levelOf, type Rank } from '../../campaign/ranks';
import type { Point, Pose } from '../../geometry/point';
import type { Polygon } from '../../geometry/polygon';
import { least } from '../../lists';
import type { Side } from '../../protocol/side';
import type { Arrival } from '../../scenario/scenario';
import type { Arm, Grade, SmallArm, UNIFORMS } from './tables';

export type Hand = 'left' | 'right';

/** An officer or NCO. */
export interface Leader {
  name: string;
  rank: Rank;
  skill: number;
  status: 'present' | 'hit' | 'captured';
}

/** C1.2, C1.6: one of the field and staff. His id is his regiment's, a colon, and his place in its `staff`. */
export interface Officer extends Leader {
  id: string;
  side: Side;
  regiment: string;
  mounted: boolean;
  at: Point;
  facing: number;
  /** The company that he touches. */
  with: string | null;
}

export interface Regiment {
  id: string;
  side: Side;
  name: string;
  uniform: (typeof UNIFORMS)[number];
  /** C1.5 */
  split: boolean;
  /** C1.1: the color company, if it has one. */
  colorCompany: string | null;
  colorsTaken: boolean;
  /** C10.4: an officer's id; or, once the field officers are gone, that of the company whose commander has taken over. */
  commander: string | null;
  /** While it has yet to come onto the table. */
  arrives: Arrival | null;
}

/**
 * C3.4: `route` is one company in column, or a limbered gun. In a battalion column of `companies` or `divisions`
 * each company has the shape of a line.
 */
export type Formation = 'line' | 'extended' | 'skirmish' | 'route' | 'companies' | 'divisions';

/** `fled` is forced off the table (T1.6), and `left` is by an exit (T4.2). */
export type Fate = 'routed' | 'surrendered' | 'destroyed' | 'fled' | 'left' | 'lost-on-the-road';

export interface Company extends Pose {
  id: string;
  side: Side;
  regiment: string;
  letter: string;
  /** "Company A". */
  name: string;
  /** C1.5 */
  wing: Hand;
  arm: Arm;
  grade: Grade;
  weapon: SmallArm;
  independent: boolean;
  status: 'on-table' | 'to-arrive' | Fate;

  /** In the ranks now, and as the battle opened. */
  men: number;
  startingMen: number;
  /** The men who are gone, by their places in its scenario entry's `names`. */
  hit: number[];
  straggled: number[];
  /** In the order of its scenario entry. */
  leaders: Leader[];
  /** C10.4: a place in `leaders`. He may have fallen, until the end of that impulse. */
  commander: number | null;

  formation: Formation;
  mounted: boolean;
  /** C7.1: the inches between a skirmish line's stands, and its reserve. */
  interval: number;
  support: { stands: number; behind: number } | null;
  /** C8.3: `at` is then the building's centre. */
  indoors: { id: string; outline: Polygon } | null;
  /** C8.1. C7.5: skirmishers who have re-formed are `next-turn`. */
  reserve: boolean | 'next-turn';
  /** C8.2: the post that it has reached. */
  post: Point | null;
  canister: number;
  /** C1.1: where its gun stands, if the crew has run from it. */
  abandoned: Pose | null;

  /** C5.3, C5.1: the impulse, counted from the start of the battle, in which it last fired. */
  lastFired: number | null;
  /** C6.5: the impulses that are left. `freshDisorder` does not count this one. */
  disorder: number;
  freshDisorder: boolean;
  /** C3.1: the last turns in which it did these. */
  doubleQuicked: number | null;
  charged: number | null;
  /** C1.4: it has failed morale, and is not yet back in the line. */
  gaveWay: boolean;
  /** C9.1: the turns running in which it has moved in woods, the last of them, and how it has lost its way in this one. */
  woods: { turns: number; last: number };
  astray: { badly: boolean; hand: Hand } | null;
  /** C10.3: it may pursue that enemy in the next impulse. */
  quarry: string | null;
}

/** C10: two companies in contact. `chargers` are those that charged home, and `rounds` have been fought. */
export interface Melee {
  between: [string, string];
  chargers: string[];
  rounds: number;
}

export const isOnField = ({ status }: Company): boolean => status === 'on-table';

export const isInColumn = ({ formation }: Pick<Company, 'formation'>): boolean =>
  formation === 'route' || formation === 'companies' || formation === 'divisions';

export const isSkirmishing = ({ formation }: Pick<Company, 'formation'>): boolean => formation === 'skirmish';

export const hasGun = ({ arm, abandoned }: Company): boolean => arm === 'gun' && !abandoned;

export const leadersOf = ({ leaders }: Company): Leader[] => leaders.filter(({ status }) => status === 'present');

export const figuresOf = (company: Company): number => company.men + leadersOf(company).length;

export const startingFiguresOf = ({ startingMen, leaders }: Company): number => startingMen + leaders.length;

export function commanderOf({ leaders, commander }: Company): Leader | null {
  const leader = commander === null ? undefined : leaders[commander];
  return leader?.status === 'present' ? leader : null;
}

/** C10.4: the highest in rank, and of two alike the first listed. */
export const seniorOf = <T extends Leader>(leaders: readonly T[]): T | undefined =>
  least(
    leaders.filter(({ status }) => status === 'present'),
    (leader) => -levelOf(leader),
  );

/** C1.6, C10.4: its commander's, or that of an officer who touches it, if better. */
export const skillAt = (company: Company, officers: readonly Officer[]): number =>
  Math.max(
    commanderOf(company)?.skill ?? 0,
    ...officers
      .filter((officer) => officer.with === company.id && officer.status === 'present')
      .map(({ skill }) => skill),
  );

/** C1.5: the id that a company's battalion has on the order sheet. */
export const battalionOf = ({ regiment, wing }: Company, split: boolean): string =>
  split ? `${regiment}:${wing}` : regiment;
