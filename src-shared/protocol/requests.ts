// Everything the page may ask of the main process. Each request is validated on arrival.
import { z } from 'zod';
import type { Setup } from '../scenario/scenario';
import { asking } from './asking';
import type { BattleView, Hint, LogEntry, Preview, Refusal, Verdict } from './battle';
import { CAMPAIGN_REQUESTS, type CampaignReplies } from './campaign-requests';
import { EDITOR_REQUESTS, type EditorReplies } from './editor-requests';
import { FORCES_REQUESTS, type ForcesReplies } from './forces-requests';
import { LAB_REQUESTS, type LabReplies } from './lab-requests';
import { MARCH_REQUESTS, type MarchReplies } from './march-requests';
import { OWN_DICE_REQUESTS } from './own-dice';
import { PAPER_REQUESTS, type PaperReplies } from './paper-requests';
import { computerSchema, type Player } from './players';
import { choicesSchema, type Menu, type Offer, type Settled } from './quick-battle';
import { REPLAY_REQUESTS, type ReplayReplies } from './replay-requests';
import { ROSTER_REQUESTS, type RosterReplies } from './roster-requests';
import { settingsSchema } from './settings-schema';
import { SIDES, type Side } from './side';
import { builtInSchema, draftSchema, fileSchema } from './sources';
import { UMPIRE_REQUESTS, type UmpireReplies } from './umpire-requests';

export const LARGEST_SEED = 2 ** 31 - 1;

const name = z.string().min(1).max(60);
const seed = z.int().min(0).max(LARGEST_SEED);
const battle = z.int().min(1);
const player = z.union([z.literal('human'), computerSchema]);

const sourceSchema = z.discriminatedUnion('kind', [
  builtInSchema,
  fileSchema,
  draftSchema,
  choicesSchema.extend({ kind: z.literal('generated') }),
]);

const termsSchema = z.strictObject({
  players: z.strictObject({ a: player, b: player }),
  /** Hot-seat with nothing hidden, for playing both sides alone. */
  openTable: z.boolean(),
  /** The players roll real dice, and type them in. The computer rolls its own. */
  ownDice: z.boolean().optional(),
});

export const requestSchema = z.discriminatedUnion('type', [
  asking('settings.get', {}),
  asking('settings.set', { settings: settingsSchema }),
  asking('scenarios.list', {}),
  /** With no side, only what both may know. */
  asking('scenario.brief', { source: sourceSchema, side: z.enum(SIDES).nullable() }),
  /** For its printed map. */
  asking('map.gather', { source: sourceSchema }),
  asking('quick.menus', {}),
  asking('quick.offer', { choices: choicesSchema }),
  asking('quick.read', { code: z.string().max(1000) }),
  /** Puts the battle's code on the clipboard, which the page may not touch. */
  asking('quick.copy', { choices: choicesSchema }),
  asking('battles.list', {}),
  asking('battle.create', {
    source: sourceSchema,
    terms: termsSchema,
    switches: z.record(name, z.boolean()),
    seed: seed.nullable(),
  }),
  asking('battle.rematch', { battle, swapSides: z.boolean() }),
  /** A new battle, from where a finished one stood after so many actions. With no seed, the dice are new. */
  asking('battle.branch', { battle, step: z.int().min(0), terms: termsSchema, seed: seed.optional() }),
  asking('battle.delete', { battle }),
  /** A finished battle as it stood after so many actions, or at its end, with everything shown. */
  asking('battle.review', { battle, step: z.int().min(0).nullable() }),
  /** The same turn by turn, for its report. */
  asking('report.gather', { battle }),
  /** From now until it is closed, the battle is pushed to the page as it changes. */
  asking('battle.open', { battle }),
  asking('battle.close', { battle }),
  /** The battle's own system validates the action or gesture. */
  asking('battle.act', { battle, decision: z.int(), action: z.unknown() }),
  asking('battle.preview', { battle, gesture: z.unknown() }),
  asking('battle.hint', { battle }),
  asking('battle.undo', { battle }),
  asking('battle.redo', { battle }),
  asking('battle.concede', { battle }),
  asking('battle.lift-curtain', { battle }),
  /** After the computer has failed: ask it again, or have it pass this once. */
  asking('battle.resume', { battle, standFast: z.boolean() }),
  ...CAMPAIGN_REQUESTS,
  ...EDITOR_REQUESTS,
  ...FORCES_REQUESTS,
  ...LAB_REQUESTS,
  ...MARCH_REQUESTS,
  ...OWN_DICE_REQUESTS,
  ...PAPER_REQUESTS,
  ...REPLAY_REQUESTS,
  ...ROSTER_REQUESTS,
  ...UMPIRE_REQUESTS,
]);

export type Request = z.infer<typeof requestSchema>;
export type RequestOf<Type extends Request['type']> = Extract<Request, { type: Type }>;
export type Source = z.infer<typeof sourceSchema>;
export type Terms = z.infer<typeof termsSchema> & {
  /** Up to this step, in this turn, its history is that of the battle from which it was played on. */
  playedOn?: { step: number; turn: number };
};
export type Settings = z.infer<typeof settingsSchema>;

export interface SavedBattle {
  id: number;
  title: string;
  sides: Record<Side, string>;
  players: Record<Side, Player>;
  turn: number;
  turns: number;
  verdict: Verdict | null;
  /** ISO 8601. */
  savedAt: string;
  /** Each is there only if it holds. */
  openTable?: true;
  playedOn?: Terms['playedOn'];
}

export interface Briefing {
  setup: Setup;
  /** The table as the battle would open, if a side was named. */
  view: BattleView | null;
}

export interface Review {
  setup: Setup;
  terms: Terms;
  seed: number;
  step: number;
  steps: number;
  view: BattleView;
  log: LogEntry[];
}

interface BattleReplies {
  'settings.get': Settings;
  'scenarios.list': Setup[];
  'scenario.brief': Briefing;
  'quick.menus': Menu[];
  'quick.offer': Offer;
  'quick.read': Settled;
  'battles.list': SavedBattle[];
  'battle.create': number;
  'battle.rematch': number;
  'battle.branch': number;
  'battle.review': Review;
  'battle.act': Refusal | null;
  /** Null when it is not the viewer’s turn. */
  'battle.preview': Preview | null;
  'battle.hint': Hint | null;
}

type Answered = BattleReplies &
  CampaignReplies &
  EditorReplies &
  ForcesReplies &
  LabReplies &
  MarchReplies &
  PaperReplies &
  UmpireReplies &
  ReplayReplies &
  RosterReplies;

/** A request that is not listed has no answer worth having. */
export type Replies = { [Type in Request['type']]: Type extends keyof Answered ? Answered[Type] : unknown };

export type Handlers<Types extends Request['type'] = Request['type']> = {
  [Type in Types]: (request: RequestOf<Type>) => Replies[Type] | Promise<Replies[Type]>;
};

export type Reply<Value = unknown> = { ok: true; value: Value } | { ok: false; error: string };
