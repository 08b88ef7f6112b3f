// A player may roll real dice, and type in what they show.
import { z } from 'zod';
import { asking } from './asking';
import type { LogEntry } from './battle';
import type { Side } from './side';

const battle = z.int().min(1);

export const OWN_DICE_REQUESTS = [
  asking('battle.own-dice', { battle, on: z.boolean() }),
  /** `roll` is that of the `WantedRoll`. The game rolls `this` throw for him, or `all` that the action still needs. */
  asking('battle.throw', {
    battle,
    roll: z.string().max(40),
    dice: z.union([z.array(z.int()).max(1000), z.enum(['this', 'all'])]),
  }),
] as const;

export type Thrown = z.infer<(typeof OWN_DICE_REQUESTS)[1]>['dice'];

/** The battle has stopped in the middle of an action, for a player's dice. */
export interface WantedRoll {
  /** Tells it from the throws before it, so that a double click is harmless. */
  id: string;
  side: Side;
  /** The id of the unit that it is for, if the viewer may know. */
  unit: string | null;
  purpose: string;
  faces: 6 | 10 | 100;
  count: number;
  /** What the viewer has seen of the action so far. */
  soFar: LogEntry[];
}
