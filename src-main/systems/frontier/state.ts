import type { BattleState, Context as EngineContext } from '@main/engine/system';
import type { Point } from '@shared/geometry/point';
import type { Side } from '@shared/protocol/side';
import type { Action, Gesture } from '@shared/systems/frontier/actions';
import type { FrontierEvent } from '@shared/systems/frontier/events';
import type { Acquired } from '@shared/systems/frontier/individuals';
import type { Hand, MatchedSet } from '@shared/systems/frontier/reckonings';
import type { FrontierScenario } from '@shared/systems/frontier/scenario';
import type { Command, Unit } from '@shared/systems/frontier/units';
import type {
  Card,
  Fallen,
  FrontierOptions,
  FrontierPreview,
  FrontierView,
  LastSeen,
} from '@shared/systems/frontier/view';

export interface TurnFrame {
  kind: 'turn';
  /** The commands whose cards have not been drawn, in no order that matters. */
  deck: string[];
  of: number;
  /** F8.2: the IPs that officers have handed to individuals whose cards are to come. */
  handed?: Record<string, number>;
}

/** F2.2 */
export interface CardFrame extends Card {
  kind: 'card';
  step: 'choose-command' | 'rally' | 'take-over' | 'orders' | 'morale' | 'melee' | 'aftermath' | 'end';
  /** F6.1: each unit that has lost a figure since the last checks, and the enemy that caused it. */
  bloodied: Record<string, string>;
  /** F7.2: the melees won on this card, and where each loser stood. */
  won: { winner: string; loser: string; ground: Point }[];
  /** F7.3: the individuals who have had their chance to evade. */
  asked?: string[];
}

/** F5.7: a volley that `unit` has dealt among individuals. `sets` are those not yet settled, with their living holders. */
export interface DealFrame {
  kind: 'deal';
  side: Side;
  unit: string;
  hands: Hand[];
  sets: MatchedSet[];
}

/** F7.3 */
export interface EvadeFrame {
  kind: 'evade';
  side: Side;
  unit: string;
  from: string;
}

export type Frame =
  | { kind: 'deployment'; side: Side }
  | { kind: 'battle' }
  | TurnFrame
  | CardFrame
  | DealFrame
  | EvadeFrame
  | { kind: 'follow-up'; side: Side; unit: string; ground: Point };

export interface State extends BattleState {
  units: Unit[];
  commands: Command[];
  /** The sequence of play. The last frame is the one running. */
  stack: Frame[];
  /** F5.2: the units on the table that their enemy cannot see, and those he has seen at any time. */
  hidden: string[];
  seen: string[];
  lastSeen: LastSeen[];
  fallen: Fallen[];
  /** F8.7 */
  acquired?: Acquired[];
  /** T4.4: the plain cards gone from each side's pack. */
  plainDrawn: Record<Side, number>;
}

export interface Frontier {
  scenario: FrontierScenario;
  state: State;
  action: Action;
  event: FrontierEvent;
  view: FrontierView;
  options: FrontierOptions;
  gesture: Gesture;
  preview: FrontierPreview;
}

export type Context = EngineContext<Frontier>;

export const cardOf = (state: State): CardFrame | undefined => state.stack.find((frame) => frame.kind === 'card');

export const turnOf = (state: State): TurnFrame | undefined => state.stack.find((frame) => frame.kind === 'turn');

export { byId } from '@main/engine/by-id';
