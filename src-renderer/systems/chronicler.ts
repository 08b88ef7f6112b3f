// What a battle's report and a printed map need from a rule system: its forces as written, and its events as happenings.
import type { Point } from '@shared/geometry/point';
import type { BattleView, Typed } from '@shared/protocol/battle';
import type { Side } from '@shared/protocol/side';
import type { Arrival, Scenario } from '@shared/scenario/scenario';

/** A unit, as a story tells of it. */
export interface Actor {
  id: string;
  name: string;
  side: Side;
  /** It is one man. */
  person?: boolean;
  /** Only this one of its companies or guns is meant. Its id is that of a stand. */
  part?: { id: string; name: string; of: number };
}

export type Arms = 'musketry' | 'fire' | 'arrows' | 'missiles' | 'shellfire' | 'canister';

/** Every system's ways off the table. */
export type Fate =
  | 'destroyed'
  | 'routed'
  | 'broken'
  | 'fled'
  | 'surrendered'
  | 'abandoned'
  | 'disabled'
  | 'broken-down'
  | 'lost-on-the-road'
  | 'left';

export interface Fallen {
  name: string;
  /** 0 for a man in the ranks. Among leaders, the higher is the senior. */
  seniority: number;
  /** He fell with the unit, but was not one of it. */
  staff?: boolean;
}

/** What befalls a unit is put down to the last fire or melee that it suffered. */
export type Happening = { who: Actor } & (
  | { kind: 'arrived'; at: Point }
  | { kind: 'moved'; path: readonly Point[] }
  | { kind: 'fired'; target: Actor; from: Point; to: Point; range: number; arms: Arms; ambush?: boolean }
  /** Its last move was the charge. */
  | { kind: 'charged'; target: Actor; result: 'contact' | 'fell-short' | 'balked' }
  | { kind: 'melee'; target: Actor; at: Point }
  /** `fallen` are those of the `men` who have names. */
  | { kind: 'hurt'; men: number; fallen: readonly Fallen[] }
  | { kind: 'wounded' | 'shaken' | 'rallied' | 'lost-colors' }
  | { kind: 'gave-way'; how: 'pushed' | 'fell-back' | 'ran'; path: readonly Point[] }
  /** Without `at`, it is where it was last heard of. */
  | { kind: 'lost'; fate: Fate; at?: Point }
);

export type HappeningOf<Kind extends Happening['kind']> = Extract<Happening, { kind: Kind }>;

/** A unit as its scenario gives it. */
export interface MusterLine {
  /** That of its stand. */
  id: string;
  command: string;
  name: string;
  leaders: string;
  troops: string;
  /** What is rolled for it as the battle opens, if anything. */
  toRoll?: string;
  strength: number;
  arrives?: Arrival;
  /** Where it comes on, if it arrives on a set turn. */
  entry?: Point;
}

export interface Chronicler<
  View extends BattleView = BattleView,
  Event extends Typed = Typed,
  Written extends Scenario = Scenario,
> {
  /** Whose rules these follow, as a sentence. */
  credit: string;
  /** The point of a unit that a position gives. */
  measuredTo: string;
  musterOf(scenario: Written, side: Side): MusterLine[];
  /** The view is the battle's last. The reader is given every event, in order. */
  readerOf(view: View, scenario: Written): { read(event: Event): Happening[] }['read'];
}

export const pathOf = (poses: readonly { at: Point }[]): Point[] => poses.map(({ at }) => at);

export const joined = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(', ');
