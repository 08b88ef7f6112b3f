import { z } from 'zod';
import { degrees, point } from '../action-fields';
import { QUARRIES } from './individuals';
import { PLATOON_FORMATIONS } from './tables';

const id = z.string().min(1).max(60);
const formation = z.enum(PLATOON_FORMATIONS);
const role = z.enum(['commander', 'sergeant']);

/** F4: one manoeuvre. Points are for the centre of the front edge. */
const stepSchema = z.discriminatedUnion('do', [
  /** Straight ahead; a column or war party may veer as it sets off, and an individual goes in any direction. */
  z.strictObject({ do: z.literal('march'), to: point }),
  /** In any direction without turning, at half rate. */
  z.strictObject({ do: z.literal('sidestep'), to: point }),
  /** A line, on a front corner. Positive is to the right. */
  z.strictObject({ do: z.literal('wheel'), degrees }),
  /** A column or war party, about its centre. */
  z.strictObject({ do: z.literal('face'), facing: degrees }),
  z.strictObject({ do: z.literal('about-face') }),
  z.strictObject({ do: z.literal('form'), formation }),
  z.strictObject({ do: z.literal('enter'), building: id }),
  z.strictObject({ do: z.literal('leave'), facing: degrees }),
  /** F9.1 */
  z.strictObject({ do: z.literal('mount') }),
  z.strictObject({ do: z.literal('dismount') }),
  /** Off the table, where the scenario offers an exit. */
  z.strictObject({ do: z.literal('exit') }),
]);

const orderSchema = z.strictObject({ unit: id, steps: z.array(stepSchema).min(1).max(200) });

export const actionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('deploy'), unit: id, at: point, facing: degrees, formation: formation.optional() }),
  z.strictObject({ type: z.literal('choose-command'), command: id }),
  z.strictObject({ type: z.literal('take-over'), unit: id, leader: role }),
  /** The orders are carried out one after the other. */
  z.strictObject({ type: z.literal('move'), orders: z.array(orderSchema).min(1).max(2) }),
  /** A unit's volley or a gun's shot. Individuals in the arc are dealt their dice whoever the target is (F5.7, F5.8). */
  z.strictObject({ type: z.literal('fire'), unit: id, target: id, ips: z.number().min(0).max(100) }),
  z.strictObject({ type: z.literal('place-leader'), leader: role, at: point }),
  z.strictObject({ type: z.literal('follow-up') }),
  /**
   * F8.3: an individual's shot. He first finishes loading, if he must. To snipe (F8.6), `leader` says at which of the
   * target unit's leaders, or of its command's.
   */
  z.strictObject({
    type: z.literal('shoot'),
    unit: id,
    target: id,
    leader: z.enum(QUARRIES).optional(),
    aimed: z.boolean(),
  }),
  /** F8.2: as many whole IPs as he has and needs. Any that he has left when his card ends go into loading unasked. */
  z.strictObject({ type: z.literal('load'), unit: id }),
  /** F8.7 */
  z.strictObject({ type: z.literal('look'), unit: id }),
  /** F8.2: an officer gives IPs to one of his party whose card is still to come. */
  z.strictObject({ type: z.literal('hand-over'), unit: id, to: id, ips: z.int().min(1).max(100) }),
  /** F7.3: the man in the view's `evasion` runs for it. With `end` he stands. */
  z.strictObject({ type: z.literal('evade') }),
  /** F5.7: one of the view's `victims.holders`. With `end` it is the nearest. */
  z.strictObject({ type: z.literal('choose-victim'), victim: id }),
  /** Ends a deployment or a card, or declines a take-over, a follow-up or an evasion. At a choice it takes the first. */
  z.strictObject({ type: z.literal('end') }),
]);

/** What a player does with the pointer or keys. The rules turn it into the nearest legal action. */
export const gestureSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('drag'),
    /** The waypoints are for the first unit; the other keeps station on it. */
    units: z.array(id).min(1).max(2),
    waypoints: z.array(point).min(1).max(30),
    keepFacing: z.boolean(),
    thenForm: formation.optional(),
  }),
  z.strictObject({ type: z.literal('turn'), unit: id, degrees }),
  z.strictObject({ type: z.literal('charge'), unit: id, target: id }),
  z.strictObject({ type: z.literal('action'), action: actionSchema }),
]);

export type Step = z.infer<typeof stepSchema>;
export type Order = z.infer<typeof orderSchema>;
export type Action = z.infer<typeof actionSchema>;
export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;
export type Gesture = z.infer<typeof gestureSchema>;
