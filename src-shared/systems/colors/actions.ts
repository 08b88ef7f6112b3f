import { z } from 'zod';
import { degrees, point } from '../action-fields';
import { hand, id, orderSchema, sheetSchema } from './orders';
import { IMPULSES } from './tables';

/** The turn plays on until there is a real choice to make. Otherwise it stops before every impulse. */
const through = z.boolean();

export const actionSchema = z.discriminatedUnion('type', [
  /**
   * Sets down a regiment, with all its companies that have no place of their own; or one company, which then has.
   * `at` is the centre of the front. A point in a building garrisons it.
   */
  z.strictObject({
    type: z.literal('deploy'),
    unit: id,
    at: point,
    facing: degrees,
    /** A gun in column is limbered. */
    formation: z.enum(['line', 'extended', 'skirmish', 'column', 'divisions']).optional(),
    /** C8.1, for a company. */
    reserve: z.boolean().optional(),
  }),
  /** Ends a deployment. */
  z.strictObject({ type: z.literal('end') }),
  /** C2.2: answers both `orders` and `adjust`. */
  z.strictObject({ type: z.literal('seal'), sheet: sheetSchema, through }),
  /** C2.2, in hot-seat: both players watch. A pursuit is no secret, so either's may be named here. */
  z.strictObject({ type: z.literal('carry-on'), through, pursue: z.array(id).max(300) }),
  /** C2.2, in hot-seat: each player in turn may adjust, behind the curtain. */
  z.strictObject({ type: z.literal('call-curtain') }),
]);

/** A change to a sheet that takes the rules to work out. `to` is a company or a battalion. */
const editSchema = z.discriminatedUnion('type', [
  /** Into the cell of `impulse`, from 1; with `onward`, into all that follow too. A battalion Form takes the cells it needs. */
  z.strictObject({
    type: z.literal('write'),
    to: id,
    impulse: z.int().min(1).max(IMPULSES),
    order: orderSchema,
    onward: z.boolean().optional(),
  }),
  /**
   * Writes the orders that bring the centre of its front along the waypoints, as far as the turn allows; with `hurry`,
   * at the double quick. Ending on an enemy charges him, and on a building makes that its post. A reserve or garrison
   * goes without orders if it may. With no `facing` it keeps its own, unless it is quicker to turn and march.
   */
  z.strictObject({
    type: z.literal('drag'),
    to: id,
    waypoints: z.array(point).min(1).max(10),
    facing: degrees.optional(),
    hurry: z.boolean().optional(),
  }),
  /** C8.2: posts a company, and writes the orders that take it there. */
  z.strictObject({ type: z.literal('post'), to: id, at: point }),
  /** Bends back so many companies at one end of a battalion's line. */
  z.strictObject({ type: z.literal('refuse'), to: id, hand, companies: z.int().min(1).max(5) }),
  /** Strikes out its orders. */
  z.strictObject({ type: z.literal('clear'), to: id }),
  /** C1.4: adds the closing orders. */
  z.strictObject({ type: z.literal('close-gaps') }),
  /** Last turn's orders, less any that may not be given again. */
  z.strictObject({ type: z.literal('repeat') }),
]);

export const gestureSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('edit'), sheet: sheetSchema, edit: editSchema }),
  /** For a `seal`, the preview is that of its sheet as it stands. */
  z.strictObject({ type: z.literal('action'), action: actionSchema }),
]);

export type Action = z.infer<typeof actionSchema>;
export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;
export type Edit = z.infer<typeof editSchema>;
export type EditOf<Type extends Edit['type']> = Extract<Edit, { type: Type }>;
export type Gesture = z.infer<typeof gestureSchema>;
