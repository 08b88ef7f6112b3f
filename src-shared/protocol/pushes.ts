// What the main process tells the page unasked.
import { z } from 'zod';
import type { Setup } from '../scenario/scenario';
import type { BattleView, LogEntry } from './battle';
import { MENU_COMMANDS, type MenuCommand } from './bridge';
import type { WantedRoll } from './own-dice';
import type { Terms } from './requests';
import { SIDES, type Side } from './side';

/** A battle as whoever is at the screen may see it. */
export interface Update {
  type: 'update';
  battle: number;
  setup: Setup;
  terms: Terms;
  view: BattleView;
  /** The side for which he must now decide, and its system's options. */
  seat: Side | null;
  options: unknown;
  /** These replace the log from line `from` on. The last `news` of them have only just happened. */
  log: { from: number; entries: LogEntry[]; news: number };
  canUndo: boolean;
  canRedo: boolean;
  /** The other player must now take the table, behind the curtain. */
  handOver: Side | null;
  /** Sent as the curtain lifts: the first line he has not seen, and whether he has yet to read his briefing. */
  recap: { from: number; briefing: boolean } | null;
  /** Until it is thrown, no one is seated, and the view is as it was before the action. */
  roll?: WantedRoll;
}

/** A battle that opens behind the curtain. It tells nothing but who is wanted. */
export interface Curtain {
  type: 'curtain';
  battle: number;
  title: string;
  turn: number;
  name: string;
  livery: Side;
}

/** The computer could not make its move. The saved battle is as it was. */
export interface Fault {
  type: 'fault';
  battle: number;
  message: string;
}

export type BattlePush = Update | Curtain | Fault;
export type Push = BattlePush | { type: 'menu'; command: MenuCommand };

const side = z.enum(SIDES);
const battle = z.int();
const object = z.looseObject({});

/** A view's own shape belongs to its system, so only the envelope is checked here. */
const pushSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('menu'), command: z.enum(MENU_COMMANDS) }),
  z.strictObject({ type: z.literal('fault'), battle, message: z.string() }),
  z.strictObject({
    type: z.literal('curtain'),
    battle,
    title: z.string(),
    turn: z.int(),
    livery: side,
    name: z.string(),
  }),
  z.strictObject({
    type: z.literal('update'),
    battle,
    setup: object,
    terms: object,
    view: object,
    seat: side.nullable(),
    options: z.unknown(),
    log: z.strictObject({ from: z.int(), entries: z.array(object), news: z.int() }),
    canUndo: z.boolean(),
    canRedo: z.boolean(),
    handOver: side.nullable(),
    recap: z.strictObject({ from: z.int(), briefing: z.boolean() }).nullable(),
    roll: object.optional(),
  }),
]);

export function readPush(message: unknown): Push {
  pushSchema.parse(message);
  return message as Push;
}
