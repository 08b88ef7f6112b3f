// What every system's views, events and refusals have in common.
import type { Gap } from '../geometry/polygon';
import type { Temperament } from './players';
import type { Side, Viewer } from './side';

/** A choice that the battle is waiting for. An action carries its id, so a double click or a late reply is harmless. */
export interface Decision {
  id: number;
  side: Side;
  kind: string;
}

export interface Refusal {
  code: string;
  message: string;
  rule: string;
  /** The measurement at fault. */
  measure?: Gap;
}

export interface Modifier {
  rule: string;
  label: string;
  value: number;
}

export interface Verdict {
  winner: Side | null;
  /** T4.3. `field-left`: one side has no one left on the table or still to come, so the score decides. */
  by: 'break' | 'score' | 'field-left' | 'concession';
  score: Record<Side, number>;
}

/** T4.3: figures lost or fled, of those it started with, and how many will break it. */
export interface Losses {
  lost: number;
  of: number;
  breaksAt: number;
}

export interface BattleView {
  viewer: Viewer;
  /** 0 during deployment. */
  turn: number;
  pending: Decision[];
  /** As it would stand if the battle ended now. */
  score: Record<Side, number>;
  /** Who holds each area, by objective id. */
  held: Record<string, Side | null>;
  /** The viewer's progress with each scouting objective: the units that have seen the place, until one reports. */
  scouted: Record<string, string[] | 'reported'>;
  losses: Record<Side, Losses>;
  verdict: Verdict | null;
}

export type CommonEvent =
  | { type: 'turn'; turn: number }
  | { type: 'objective-taken'; side: Side; objective: string }
  | { type: 'place-sighted'; side: Side; objective: string }
  | { type: 'scored'; side: Side; objective: string; points: number }
  /** T4.4: the card, and the dice for the flank and the point on it. */
  | { type: 'arrival-card'; side: Side; card: 'picture' | 'joker' | 'plain'; dice: number[] }
  /** G2: a computer player's, told at the first shot or charge. */
  | { type: 'temperament'; side: Side; temperament: Temperament }
  /** G3: a computer player's new plan, which its enemy reads only after the battle. */
  | { type: 'plan'; side: Side; text: string }
  /** G3: why a computer player gave the order that follows. */
  | { type: 'reason'; side: Side; text: string }
  /** G4: the General's look-ahead failed, so doctrine gave the order that follows. */
  | { type: 'search-failed'; side: Side }
  | { type: 'verdict'; verdict: Verdict };

export interface Typed {
  type: string;
}

export interface Report<Event extends Typed = Typed> {
  turn: number;
  event: Event;
  seenBy: Viewer[];
}

/** A report as a viewer gets it. `line` counts only what he has been shown, so gaps give nothing away. */
export interface LogEntry<Event extends Typed = Typed> {
  line: number;
  turn: number;
  event: Event;
}

/** What a gesture would do. `action` is what to submit, unless it is refused. */
export interface Preview<Action extends Typed = Typed> {
  action: Action | null;
  refusal: Refusal | null;
  /** The action could show something hidden, so undo will not reach back past it. */
  final?: boolean;
}

/** G4: what the General would do in the player's place. The texts have no full stop. */
export interface Hint {
  decision: number;
  action: Typed;
  reason: string | null;
  /** What looking ahead showed, if he did. */
  foreseen: string | null;
  plan: string | null;
}
