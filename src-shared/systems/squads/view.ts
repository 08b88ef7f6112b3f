import type { Pose } from '../../geometry/point';
import type { BattleView, Preview, Refusal } from '../../protocol/battle';
import type { Side } from '../../protocol/side';
import type { Action } from './actions';
import type { MeleeForecast, ShotForecast, Track } from './reckonings';
import type { Command, Squad } from './units';

/** `reserve` is S2.2's handing out of ML. Neither it nor `react` is asked unless something can be done. */
export type DecisionKind = 'deploy' | 'orders' | 'reserve' | 'react';

/** What a squad has done on this card. */
export interface Deeds {
  /** The inches of its move that are left. */
  left: number;
  fired: boolean;
}

export interface Card {
  command: string;
  number: number;
  /** By squad, for those that may act. On a 7 or 8, the first that does is left alone here. */
  deeds: Record<string, Deeds>;
}

/** S2.1: one side's half of a turn. */
export interface Bound {
  side: Side;
  /** The commands that have yet to draw. */
  toDraw: string[];
  card: Card | null;
  /** S3.1: null until the other side's phase, and then the orders that each of its squads has been sent. */
  reactions: Record<string, number> | null;
}

export interface SquadsView extends BattleView {
  /** The viewer's own, and the enemy's once they are on the table. */
  squads: Squad[];
  commands: Command[];
  /** S1.2 */
  reserve: Record<Side, number>;
  bound: Bound | null;
  fallen: (Pose & { squad: string })[];
}

export interface SquadsPreview extends Preview<Action> {
  /** As it would end up, and whether it would be in cover there from its nearest enemy. Also for setting up. */
  move: { squad: Squad; track: Track; inCover: boolean } | null;
  /** The fire that is ordered; or, after a move, the best that it could then give. */
  shot: ShotForecast | null;
  melee: MeleeForecast | null;
}

/** For each thing a squad might do, why it cannot, or null if it can. */
export interface SquadOptions {
  move: Refusal | null;
  fire: Refusal | null;
  charge: Refusal | null;
  exit: Refusal | null;
  /** The inches that it may move. */
  reach: number;
  /** The best first. */
  targets: ShotForecast[];
  charges: MeleeForecast[];
  /** S5.1: its chance of passing a test, as it stands. */
  steadiness: number;
}

export interface SquadsOptions {
  /** His squads on the table. Empty when the decision is not his. */
  squads: Record<string, SquadOptions>;
  /** At a `reserve` decision: a sensible handing out, to start from. It may be empty. */
  suggested: { squad: string; ml: number }[];
}
