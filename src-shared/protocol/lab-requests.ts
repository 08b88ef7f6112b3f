// What the page may ask of the balance lab. Nothing here is saved.
import { z } from 'zod';
import type { Setup } from '../scenario/scenario';
import { asking } from './asking';
import type { BattleView, LogEntry, Verdict } from './battle';
import { computerSchema, type Temperament } from './players';
import { choicesSchema } from './quick-battle';
import type { Side } from './side';
import { builtInSchema, draftSchema, fileSchema } from './sources';

export const MOST_LAB_GAMES = 5000;

const source = z.discriminatedUnion('kind', [
  builtInSchema,
  fileSchema,
  draftSchema,
  choicesSchema.extend({ kind: z.literal('generated') }),
  /** A scenario that need not have been saved. It is checked as a file would be. */
  z.strictObject({ kind: z.literal('object'), scenario: z.unknown() }),
]);

const trialSchema = z.strictObject({
  source,
  switches: z.record(z.string().min(1).max(60), z.boolean()),
  players: z.strictObject({ a: computerSchema, b: computerSchema }),
  games: z.int().min(1).max(MOST_LAB_GAMES),
  seed: z.int().min(0),
});

const run = z.int().min(1);
const game = z.int().min(1);

export const LAB_REQUESTS = [
  asking('lab.setup', { source }),
  /** Takes the place of any earlier run. */
  asking('lab.start', { trial: trialSchema }),
  /** `from` is how many of its games the page already has. */
  asking('lab.news', { run, from: z.int().min(0) }),
  /** Stops the workers, and keeps the finished games. */
  asking('lab.cancel', { run }),
  /** Stops the workers, and forgets the run. */
  asking('lab.close', {}),
  asking('lab.watch', { run, game }),
  asking('lab.view', { run, game, step: z.int().min(0) }),
] as const;

export type LabSource = z.infer<typeof source>;
export type Trial = z.infer<typeof trialSchema>;

/** So many lost at a place on the table. */
export type Fall = [x: number, y: number, count: number];

export interface LabGame {
  /** From 1, as in `muster simulate`. */
  game: number;
  /** Null if it did not end. */
  verdict: Verdict | null;
  turns: number;
  /** The share of each side's strength that was lost. */
  losses: Record<Side, number>;
  stall: string | null;
  temperaments: Record<Side, Temperament>;
  falls: Record<Side, Fall[]>;
  /** A hash of its events. */
  digest: string;
}

export interface LabNews {
  status: 'running' | 'finished' | 'cancelled' | 'failed';
  /** Why it failed. */
  fault: string | null;
  /** In the order in which they ended. */
  games: LabGame[];
  seconds: number;
  /** Null until there is a game to judge by. */
  secondsLeft: number | null;
}

/** A game to watch, with everything shown. */
export interface Reel {
  log: LogEntry[];
  /** How long the log is after each step. Step 0 is the table as the battle opens. */
  lines: number[];
}

export interface LabReplies {
  'lab.setup': Setup;
  /** The run. */
  'lab.start': number;
  'lab.news': LabNews;
  'lab.watch': Reel;
  'lab.view': BattleView;
}
