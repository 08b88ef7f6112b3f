import type { Point, Pose } from '../../geometry/point';
import type { Polygon } from '../../geometry/polygon';
import type { BattleView, Preview, Refusal } from '../../protocol/battle';
import type { Side } from '../../protocol/side';
import type { Arrival } from '../../scenario/scenario';
import type { Uniform } from '../../scenario/uniforms';
import type { Action, ActionOf } from './actions';
import type { Acquired, Quarry } from './individuals';
import type { Hand, MatchedSet, MeleeForecast, ShotForecast, Track, VolleyForecast } from './reckonings';
import type { Going, PlatoonFormation } from './tables';
import type { Allowance, Command, LeaderRole, Unit } from './units';

export type DecisionKind =
  'deploy' | 'choose-command' | 'take-over' | 'orders' | 'follow-up' | 'evade' | 'choose-victim';

export interface UnitProfile {
  name: string;
  leader: string | null;
  uniform: Uniform;
  /** K2.1: its men are named, and one who falls may yet live. */
  named?: true;
}

export interface CommandProfile {
  name: string;
  leaders: Partial<Record<LeaderRole, string>>;
  uniform: Uniform;
  /** Told only to its own side. */
  arrives: Arrival | null;
}

/** The names of all that the viewer has ever seen. An individual is in both lists, under the one id. */
export interface Roster {
  units: Record<string, UnitProfile>;
  commands: Record<string, CommandProfile>;
}

export interface Fallen extends Pose {
  unit: string;
}

/** F5.2 */
export interface LastSeen {
  unit: string;
  side: Side;
  footprint: Polygon;
  turn: number;
}

export interface Card {
  side: Side;
  /** Null until one is chosen, or when it is an enemy's and wholly hidden. */
  command: string | null;
  drawn: number;
  of: number;
  /** Told only to its own side. */
  allowances: Record<string, Allowance>;
  /** F7.1: [unit, enemy] for each that stood on the other's flank or rear when the card was drawn. */
  flanks: [string, string][];
}

export interface FrontierView extends BattleView {
  roster: Roster;
  /** The viewer's own units, wherever they are, and the enemy's that are in sight or out of the battle. */
  units: Unit[];
  commands: Command[];
  card: Card | null;
  /** The viewer's commands whose cards are still in the deck. */
  yetToAct: string[];
  /** F7.2: the winner that may step into the ground of the unit it beat. */
  followUp: { unit: string; ground: Point } | null;
  lastSeen: LastSeen[];
  fallen: Fallen[];
  /** Some enemy on the table is hidden from the viewer. */
  enemyHidden: boolean;
  /** F8.7: what the viewer's individuals have found. A side is not told that it has been found. */
  acquired?: Acquired[];
  /** F7.3: at the viewer's `evade` decision, his individual and the enemy unit that is upon him. */
  evasion?: { unit: string; from: string };
  /** F5.7: at the viewer's `choose-victim` decision, the set with its living holders, the firer, and the whole deal. */
  victims?: MatchedSet & { unit: string; hands: Hand[] };
}

export type Cover = 'none' | 'cover' | 'works';

export interface MoveForecast {
  /** As it would end up. */
  unit: Unit;
  track: Track;
  /** The IPs it would have left, if each stream cost 1. */
  left: number;
  /** F4.5: the chance of paying for the first stream on the way. */
  streamChance: number | null;
  /** The best cover it would have against anyone. */
  cover: Cover;
  /** That cover is a fence or wall, and serves only against fire from its far side. */
  behindLine: boolean;
  /** The volley it could then fire. */
  volley: VolleyForecast | null;
  melees: MeleeForecast[];
  /** An individual's best shot from there, if he would have one. */
  shot?: ShotForecast;
}

export interface FrontierPreview extends Preview<Action> {
  moves: MoveForecast[];
  volley: VolleyForecast | null;
  /** A drag asked for more than the rules allow, and the action goes as far as they do. */
  shortOf: Track['halt'];
  /** For a `shoot` action. */
  shot?: ShotForecast;
}

export interface ShotChoice {
  action: ActionOf<'shoot'>;
  forecast: ShotForecast;
}

/** Someone an individual can shoot at now. */
export interface ShotOption {
  target: string;
  leader: Quarry | null;
  quick: ShotChoice;
  /** Or why he cannot take careful aim. */
  aimed: ShotChoice | Refusal;
}

/** F8: for each thing an individual might do besides moving, why he cannot, or null if he can. */
export interface ManOptions {
  shoot: Refusal | null;
  /** The nearest enemy first, each unit followed by its leaders. A command figure is listed once. */
  shots: ShotOption[];
  load: Refusal | null;
  /** The IPs that `load` would spend. */
  loadIps: number;
  look: Refusal | null;
  handOver: Refusal | null;
  /** Those he may hand IPs to, the nearest first, and the most he can give. */
  handTo: string[];
  handIps: number;
}

/** F7.3, F7.4 */
export interface EvasionOptions {
  /** The hit for evading would be his sixth. */
  fatal: boolean;
  /** The chance that he would run off the table or be trapped, and so be lost. */
  lost: number;
  /** The fight if he stands. The enemy unit is its `unit` and `attacker`. */
  stand: MeleeForecast;
  /** The chance that standing kills him. */
  killedStanding: number;
}

/** For each thing a unit might do, why it cannot, or null if it can. */
export interface UnitOptions {
  move: Refusal | null;
  turn: Refusal | null;
  aboutFace: Refusal | null;
  form: Record<PlatoonFormation, Refusal | null>;
  fire: Refusal | null;
  charge: Refusal | null;
  /** F5.1: whom it may fire at, the nearest first, with the IPs it may spend, the most last, and the dice for that. */
  targets: { id: string; ips: number[]; dice: number }[];
  /** Whom it can reach, the nearest first. */
  charges: string[];
  going: Going;
  wheelCost: number;
  /** It has something worth doing. */
  ready: boolean;
  /** F9.1: only for a troop of horse. It is for the step `dismount` if the troop is mounted, and otherwise `mount`. */
  mount?: Refusal | null;
  /** Only for an individual. He shoots by these, so his `fire` is always refused and his `targets` are none. */
  man?: ManOptions;
}

/** What the viewer can do, and what he knows of his units' footing. */
export interface FrontierOptions {
  units: Record<string, UnitOptions>;
  /** F5.2: his units that no enemy he knows of can see. */
  hidden: string[];
  takeOvers: { unit: string; leader: LeaderRole }[];
  /** At an `evade` decision. */
  evasion?: EvasionOptions;
}
