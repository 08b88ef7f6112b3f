// K1.1: how a rule system's forces are organised. It is plain data, and all that the campaign code and its screens know of a system.
import type { Flag } from '../scenario/uniforms';
import type { Day } from './days';
import type { Rank } from './ranks';
import type { Ratings } from './roll';

/** A place in a unit, or on a command's staff. */
export interface Post {
  id: string;
  title: string;
  count: number;
  /** How many may march in it, where that is more than it is raised with. */
  most?: number;
  /** The ranks that hold it. A man promoted to it, or raised for it, gets the first. */
  ranks: [Rank, ...Rank[]];
  /** A leader's post must be filled for the unit to march. Anyone may stand in the ranks. */
  leader: boolean;
  /** C10.4: no one acts in it, and the unit marches though it is empty. */
  optional?: boolean;
  /** No one is promoted to it in a command of fewer units. */
  fromUnits?: number;
}

export interface Rating {
  id: string;
  label: string;
  /** The worst first, where they have an order. */
  choices: { value: Ratings[string]; label: string }[];
  usual: Ratings[string];
  /** `grade` is the rating that K2.3 raises and lowers. An import looks for columns of each. */
  role?: 'grade' | 'weapon' | 'independent';
}

export interface UnitKind {
  id: string;
  name: string;
  /** The highest first. */
  posts: Post[];
  ratings: Rating[];
  /** The kind of command that it must belong to, if any. */
  command: string | null;
}

export interface CommandKind {
  id: string;
  name: string;
  posts: Post[];
  mostUnits: number;
  /** A force's first is called what the force is. */
  namedForForce?: boolean;
}

export interface Template {
  id: string;
  name: string;
  detail: string;
  /** What a new force is called until the player says otherwise. */
  forceName: string;
  uniform: string;
  flag: Flag | null;
  date: Day;
  /** The kinds of unit that it has, the usual one first. */
  kinds: [string, ...string[]];
  /** Where its units' usual ratings differ from their kind's. */
  ratings?: Ratings;
  /** The template of its usual enemy. */
  enemy: string;
}

export interface Establishment {
  system: string;
  /** False where the roll holds only units and their leaders. */
  countsMen: boolean;
  units: UnitKind[];
  commands: CommandKind[];
  uniforms: { id: string; name: string }[];
  flags: { id: Flag; name: string }[];
  templates: [Template, ...Template[]];
  /** How many units a new force has. */
  sizes: { least: number; usual: number; most: number };
}

function kindIn<Kind extends { id: string }>(kinds: readonly Kind[], id: string): Kind {
  const kind = kinds.find((tried) => tried.id === id);
  if (!kind) throw new Error(`These rules have no kind of unit or command called "${id}".`);
  return kind;
}

export const unitKindOf = ({ units }: Establishment, { kind }: { kind: string }): UnitKind => kindIn(units, kind);

export const commandKindOf = ({ commands }: Establishment, { kind }: { kind: string }): CommandKind =>
  kindIn(commands, kind);

export const templateOf = ({ templates }: Establishment, { template }: { template: string }): Template =>
  templates.find(({ id }) => id === template) ?? templates[0];

export const fullSizeOf = ({ posts }: UnitKind): number => posts.reduce((size, { count }) => size + count, 0);

export const mostIn = ({ count, most = count }: Post): number => most;

export const mostSizeOf = ({ posts }: UnitKind): number => posts.reduce((size, post) => size + mostIn(post), 0);

/** A unit's full size, which grows with its men where it may march over strength. */
export const sizeWith = (kind: UnitKind, men: number): number =>
  Math.min(mostSizeOf(kind), Math.max(fullSizeOf(kind), men));

/** Whether a command of so many units is due a holder for a post. */
export const isDue = ({ fromUnits = 0 }: Post, units: number): boolean => units >= fromUnits;

export const gradeOf = ({ ratings }: UnitKind): Rating | undefined => ratings.find(({ role }) => role === 'grade');

export const labelOf = ({ choices }: Rating, value: Ratings[string] | undefined): string =>
  choices.find((choice) => choice.value === value)?.label ?? String(value ?? '');
