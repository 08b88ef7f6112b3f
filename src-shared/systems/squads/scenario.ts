import { z } from 'zod';
import { arrivalSchema, forcesSchema, scenarioSchema } from '../../scenario/scenario';
import { facingSchema, idSchema, nameSchema, pointSchema } from '../../scenario/terrain';
import { UNIFORMS } from '../../scenario/uniforms';
import { RATINGS, SQUADS_IN_A_COMMAND, TROOPS } from './tables';

const squadSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  troops: z.enum(TROOPS),
  uniform: z.enum(UNIFORMS),
  /** S1.3: left out, it is rolled; but British squads are excellent. */
  rating: z.enum(RATINGS).optional(),
  /** Left out, it is at full strength. */
  men: z.int().min(1).max(5).optional(),
  /** K1.3: a name for each man. With it, the log names those who fall. */
  roll: z.array(nameSchema).max(5).optional(),
  /** Its centre; a point in a building garrisons it. Only troops that come by card go without. */
  at: pointSchema.optional(),
  /** The way its figures look. No rule depends on it. */
  facing: facingSchema,
});

const commandSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  /** They are numbered 1 to 3, in this order. */
  squads: z.array(squadSchema).min(1).max(SQUADS_IN_A_COMMAND),
  arrives: arrivalSchema.optional(),
});

export const squadsScenarioSchema = scenarioSchema.extend({
  system: z.literal('squads'),
  switches: z
    .strictObject({
      /** S2.2: a 7 or 8 gives 1 RP. */
      oneRp: z.boolean().default(false),
      /** S4.1: hit dice are d6s. */
      d6s: z.boolean().default(false),
      /** S5.1: a Native squad counts its missing men from four. */
      nativesFromFour: z.boolean().default(false),
    })
    .prefault({})
    .describe('House rules.'),
  /** S1.1 gives a side one to three commands. A larger battle is a house expansion. */
  forces: forcesSchema(commandSchema.meta({ id: 'squads-command' }), 'Commands, each of one to three squads.'),
});

export type SquadsScenario = z.infer<typeof squadsScenarioSchema>;
export type CommandEntry = z.infer<typeof commandSchema>;
export type SquadEntry = z.infer<typeof squadSchema>;
