import type { Pose } from '../../geometry/point';
import type { CommonEvent } from '../../protocol/battle';
import type { Side } from '../../protocol/side';
import type { Order, Sheet } from './orders';
import type { Blow, Casualty, Check, Hits, Volley } from './reckonings';
import type { Exertion } from './tables';
import type { Company, Fate, Hand, Leader, Officer, Regiment } from './units';

/** What an event left different in a company, so that showing it needs no rules. */
export type Change = Pick<Company, 'id'> & Partial<Company>;

/** Why a company moved less than it was told to. */
export type Hindrance = 'enemy' | 'friends' | 'river' | 'building' | 'edge' | 'no-room' | 'astray';

export interface Move {
  company: string;
  /** From where it stood. One pose alone is a change of formation on the spot. */
  poses: Pose[];
  /** Its first order. `free` is a reserve's or garrison's move, `falls-back` is C7.2, and `pushed` is C9.1. */
  by: Order['type'] | 'free' | 'falls-back' | 'pushed' | 'pursuit';
  stopped: Hindrance | null;
}

export interface Loss extends Hits {
  casualties: Casualty[];
}

/** What happens at once is told in one event. */
export type ColorsEvent =
  | CommonEvent
  | { type: 'deployed'; side: Side }
  | { type: 'sealed'; side: Side }
  /** C2.2: shown to all once the turn is over. */
  | { type: 'sheet'; side: Side; sheet: Sheet }
  | { type: 'arrived'; regiment: Regiment; companies: Company[]; officers: Officer[] }
  /** C2.1 */
  | { type: 'impulse'; impulse: number }
  /** C9.1. `side` is the d10 for odds or evens, rolled only by those that stray. */
  | { type: 'woods'; side: Side; rolls: { company: string; d10: number; side: number | null; hand: Hand | null }[] }
  /** C2.3. `officers` are those who moved. `reached` are the charges that have come within 1″. */
  | {
      type: 'movement';
      phase: 'pursuit' | 'movement' | 'closing';
      moves: Move[];
      changes: Change[];
      officers: Officer[];
      reached: { charger: string; target: string }[];
    }
  | { type: 'fire'; volleys: (Volley & Loss)[]; changes: Change[] }
  /** Checks that are made together. A `gave-way` or a `removed` follows for each failure. */
  | { type: 'morale'; checks: Check[] }
  /** C6.4. `d10` is a retirement's. */
  | {
      type: 'gave-way';
      company: string;
      result: 'retire' | 'retreat' | 'rout';
      d10: number | null;
      inches: number;
      poses: Pose[];
      change: Change;
    }
  | { type: 'removed'; company: string; fate: Fate; figures: number }
  /** C1.6 */
  | { type: 'colors-taken'; regiment: string }
  | { type: 'captured'; officer: Officer }
  /** C6.5. `impulses` is what the roll gave, which counts only if it is longer than what was left. */
  | {
      type: 'disordered';
      company: string;
      why: 'retreat' | 'charge' | 'missed';
      d10: number;
      impulses: number;
      change: Change;
    }
  /** C6.6 */
  | {
      type: 'stragglers';
      rolls: { company: string; why: Exertion; percent: number; d100: number | null; stragglers: number }[];
      changes: Change[];
    }
  /** C10.1: one round of every melee. */
  | { type: 'melee'; blows: (Blow & Loss)[]; changes: Change[] }
  /** C10.3 */
  | { type: 'pursuit-roll'; company: string; d10: number; needs: number; may: boolean }
  /** C10.4. `unit` is a company or a regiment, and `successor` is null when no one is left. */
  | { type: 'succession'; unit: string; successor: Pick<Leader, 'name' | 'rank' | 'skill'> | null }
  /** C7.1, C8, C1.1 */
  | {
      type: 'duty';
      company: string;
      duty: 'reserve' | 'released' | 'garrison' | 'support-joins' | 'gun-remanned';
      change: Change;
    };

export type EventOf<Type extends ColorsEvent['type']> = Extract<ColorsEvent, { type: Type }>;
