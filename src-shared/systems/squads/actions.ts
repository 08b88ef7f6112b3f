import { z } from 'zod';
import { MOST_UNITS_A_SIDE } from '../../scenario/scenario';
import { point } from '../action-fields';

const id = z.string().min(1).max(60);

/** Every point is for a squad's centre. `move` and `fire` are also the reaction orders (S3.1). */
export const actionSchema = z.discriminatedUnion('type', [
  /** A point in a building garrisons it. */
  z.strictObject({ type: z.literal('deploy'), squad: id, at: point }),
  /** On a card a move may be made in parts, until the squad fires. A path that ends in a building enters it. */
  z.strictObject({ type: z.literal('move'), squad: id, path: z.array(point).min(1).max(30) }),
  /** S6.1: straight into contact, with what is left of its move. */
  z.strictObject({ type: z.literal('charge'), squad: id, target: id }),
  z.strictObject({ type: z.literal('fire'), squad: id, target: id }),
  /** T4.2 */
  z.strictObject({ type: z.literal('exit'), squad: id }),
  /** S2.2: reserve ML, by squad. It ends the decision. */
  z.strictObject({
    type: z.literal('hand-out'),
    gifts: z
      .array(z.strictObject({ squad: id, ml: z.int().min(1).max(100) }))
      .min(1)
      .max(MOST_UNITS_A_SIDE),
  }),
  /** Ends a deployment or a card, passes a reaction, or keeps the reserve. */
  z.strictObject({ type: z.literal('end') }),
]);

export const gestureSchema = z.discriminatedUnion('type', [
  /** Sets a squad down while deploying. In battle it goes as far as it may; a drag that ends on an enemy in reach is a charge. */
  z.strictObject({ type: z.literal('drag'), squad: id, waypoints: z.array(point).min(1).max(30) }),
  z.strictObject({ type: z.literal('action'), action: actionSchema }),
]);

export type Action = z.infer<typeof actionSchema>;
export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;
export type Gesture = z.infer<typeof gestureSchema>;
