import { z } from 'zod';
import { arrivalSchema, forcesSchema, scenarioSchema } from '../../scenario/scenario';
import { facingSchema, idSchema, MOST_FLOORS, nameSchema, pointSchema } from '../../scenario/terrain';
import { ARMY_UNIFORMS } from '../../scenario/uniforms';
import { PERIOD_EVENTS, RANKS } from './random-events';
import { GRADES, LEADERS, TROOP_TYPES, WEAPONS } from './tables';

const unitSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  type: z.enum(TROOP_TYPES),
  weapon: z.enum(WEAPONS).optional(),
  grade: z.enum(GRADES).default('trained'),
  leader: z.enum(LEADERS).default('average'),
  /** Whose army it is dressed for. Its type and weapon pick its figures. */
  uniform: z.enum(ARMY_UNIFORMS),
  /** The centre of its front edge; a point in a building garrisons it. Only troops that come by card go without. */
  at: pointSchema.optional(),
  facing: facingSchema,
  /** In a building: 0 is the ground floor. */
  floor: z
    .int()
    .min(0)
    .max(MOST_FLOORS - 1)
    .optional(),
  limbered: z.boolean().optional(),
  /** W5.2: for a heavy weapon, in place of the usual four. */
  shots: z.int().min(0).max(99).optional(),
  arrives: arrivalSchema.optional(),
});

export const willToFightScenarioSchema = scenarioSchema.extend({
  system: z.literal('will-to-fight'),
  switches: z
    .strictObject({
      /** W2.2 */
      randomEvents: z.boolean().default(true),
      /** W1.4: the computer's units start face up. */
      openDeployment: z.boolean().default(false),
      /** W1.4: a human player's units start as markers too. */
      markersForPlayers: z.boolean().default(false),
      /** W3.2: a side may send troops off the table as it sets up. */
      flankMarches: z.boolean().default(true),
    })
    .prefault({})
    .describe('House rules.'),
  /** W2.3: the cards that are swapped to suit the period. */
  events: z.partialRecord(z.enum(RANKS), z.enum(PERIOD_EVENTS)).default({}),
  forces: forcesSchema(unitSchema.meta({ id: 'will-to-fight-unit' }), 'Units.'),
});

export type WillToFightScenario = z.infer<typeof willToFightScenarioSchema>;
export type UnitEntry = z.infer<typeof unitSchema>;
