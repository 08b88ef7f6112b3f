// C3: orders, and the sheet that they are written on.
import { z } from 'zod';
import type { Point, Pose } from '../../geometry/point';
import { degrees, point } from '../action-fields';
import { IMPULSES } from './tables';
import type { Formation } from './units';

export const id = z.string().min(1).max(80);
export const hand = z.enum(['left', 'right']);

/** Left out, it goes as far as the impulse allows. */
const inches = z.number().min(0).max(100).optional();

export const FORMS = [
  'line',
  'extended',
  'skirmish',
  'column',
  'divisions',
  'mounted',
  'dismounted',
  'limbered',
  'unlimbered',
] as const;
export type Form = (typeof FORMS)[number];

const order = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape });

/** C3.1. `veer` is the angle off straight ahead, positive to the right. */
export const orderSchema = z.discriminatedUnion('type', [
  order('forward', { inches, veer: degrees.optional() }),
  order('halt', {}),
  /** 45°, if left out. */
  order('oblique', { hand, inches, degrees: degrees.optional() }),
  order('double-quick', { inches, veer: degrees.optional() }),
  order('backward', { inches }),
  /** It ends facing more to that hand. A wheel `back` pivots on the other end, and so refuses that flank. */
  order('wheel', { hand, degrees: z.number().min(0).max(180).optional(), back: z.boolean().optional() }),
  /** In a battalion's charge, a company that has another enemy before it takes that one. */
  order('charge', { target: id }),
  order('form', {
    to: z.enum(FORMS),
    /** A battalion that passes between line and column may do so to a flank. */
    hand: hand.optional(),
    /** C7.1: for skirmishers, the inches between stands, and the stands kept as their reserve. */
    interval: z.number().min(0).max(100).optional(),
    support: z.int().min(0).max(100).optional(),
  }),
  order('flank', { hand, inches }),
  order('about-face', {}),
]);

export type Order = z.infer<typeof orderSchema>;
export type OrderOf<Type extends Order['type']> = Extract<Order, { type: Type }>;

export const MOST_IN_AN_IMPULSE = 4;

/** What is to be done in one impulse, in sequence. A charge or a Form has its impulse to itself. */
const cellSchema = z.array(orderSchema).min(1).max(MOST_IN_AN_IMPULSE);
export type Cell = Order[];

/** A cell for each impulse. An empty one follows the battalion's, or else halts. A charge runs on to the turn's end. */
const rowSchema = z.array(cellSchema.nullable()).max(IMPULSES);
export type Row = (Cell | null)[];

/** C5.1. With nothing set, it fires at the nearest enemy at any range. */
const fireSchema = z.strictObject({
  hold: z.boolean().optional(),
  /** It holds its fire beyond this range. */
  opensAt: z.number().min(1).max(100).optional(),
  /** While it cannot fire at this one, it takes the nearest. */
  target: id.optional(),
  /** The range within which a gun loads canister. */
  canisterAt: z.number().min(0).max(100).optional(),
});
export type FireOrder = z.infer<typeof fireSchema>;

/** C1.6: an officer who has none keeps his post behind the line. */
const errandSchema = z.union([z.strictObject({ company: id }), z.strictObject({ at: point })]);
export type Errand = z.infer<typeof errandSchema>;

const ids = z.array(id).max(300);

/** The same sheet serves for a turn's orders, and for what C2.2 lets a player adjust before an impulse. */
export const sheetSchema = z.strictObject({
  /**
   * By company or battalion. Orders to a reserve release it (C8.1). Between impulses only a reserve, skirmishers who
   * react (C7.2) or a garrison that has been sent for (C8.2) may have a row, and its past cells are ignored.
   */
  rows: z.record(id, rowSchema),
  /** By company. These stand until they are changed, as do `staff` and `split`. */
  fire: z.record(id, fireSchema),
  staff: z.record(id, errandSchema),
  /** C1.5: the regiments that act as two battalions. */
  split: ids,
  /** C8.1: the companies that become reserves. */
  reserves: ids,
  /** C8.2: the point on a building, crossing, work or boundary that becomes a company's post once it gets there. */
  posts: z.record(id, point),
  /** C8.1, C8.2: where a reserve or a garrison is to go, without orders. */
  moves: z.record(id, z.strictObject({ at: point, facing: degrees })),
  /** C7.1: how far behind its line a skirmish reserve is to stand. */
  supports: z.record(id, z.union([z.number().min(0).max(100), z.literal('join')])),
  /** C3.3: the companies that put off their orders by an impulse. */
  pause: ids,
  /** C3.3: those that put them off for the rest of the turn. */
  halt: ids.optional(),
  /** C10.3 */
  pursue: ids,
});
export type Sheet = z.infer<typeof sheetSchema>;

/** A cell as a company holds it. Those with the same `battalion` and `written` impulse move as one. */
export interface Step {
  cell: Cell;
  battalion: string | null;
  written: number;
}

/** What a side's companies are under orders to do. No enemy is shown it. */
export interface Orders {
  /** For the impulses that are left, the next first. */
  queues: Record<string, Step[]>;
  fire: Record<string, FireOrder>;
  staff: Record<string, Errand>;
  moves: Record<string, Pose>;
  /** C8.2: posts not yet reached. */
  posts: Record<string, Point>;
  /** C7.1: the skirmish reserves that are to be kept, whenever there is room between the line and the main body. */
  supports: Record<string, { stands: number; behind: number }>;
  /** C3.1: the places that a battalion Form is marching its companies to. */
  forming: Record<string, { to: Formation; place: Pose }>;
  /** C3.3: the companies that have given an impulse to their orders this turn. */
  acted: string[];
  /** C10.3 */
  pursuing: string[];
}

export const HALT: Cell = [{ type: 'halt' }];

export const isHalt = (cell: Cell): boolean => cell.every(({ type }) => type === 'halt');

export const chargeIn = (cell: Cell | null | undefined): OrderOf<'charge'> | undefined =>
  cell?.find((given) => given.type === 'charge');
