import { z } from 'zod';
import { degrees, point } from '../action-fields';

const id = z.string().min(1).max(60);

const order = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), unit: id, ...shape });

/** Every point is for the middle of the unit's base. */
export const actionSchema = z.discriminatedUnion('type', [
  /** A point in a building garrisons it: on `floor`, or else the lowest that is free. */
  order('deploy', { at: point, facing: degrees, limbered: z.boolean().optional(), floor: z.int().min(0).optional() }),
  /** W3.2, while setting up. Null calls it back. */
  order('send', { by: z.enum(['flank', 'baseline']).nullable() }),
  /** W4.2: a declaration. Nothing is rolled until the charges are sent in. */
  order('charge', { target: id }),
  z.strictObject({ type: z.literal('send-in-charges') }),
  /** Along the path, and then to a facing. With no path it only turns. A move may be made in several parts. */
  order('move', { path: z.array(point).max(30), facing: degrees }),
  /** W4.4: over the obstacle that it touches. */
  order('cross', { heading: degrees }),
  order('enter', { building: id }),
  order('leave', { facing: degrees }),
  order('change-floor', { floor: z.int().min(0) }),
  order('limber', {}),
  order('unlimber', { facing: degrees }),
  /** W6.3 */
  order('fall-back', {}),
  /** T4.2 */
  order('exit', {}),
  order('rally', {}),
  /** The first shot ends the side's movement (W1.3). */
  order('shoot', { target: id }),
  /** Ends a deployment, or the side's orders. Charges that are still only declared go in first. */
  z.strictObject({ type: z.literal('end') }),
]);

/** What a player does with the pointer or keys. The rules turn it into the nearest legal action. */
export const gestureSchema = z.discriminatedUnion('type', [
  /**
   * Sets a unit down while deploying. In battle it moves as far as it may; or, if that is what the drag points at,
   * crosses the obstacle or enters the building that it touches, or leaves the one it holds.
   * With no `facing`, it ends facing the way it went.
   */
  z.strictObject({
    type: z.literal('drag'),
    unit: id,
    waypoints: z.array(point).min(1).max(30),
    facing: degrees.optional(),
  }),
  /** On the spot. Positive is to the right. */
  z.strictObject({ type: z.literal('turn'), unit: id, degrees }),
  z.strictObject({ type: z.literal('action'), action: actionSchema }),
]);

export type Action = z.infer<typeof actionSchema>;
export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;
export type UnitAction = Extract<Action, { unit: string }>;
export type Gesture = z.infer<typeof gestureSchema>;

/** The orders that count as moving (W2.1), a charge apart. */
export type Manoeuvre = ActionOf<
  'move' | 'cross' | 'enter' | 'leave' | 'change-floor' | 'limber' | 'unlimber' | 'fall-back' | 'exit'
>;
