import type { Point, Pose } from '../../geometry/point';
import type { CommonEvent } from '../../protocol/battle';
import type { Side } from '../../protocol/side';
import type {
  FireOrder,
  Hand,
  MatchedSet,
  ShotForecast,
  Melee,
  MoraleCheck,
  MoraleOutcome,
  Track,
  Victim,
  VolleyResult,
} from './reckonings';
import type { Allowance, Fate, LeaderRole, Unit } from './units';

export type Compulsion = 'morale' | 'pushed-back' | 'homeward' | 'follow-up' | 'evade';

/** K1.3: where a unit's men are named, those who fell, in order. */
interface Named {
  names?: string[];
}

/** An event's `unit` and `target` are copies of the units as it left them, so showing it needs no rules. */
export type FrontierEvent =
  | CommonEvent
  | { type: 'ability'; unit: Unit; dice: number[]; bonus: number }
  | { type: 'deployed'; side: Side }
  | { type: 'arrived'; unit: Unit }
  /** `command` is null for an enemy command that is wholly hidden. */
  | { type: 'card'; side: Side; command: string | null; drawn: number; of: number }
  | { type: 'took-over'; unit: Unit; leader: LeaderRole }
  | { type: 'impulse'; command: string; units: ({ id: string } & Pick<Allowance, 'impulse' | 'limit'>)[] }
  | { type: 'moved'; unit: Unit; track: Track; streamRolls: number[] }
  /** F5.2: the part of a hidden unit's move that the enemy saw. */
  | { type: 'glimpsed'; unit: Unit; poses: Pose[]; vanished: boolean }
  | { type: 'compelled'; unit: Unit; why: Compulsion; poses: Pose[]; inches: number }
  | { type: 'revealed'; unit: Unit; by: 'firing' | 'contact' | 'objective' | 'sight' | 'scout' }
  | ({
      type: 'volley';
      unit: Unit;
      target: Unit;
      at: Point;
      order: FireOrder;
      /** F5.8: only those left to the unit, if a `dealt` came just before. */
      dice: number[];
      result: VolleyResult;
    } & Named)
  | ({
      type: 'morale';
      unit: Unit;
      cause: 'losses' | 'contact';
      check: MoraleCheck;
      outcome: MoraleOutcome;
      worn: Victim[];
    } & Named)
  | {
      type: 'melee';
      unit: Unit;
      target: Unit;
      at: Point;
      melee: Melee;
      dice: [attacker: number, defender: number];
      totals: [attacker: number, defender: number];
      /** Only units are listed. An individual's hits follow as `wounded`. */
      losses: ({ unit: string; usp: number; fallen: Victim[] } & Named)[];
    }
  /** F8.1: rolled before the battle, and told only to his own side. */
  | { type: 'bravery'; unit: Unit; die: number }
  /** F8.2: he is ready if `unit.man.toLoad` is 0. */
  | { type: 'loaded'; unit: Unit; ips: number }
  /** F8.2: told only to his own side. */
  | { type: 'handed-over'; unit: Unit; to: string; ips: number }
  /** F8.7: told only to his own side, and only of those he found. A `revealed` comes first for each that was hidden. */
  | { type: 'looked'; unit: Unit; found: { unit: Unit; die: number; needs: number }[] }
  /** F8.3–F8.6. At an individual, any hits follow as `wounded`, and `target` is as he was before them. */
  | ({
      type: 'shot';
      unit: Unit;
      target: Unit;
      shot: ShotForecast;
      /** The d10 to hit. Null at a unit. */
      die: number | null;
      /** The result dice as rolled: none for a miss, and two after a re-roll. */
      rolls: number[];
      /** The last of them with careful aim added, or 0 for a miss. */
      result: number;
      /** On a man or a leader. A result that kills outright counts as 6. */
      hits: number;
      uspLost: number;
      /** The leader killed, or those of a unit who fell with its USP. */
      fallen: Victim[];
    } & Named)
  /**
   * F5.7, F5.8: a volley's dice, dealt in order among individuals. With a unit as `target`, a `volley` follows with
   * the rest of the dice. What becomes of each man follows as `wounded`, perhaps after a choice of victim.
   */
  | {
      type: 'dealt';
      unit: Unit;
      target: Unit;
      at: Point;
      order: FireOrder;
      dice: number[];
      hands: Hand[];
      sets: MatchedSet[];
    }
  /**
   * F8.1: every hit on an individual, and every death, which `removed` then follows. `dice` is the face of a `set`;
   * or, for a `volley`, his worst unmatched die and any re-roll, after which `hits` may be 0.
   */
  | {
      type: 'wounded';
      unit: Unit;
      by: 'set' | 'volley' | 'shot' | 'evading' | 'melee';
      dice: number[];
      hits: number;
      killed: boolean;
    }
  /** F7.3: `compelled` and `wounded` follow. */
  | { type: 'evaded'; unit: Unit; from: string; die: number; inches: number }
  /** F9.2: `removed` follows. */
  | { type: 'gun-lost'; unit: Unit; why: 'melee' | 'ran' }
  | { type: 'disintegrated'; unit: Unit }
  | { type: 'removed'; unit: Unit; fate: Fate; onTheRoad: boolean };

export type EventOf<Type extends FrontierEvent['type']> = Extract<FrontierEvent, { type: Type }>;
