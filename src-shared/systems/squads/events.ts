import type { Point } from '../../geometry/point';
import type { CommonEvent } from '../../protocol/battle';
import type { Side } from '../../protocol/side';
import type { Duel, Melee, Shot, Test, Track } from './reckonings';
import type { Effect } from './tables';
import type { Command, Fate, Squad } from './units';

/** An event's `squad`, `target` and `command` are copies as it left them, so showing it needs no rules. `names` are of the men who fell, where the scenario has them. */
export type SquadsEvent =
  | CommonEvent
  /** S1.3 */
  | { type: 'rated'; squad: Squad; d100: number }
  | { type: 'deployed'; side: Side }
  | { type: 'arrived'; squad: Squad }
  /** S2.1: a side's half of the turn begins. */
  | { type: 'bound'; side: Side }
  /** `named` are the squads on the table that may act: on a 7 or 8, any one of them. */
  | { type: 'card'; command: Command; card: number; named: string[] }
  /** S2.2, S2.3: after a 7 or 8. `gained` is what the limit left of its RP, and `returned` went back into the deck. */
  | { type: 'new-pile'; command: Command; gained: number; returned: number[] }
  /** S4.3: a d100 for each of one squad's casualty figures. */
  | { type: 'settled'; squad: Squad; dice: number[]; lost: number; names: string[] }
  | { type: 'heartened'; squad: Squad; ml: number; reserve: number }
  /** S3.1: if it arrives, a `moved` or a `fired` follows. */
  | { type: 'reaction'; squad: Squad; command: Command; order: 'move' | 'fire'; d100: number; arrived: boolean }
  | { type: 'moved'; squad: Squad; track: Track; charging: string | null }
  | {
      type: 'fired';
      squad: Squad;
      target: Squad;
      at: Point;
      range: number;
      shot: Shot;
      dice: number[];
      hits: number;
      effect: Effect;
      names: string[];
    }
  | { type: 'tested'; squad: Squad; test: Test; d100: number; passed: boolean }
  | {
      type: 'melee';
      squad: Squad;
      target: Squad;
      at: Point;
      melee: Melee;
      duels: Duel[];
      loser: 'attacker' | 'defender' | null;
      names: string[];
    }
  | { type: 'fell-back'; squad: Squad; points: Point[]; inches: number }
  | { type: 'removed'; squad: Squad; fate: Fate };

export type EventOf<Type extends SquadsEvent['type']> = Extract<SquadsEvent, { type: Type }>;
