// T4.1: what every scenario gives. A system extends it with its forces and switches.
import { z } from 'zod';
import { EDGES } from '../geometry/edges';
import { SIDES, type Side } from '../protocol/side';
import { idSchema, nameSchema, outlineSchema, pointSchema, tableSchema } from './terrain';
import { FLAGS } from './uniforms';

export const SCENARIO_FORMAT = 'muster-and-volley-scenario';
export const SCENARIO_VERSION = 1;

export { MOST_MEGABYTES } from './file-size';
/** Platoons, war parties and individuals; or units, companies or squads. */
export const MOST_UNITS_A_SIDE = 250;

const side = z.enum(SIDES);
const prose = z.string().max(4000);
const scoring = { id: idSchema, name: nameSchema, points: z.int().min(1).max(1000) };

/** T4.2 */
const objectiveSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('hold'),
    ...scoring,
    at: pointSchema,
    radius: z.number().min(1).max(50),
    scored: z.enum(['end', 'each-turn']).default('end'),
    heldBy: side.optional().describe('Who holds it as the battle opens.'),
  }),
  z.strictObject({
    kind: z.literal('exit'),
    ...scoring,
    side,
    edge: z.enum(EDGES),
    span: z
      .tuple([z.number().min(0), z.number().min(0)])
      .optional()
      .describe('The part of the edge, in inches from its north or west end.'),
  }),
  z.strictObject({
    kind: z.literal('scout'),
    ...scoring,
    side,
    at: pointSchema,
    within: z.number().min(1).default(12),
  }),
  /** The points go for every `figures` that the enemy loses. Both sides score unless one is named. */
  z.strictObject({ kind: z.literal('losses'), ...scoring, side: side.optional(), figures: z.int().min(1) }),
]);

const sideSchema = z
  .strictObject({
    name: nameSchema,
    posture: z.enum(['attack', 'defend', 'recon']).describe('The defender sets up first.'),
    homeEdge: z.enum(EDGES).describe('The edge that it falls back to.'),
    briefing: prose.describe('Only its own player reads it.'),
    flag: z.enum(FLAGS).optional(),
    breaksAt: z
      .number()
      .gt(0)
      .max(1)
      .default(0.5)
      .describe('The share of its figures lost at which it withdraws (T4.3).'),
    zones: z
      .array(outlineSchema)
      .max(20)
      .default([])
      .describe('Where its player may set up. With none, its deployment is fixed.'),
  })
  .meta({ id: 'side' });

/** T4.4 */
export const arrivalSchema = z
  .union([z.strictObject({ turn: z.int().min(1) }), z.strictObject({ card: z.enum(['flank', 'baseline']) })], {
    error: 'must be {"turn": 1 or more}, {"card": "flank"} or {"card": "baseline"}',
  })
  .meta({
    id: 'arrival',
    description: 'For reinforcements: the turn they are due, or the edge they come by on a picture card.',
  });

/** Both sides' troops, each a list of `entry`. */
export function forcesSchema<Entry extends z.ZodType>(
  entry: Entry,
  description: string,
): z.ZodObject<Record<Side, z.ZodArray<Entry>>, z.core.$strict> {
  const force = z.array(entry).min(1).max(MOST_UNITS_A_SIDE);
  return z
    .strictObject({ a: force, b: force })
    .describe(`${description} A side may have ${MOST_UNITS_A_SIDE} units in all.`);
}

export const scenarioSchema = z.strictObject({
  $schema: z.string().max(2000).optional().describe('Where a text editor may find this schema. The game ignores it.'),
  format: z.literal(SCENARIO_FORMAT),
  version: z.literal(SCENARIO_VERSION).describe('Of the file format.'),
  id: idSchema,
  system: idSchema,
  title: nameSchema.describe('What the battle is called.'),
  date: nameSchema.optional().describe('When it was fought, in any words.'),
  summary: prose.describe('What both sides may read.'),
  guided: z.boolean().default(false).describe('Marks one of the game’s own lessons.'),
  turns: z.int().min(1).max(100).describe('The turn limit.'),
  table: tableSchema,
  sides: z
    .strictObject({ a: sideSchema, b: sideSchema })
    .meta({ id: 'sides', description: 'The two sides, apart from their troops.' }),
  objectives: z
    .array(objectiveSchema)
    .max(30)
    .default([])
    .meta({ id: 'objectives', description: 'What scores points: ground held, exits, places scouted and losses.' }),
});

export type Objective = z.infer<typeof objectiveSchema>;
export type ObjectiveOf<Kind extends Objective['kind']> = Extract<Objective, { kind: Kind }>;
export type Arrival = z.infer<typeof arrivalSchema>;

/** A scenario as one side may know it: without the forces, or the enemy's briefing and zones. */
export interface Setup extends z.infer<typeof scenarioSchema> {
  switches: Record<string, boolean>;
}

export interface Scenario extends Setup {
  forces: unknown;
}

/** Something wrong with a scenario file. `field` is a path such as `forces.a[0].units[1].at`. */
export interface Problem {
  field: string;
  message: string;
}
