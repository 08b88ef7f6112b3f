import { pickFrom, seededDice, streamOf, type Stream } from '@main/engine/dice';
import type { Point } from '@shared/geometry/point';
import { TEMPERAMENTS, type Computer, type Temperament } from '@shared/protocol/players';
import type { Side } from '@shared/protocol/side';

/** `wait` is to stay where it was posted, as in ambush. */
export type Duty = 'take' | 'guard' | 'exit' | 'scout' | 'report' | 'engage' | 'wait' | 'reserve';

export interface Task {
  duty: Duty;
  objective: string | null;
  /** A place to pass on the way, until it has been passed. */
  via: Point | null;
}

/** G3 */
export interface Plan {
  /** The state of affairs that it was made for. It lasts until that changes. */
  premise: string;
  tasks: Record<string, Task>;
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
  /** The units that have had all their orders in a turn. */
  ordered: { turn: number; units: string[] };
}

/** G2: the temperament is rolled in secret unless the player's id names one. */
export function newMind(seed: number | string, side: Side, player: Computer): Mind {
  const stream = streamOf(seed, 'mind', side);
  const rolled = pickFrom(seededDice(stream), TEMPERAMENTS);
  const temperament = TEMPERAMENTS.find((named) => player === `doctrine:${named}`) ?? rolled;
  return {
    stream,
    temperament,
    plan: null,
    searched: [],
    trails: {},
    lastMarched: {},
    ordered: { turn: 0, units: [] },
  };
}

const STEPS = 1000;

/** From 0 up to 1. */
export const whim = (mind: Mind): number => seededDice(mind.stream).draw(STEPS) / STEPS;
