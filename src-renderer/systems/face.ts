// What the screens need from a rule system. Methods are given that system's own views and events.
import type { ComponentType, ReactNode } from 'react';
import type { Point } from '@shared/geometry/point';
import type { BattleView, LogEntry, Losses, Typed } from '@shared/protocol/battle';
import type { Side } from '@shared/protocol/side';
import type { Setup } from '@shared/scenario/scenario';
import type { Session } from '../screens/battle/session';
import type { Cue, Scene } from '../table/scene';
import type { Rolled } from '../ui/Die';
import type { Sum } from '../ui/Sums';
import type { Chronicler } from './chronicler';
import type { Roll } from './rolls';

/** An event in words. */
export interface LogLine {
  /** In bold, before the text. */
  subject?: string;
  text: string;
  detail?: string;
  /** A heading for the lines that follow it. */
  heading?: boolean;
  /** A remark in passing, set small. */
  quiet?: boolean;
  /** There is nothing to say, and the log leaves it out. */
  silent?: boolean;
  /** A group with a caption is a set of matched dice. */
  dice?: { rolled: Rolled[]; caption?: string }[];
  /** Its dice only begin the next player’s move, so the last need not stay to read them. */
  routine?: boolean;
  /** What the dice came to, at the end of their row. */
  upshot?: string;
  sums?: Sum[];
  /** What happened at once: lines of their own, shown when it is opened. */
  parts?: LogLine[];
  rule?: string;
  /** The stands it concerns, and where they were. */
  find?: { id: string; at: Point }[];
}

export interface TimedCue {
  cue: Cue;
  /** At normal speed. */
  milliseconds: number;
}

/** How an event is shown: `before`, then the cues together, then `after` and the callouts. */
export interface Staging<View = BattleView> {
  before: View;
  focus: Point[];
  cues: TimedCue[];
  after: View;
  callouts: TimedCue[];
  /** A moment to take it in. */
  pause: number;
}

export interface ReturnLine {
  name: string;
  leader: string | null;
  began: number;
  remaining: number;
  state: string;
}

/** T4.3: what a system counts as loss. */
export interface LossWords {
  /** What a unit has, as the head of a column. */
  strength: string;
  /** So much of it: "3 figures". */
  amount: (count: number) => string;
  /** How a side stands: "lost 3 of 40 figures". */
  standing: (losses: Losses) => string;
  /** When a side withdraws, to follow its name. `losses` is null while its force is not known. */
  breaking: (share: number, losses: Losses | null) => string;
  /** The heads of a return's columns: what a unit began with, and what it lost. */
  columns: readonly [began: string, lost: string];
  /** K2.1: the same in a campaign, where a man who falls may yet live. */
  campaignColumns?: readonly [began: string, lost: string];
}

export interface SideboardProps {
  setup: Setup;
  view: BattleView;
  log: readonly LogEntry[];
}

/** Fields that only this system's scenarios have, each a choice. An undefined value leaves the field out. */
export interface Variants {
  title: string;
  rule: string;
  detail: string;
  fields: { field: string; label: string; choices: { value: unknown; label: string }[] }[];
}

/** What the home screen shows of a system. */
export interface Cover {
  id: string;
  name: string;
  /** What it is for, in a line. */
  about: string;
  /** The game in a few lines, for someone who has never read the rules. */
  primer: readonly { title: string; text: string; rule: string }[];
}

export interface Face<View extends BattleView = BattleView, Event extends Typed = Typed> extends Cover {
  /** Markdown. */
  rulebook: string;
  switches: Record<string, { label: string; detail: string } | undefined>;
  variants?: Variants;
  keys: readonly [what: string, how: string][];
  /** The panels and tools of a battle in play. */
  Play: ComponentType<{ session: Session }>;
  losses: LossWords;
  /** How near a side is to breaking, for the top bar, in place of the thin bar under its score. */
  Standing?: ComponentType<{ setup: Setup; view: BattleView; side: Side }>;
  /** What a side has left, for the top bar, beside its score: "320 men". */
  strengthOf?(view: View, side: Side): string | null;
  /** What lies beside the table in a replay. In a battle it is for `Play` to show. */
  Sideboard?: ComponentType<SideboardProps>;
  /** An event that is held over the table for a moment. */
  noticeOf?(event: Event, setup: Setup): ReactNode;
  /** The table with no tool in hand. `log` is what has led to the view, for a system that finds its fallen there. */
  sceneOf(setup: Setup, view: View, log?: readonly LogEntry[]): Scene;
  /** The card, impulse or bound in progress, for the top bar. */
  momentOf(view: View): { label: string; name: string; detail: string } | null;
  /** What is awaited of the side `name`, for the top bar, if it is not to set up or to move. */
  statusOf?(view: View, name: string): string | undefined;
  /** What the prompt says while events play, where the sides do not take turns. */
  playing?: string;
  describe(event: Event, setup: Setup, view: View, turn?: number): LogLine;
  /** `final` is the view that the action led to. */
  stage(event: Event, view: View, final: View): Staging<View>;
  /** Each die in a log, once, for the luck panel. `view` is the one that the log led to. */
  rollsIn(log: readonly LogEntry<Event>[], view: View): Roll[];
  /** For a battle's report and a printed map. It is loaded when one is made. */
  chronicler(): Promise<Chronicler<View, Event>>;
  /** A side's units, for the order of battle and the result. */
  returnOf(view: View, side: Side): ReturnLine[];
}
