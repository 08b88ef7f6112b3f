import type { Pose } from '../../geometry/point';
import type { Gap } from '../../geometry/polygon';
import type { BattleView, Preview, Refusal } from '../../protocol/battle';
import type { Side } from '../../protocol/side';
import type { Action } from './actions';
import type { Hindrance } from './events';
import type { Cell, Form, Order, Orders, Sheet } from './orders';
import type { ChargeOdds, Volley } from './reckonings';
import type { Company, Melee, Officer, Regiment } from './units';

/**
 * C2.2. The sides write their `orders` one after the other, the computer first. Before a later impulse each may
 * `adjust`. Two human players instead `watch` together, under one's name and with neither's orders in view.
 */
export type DecisionKind = 'deploy' | 'orders' | 'adjust' | 'watch';

/** A real choice, for which a turn that is playing through stops. None depends on a secret. */
export interface Prompt {
  side: Side;
  kind: 'pursuit' | 'reserve' | 'in-range';
  /** The pursuer, the reserves, or the companies that the enemy has come near. */
  companies: string[];
  /** For `in-range`: the range column that he has come into. */
  inches?: number;
}

export interface ColorsView extends BattleView {
  /** The next to be played, from 1. */
  impulse: number;
  /** The viewer's own, and the enemy's once they are on the table. */
  regiments: Regiment[];
  companies: Company[];
  officers: Officer[];
  melees: Melee[];
  /** The sides whose sheets for this decision are in. */
  sealed: Side[];
  prompts: Prompt[];
  /** The viewer's own. Null for the enemy's, and for both while two players watch. */
  orders: Record<Side, Orders | null>;
  /** Last turn's. */
  lastSheets: Record<Side, Sheet | null>;
  /** C7.2: the sides whose formed troops moved in the last impulse. */
  marched: Side[];
}

/** A company's part in one impulse, if the enemy stood still. */
export interface Leg {
  cell: Cell;
  /** It follows its battalion's order. */
  follows: boolean;
  /** From where the impulse finds it. */
  poses: Pose[];
  /** As the impulse leaves it. */
  ghost: Company;
  stopped: Hindrance | null;
  /** C3.1: it may not fire in this impulse. */
  silent?: boolean;
  /** C4.1: the cell asks for more than an impulse allows. */
  short?: boolean;
}

export interface Fault {
  /** A row of the sheet or an officer, or null for the sheet as a whole. */
  to: string | null;
  /** From 1. */
  impulse: number | null;
  refusal: Refusal;
}

export interface Forecast {
  /** By company, for the impulses that are left. */
  legs: Record<string, Leg[]>;
  /** By battalion id: the companies that take its orders when they have none of their own, from the right. */
  battalions: Record<string, string[]>;
  /** What each company would fire from where it ends the turn, at the enemy where he now stands. */
  volleys: Volley[];
  charges: ChargeOdds[];
  /** C1.4: those that would be left at the end of the turn. */
  gaps: Gap[];
  /** Legal, but worth knowing: "Company A will roll for stragglers (double quick)." */
  notes: { text: string; rule: string }[];
}

export interface ColorsPreview extends Preview<Action> {
  /** The sheet with the edit made, legal or not. `refusal` is the first of its `faults`. */
  sheet: Sheet | null;
  faults: Fault[];
  forecast: Forecast | null;
  /** While deploying: the companies as they would stand. */
  placed: Company[];
}

/** For each thing that a company might be told, why it cannot, or null if it can. */
export interface CompanyOptions {
  /** Any order at all, at this decision. */
  orders: Refusal | null;
  /** As things stand now; a Form earlier in its row may change that. */
  given: Record<Order['type'], Refusal | null>;
  /** The Forms that its arm has. */
  forms: { to: Form; refusal: Refusal | null }[];
  reserve: Refusal | null;
  pause: Refusal | null;
  halt: Refusal | null;
  /** Whom it could fire at from where it stands, and charge: the nearest first. */
  volleys: Volley[];
  charges: string[];
}

export interface ColorsOptions {
  /** A sheet with no new orders, and the standing ones as they are. Null unless he is to write or adjust. */
  blank: Sheet | null;
  /** His companies on the table. */
  companies: Record<string, CompanyOptions>;
  /** C1.4: those that this turn's orders must tackle. */
  gaps: Gap[];
  /** Why he may not end his deployment yet. */
  end: Refusal | null;
}
