import { pickFrom, seededDice, streamOf, type Stream } from '@main/engine/dice';
import type { Point } from '@shared/geometry/point';
import { TEMPERAMENTS, type Computer, type Temperament } from '@shared/protocol/players';
import type { Side } from '@shared/protocol/side';
import { entryOf } from '@shared/scenario/ids';
import { midSentence } from '@shared/wording';
import type { Stance } from './temperament';

/** `wait` is to stay where it was posted, as in ambush. */
export type Duty = 'take' | 'guard' | 'exit' | 'scout' | 'report' | 'engage' | 'wait' | 'reserve';

export interface Task {
  duty: Duty;
  objective: string | null;
  /** A place to pass on the way, until it has been passed. */
  via: Point | null;
  /** The wing that it goes by, or stands on. */
  hand?: Hand;
  role?: 'pin' | 'retake' | 'flank-guard' | 'ambush' | 'outpost' | 'rear' | 'fall-back';
  /** Where it is to stand, if not at its objective. */
  station?: Point;
  /** The turn in which it took up its station, or began to wait for its fellows. */
  since?: number;
}

export type Hand = 'left' | 'right';
export type Quarter = Hand | 'rear';

/** G3: the named plans. The last two are for a defender only. */
export type Scheme = 'centre' | Hand | 'both-wings' | 'ambush' | 'depth';

/** What a plan is made for. It lasts until one of these changes. */
export interface Affairs {
  held: Record<string, Side | null>;
  scouted: Record<string, 'unseen' | 'seen' | 'reported'>;
  forces: Record<string, { name: string; broken: boolean }>;
  /** Where the enemy has got round. */
  flank: Quarter | null;
  /** It will lose, or the enemy will get away, unless it acts. */
  wantsBattle: boolean;
  /** It will win unless it is beaten in a fight. */
  secure: boolean;
  /** The reserve has been sent in. */
  committed: boolean;
  late: boolean;
}

/** G3 */
export interface Plan {
  /** Why it was made. */
  premise: string;
  tasks: Record<string, Task>;

  // A version 1 plan has none of the rest, and is drawn up afresh.

  scheme?: Scheme;
  affairs?: Affairs;
  /** In words, with why it was made. */
  text?: string;
}

/** G3: why an order was given, in one line with no full stop. */
export interface Reason {
  /** "2nd Platoon makes for Sassafras Ridge by the left". It is read after the battle, or on an open table. */
  text: string;
  /** G4: what looking ahead showed. A hint always gives it, and the log only if it `overturned` his first course. */
  foreseen?: string;
  overturned?: boolean;
  /**
   * As much as gives nothing away: "2nd Platoon forms line: warriors within 25″". It must hold no task, destination or
   * temperament. `units` are all of its own that it names or depends on: the enemy reads it only if, once the order has
   * been carried out, he can see every one (`Doctrine.isKnown`).
   */
  harmless?: { text: string; units: string[] };
}

/** G2: how it has fought, for measuring one temperament against another. */
export interface Tally {
  /** The range of each unit's first shot, in inches. */
  opened: Record<string, number>;
  shots: number;
  charges: number;
}

/** Where only some units may act in a turn: those that have yet to, and what for, in the system's own words. */
export interface Agenda {
  /** The state of the turn that it was drawn up in. */
  madeFor: string;
  uses: { unit: string; use: string; haste?: number }[];
  /** The activations that it is keeping for later in the turn. */
  owed: number;
}

/** All that a computer player carries from one decision to the next. Plain JSON, saved with the battle. */
export interface Mind {
  /** Its own, so that its thinking never touches the battle's dice. */
  stream: Stream;
  temperament: Temperament;
  plan: Plan | null;
  /** Cover and last-seen markers that it has walked through and found empty. */
  searched: { at: Point; turn: number }[];
  /** The last few places that each unit has left. */
  trails: Record<string, Point[]>;
  /** The turn in which each unit last went anywhere. */
  lastMarched: Record<string, number>;
  /** The units that have had all their orders in a turn, why any in hand are standing still, and how often each scout has looked. */
  ordered: { turn: number; units: string[]; still?: string[]; looks?: Record<string, number> };

  // A version 1 mind has none of the rest.

  /** G4: see `preferred`. */
  novice?: boolean;
  tally?: Tally;
  agenda?: Agenda;
  /** How far off the enemy was at its last decision, to tell whether he is closing. */
  range?: number | null;
  /** G4: the General's way of fighting. */
  stance?: Stance;
  /** G4: what the General last looked ahead about, and when, in the system's own words. */
  pondered?: Record<string, number>;
  /** G4: it is playing a copy forward, so it may weigh fewer choices and give no reasons. */
  hurried?: boolean;
  /** For the order in hand. `decide` takes it out, so it is never saved. */
  reason?: Reason;
}

/** G2: the temperament is rolled in secret unless the player's id names one. */
export function newMind(seed: number | string, side: Side, player: Computer): Mind {
  const stream = streamOf(seed, 'mind', side);
  const rolled = pickFrom(seededDice(stream), TEMPERAMENTS);
  const temperament = TEMPERAMENTS.find((named) => player.endsWith(`:${named}`)) ?? rolled;
  return {
    stream,
    temperament,
    plan: null,
    searched: [],
    trails: {},
    lastMarched: {},
    ordered: { turn: 0, units: [] },
    novice: player.startsWith('novice'),
  };
}

/** G3: gives the reason for the action that `choose` is about to return. A later call replaces an earlier. */
export function explain(mind: Mind, reason: Reason): void {
  const { text, harmless } = reason;
  mind.reason = {
    ...reason,
    text: midSentence(text),
    ...(harmless && { harmless: { ...harmless, text: midSentence(harmless.text) } }),
  };
}

export const tallyOf = (mind: Mind): Tally => (mind.tally ??= { opened: {}, shots: 0, charges: 0 });

/** Call it once for each order to shoot. */
export function noteShot(mind: Mind, unit: string, inches: number): void {
  const tally = tallyOf(mind);
  tally.opened[unit] = entryOf(tally.opened, unit) ?? inches;
  tally.shots++;
}

/** Call it once for each order to charge. */
export function noteCharge(mind: Mind): void {
  tallyOf(mind).charges++;
}

const STEPS = 1000;

/** From 0 up to 1. */
export const whim = (mind: Mind): number => seededDice(mind.stream).draw(STEPS) / STEPS;
