// T4.1: what every scenario gives. A system extends it with its forces and switches.
import { z } from 'zod';
import { EDGES } from '../geometry/edges';
import { SIDES } from '../protocol/side';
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
    /** Who holds it as the battle opens. */
    heldBy: side.optional(),
  }),
  z.strictObject({
    kind: z.literal('exit'),
    ...scoring,
    side,
    edge: z.enum(EDGES),
    /** The part of the edge, in inches from its north or west end. */
    span: z.tuple([z.number().min(0), z.number().min(0)]).optional(),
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

const sideSchema = z.strictObject({
  name: nameSchema,
  posture: z.enum(['attack', 'defend', 'recon']),
  homeEdge: z.enum(EDGES),
  briefing: prose,
  flag: z.enum(FLAGS).optional(),
  /** T4.3: the share of its figures at which it withdraws. */
  breaksAt: z.number().gt(0).max(1).default(0.5),
  /** Where its player may set up. With none, its deployment is fixed. */
  zones: z.array(outlineSchema).max(20).default([]),
});

/** T4.4 */
export const arrivalSchema = z.union(
  [z.strictObject({ turn: z.int().min(1) }), z.strictObject({ card: z.enum(['flank', 'baseline']) })],
  { error: 'must be {"turn": 1 or more}, {"card": "flank"} or {"card": "baseline"}' },
);

export const scenarioSchema = z.strictObject({
  format: z.literal(SCENARIO_FORMAT),
  version: z.literal(SCENARIO_VERSION),
  id: idSchema,
  system: idSchema,
  title: nameSchema,
  date: nameSchema.optional(),
  /** What both sides may read. */
  summary: prose,
  guided: z.boolean().default(false),
  turns: z.int().min(1).max(100),
  table: tableSchema,
  sides: z.strictObject({ a: sideSchema, b: sideSchema }),
  objectives: z.array(objectiveSchema).max(30).default([]),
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
