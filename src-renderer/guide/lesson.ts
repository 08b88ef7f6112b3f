// What a rule system writes to be taught. A lesson keeps no state: all that it says follows from the battle as it stands.
import type { Point } from '@shared/geometry/point';
import type { BattleView, LogEntry, Preview, Typed } from '@shared/protocol/battle';
import type { Setup } from '@shared/scenario/scenario';
import type { Rolled } from '../ui/Die';

/** A rule system's own types. */
export interface Subject {
  view: BattleView;
  options: unknown;
  event: Typed;
  gesture: Typed;
  preview: Preview;
  /** Orders that are written, and not yet given. */
  draft: unknown;
}

/** What the pupil can see. */
export interface Moment<S extends Subject = Subject> {
  setup: Setup;
  view: S['view'];
  options: S['options'];
  log: readonly LogEntry<S['event']>[];
  selected: readonly string[];
  draft?: S['draft'];
}

/** What the coach points at. */
export type Mark =
  /** A stand on the table. With `by`, it is to be dragged so many inches east and south. */
  | { stand: string; by?: Point }
  | { at: Point }
  /** A button, by its name. */
  | { control: string }
  /** Any other part of the screen, by a CSS selector. */
  | { part: string };

export interface Step {
  say: string;
  mark: Mark;
}

export interface Advice<S extends Subject = Subject> {
  title: string;
  why: string;
  rule: string;
  /** What the steps come to. The rules are asked about it first, and advice that they refuse is not given. */
  gesture: S['gesture'];
  /** Nor is it if its preview does not pass this. */
  worthwhile?(preview: S['preview']): boolean;
  /** What must be done first, such as selecting the unit. */
  first?: Step | false;
  /** By the tool in hand: `idle`, and then each that the order takes up. */
  steps: { idle: Step } & Record<string, Step | undefined>;
}

/** Dice to be shown on the card: by the time that the pupil is asked again, the log may have left them far behind. */
export interface Throw {
  /** The words that lead up to them. The note's text runs straight on from them. */
  lead: string;
  faces: Rolled['faces'];
  dice: readonly number[];
  /** The faces that told, which are picked out. */
  telling?: readonly number[];
}

/** An explanation, given once. */
export interface Note {
  thrown?: Throw;
  text: string;
  mark?: Mark;
}

/** When a topic came up, by its line in the log, and what is to be said of it if the advice did not say it all. */
export interface Meeting {
  line: number;
  note?: Note;
}

export interface Topic<S extends Subject = Subject> {
  name: string;
  rule: string;
  met(moment: Moment<S>): Meeting | undefined;
}

export interface Lesson<S extends Subject = Subject> {
  opening: Note;
  topics: Topic<S>[];
  /** What he might do now, the best first. The last must always be allowed. */
  advise(moment: Moment<S>): Advice<S>[];
  /** The game in a sentence or two, for the end. */
  moral: string;
}

type EventOf<S extends Subject, Type> = Extract<S['event'], { type: Type }>;

/** `on(type, explain)` is a topic's `met`: the first such event for which `explain` gives a note, or true. */
export const watching =
  <S extends Subject>() =>
  <Type extends S['event']['type']>(
    type: Type,
    explain: (event: EventOf<S, Type>, moment: Moment<S>, turn: number) => Note | boolean | undefined,
  ) =>
  (moment: Moment<S>): Meeting | undefined => {
    for (const { event, line, turn } of moment.log) {
      const said = event.type === type && explain(event as EventOf<S, Type>, moment, turn);
      if (said) return said === true ? { line } : { line, note: said };
    }
    return undefined;
  };
