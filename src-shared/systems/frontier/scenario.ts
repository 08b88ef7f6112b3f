import { z } from 'zod';
import { arrivalSchema, forcesSchema, scenarioSchema } from '../../scenario/scenario';
import { facingSchema, idSchema, nameSchema, pointSchema } from '../../scenario/terrain';
import { UNIFORMS } from '../../scenario/uniforms';
import { WEAPONS } from './individuals';
import { ARMS, GUN, NATIONS, PLATOON_FORMATIONS, RANK_AND_FILE } from './tables';

export const MOST_IN_A_PARTY = 20;

const unit = {
  id: idSchema,
  name: nameSchema,
  /** Its officer or leader. */
  leader: nameSchema.optional(),
  /** K1.3: a name for each enlisted man or warrior. The last falls first. With it, the log names those who fall. */
  roll: z.array(nameSchema).max(RANK_AND_FILE.platoon).optional(),
  uniform: z.enum(UNIFORMS),
  /** F1.2: rolled if left out. */
  ability: z.int().min(1).max(12).optional(),
  /** The centre of its front edge; a point in a building garrisons it. Only troops that come by card go without. */
  at: pointSchema.optional(),
  facing: facingSchema,
};

const platoonSchema = z
  .strictObject({
    ...unit,
    /** European-trained line infantry: F1.2, F1.4, F5.5. */
    regulars: z.enum(NATIONS).optional(),
    sergeant: nameSchema.optional(),
    men: z.int().min(1).max(RANK_AND_FILE.platoon).default(RANK_AND_FILE.platoon),
    formation: z.enum(PLATOON_FORMATIONS).default('line'),
    /** F9: a troop of horse, or a gun. A gun's `men` are its crew, 4 at most, and its `leader` is the gunner. */
    arm: z.enum(ARMS).optional(),
    /** F9.1: a troop of horse that starts on foot. */
    dismounted: z.boolean().optional(),
  })
  .overwrite((entry) =>
    entry.arm === 'gun' && entry.men === RANK_AND_FILE.platoon ? { ...entry, men: GUN.crew } : entry,
  );

const warPartySchema = z.strictObject({
  ...unit,
  warriors: z.int().min(1).max(RANK_AND_FILE['war-party']).default(RANK_AND_FILE['war-party']),
  /** How many carry bows, the leader included. The rest have muskets. */
  bows: z.int().min(0).max(6).default(0),
});

/** F8 */
const individualSchema = z.strictObject({
  id: unit.id,
  name: unit.name,
  uniform: unit.uniform,
  at: unit.at,
  facing: unit.facing,
  weapon: z.enum(WEAPONS).default('musket'),
  /** F8.1: rolled if left out. */
  bravery: z.int().min(1).max(10).optional(),
  /** F8.2: he may hand his IPs to the others of his party. */
  officer: z.boolean().default(false),
  /** F8.7: a Native scout. */
  native: z.boolean().default(false),
});

const command = { id: idSchema, name: nameSchema, commander: nameSchema, arrives: arrivalSchema.optional() };

const commandSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('company'),
    ...command,
    sergeant: nameSchema.default('The company sergeant'),
    units: z.array(platoonSchema).min(1).max(2),
  }),
  z.strictObject({ kind: z.literal('war-band'), ...command, units: z.array(warPartySchema).min(1).max(2) }),
  /** A party of individuals. They arrive together, but each has his own card, and there is no command figure. */
  z.strictObject({
    kind: z.literal('individuals'),
    id: command.id,
    name: command.name,
    arrives: command.arrives,
    units: z.array(individualSchema).min(1).max(MOST_IN_A_PARTY),
  }),
]);

export const frontierScenarioSchema = scenarioSchema.extend({
  system: z.literal('frontier'),
  /** F2.1: `freeChoice` lets a card activate any command of its side that has not acted. */
  switches: z
    .strictObject({ freeChoice: z.boolean().default(false) })
    .prefault({})
    .describe('House rules.'),
  forces: forcesSchema(
    commandSchema.meta({ id: 'frontier-command' }),
    'Companies, war bands and parties of individuals, each of units.',
  ),
});

export type FrontierScenario = z.infer<typeof frontierScenarioSchema>;
/** Anything in a side's `forces`. */
export type ForceEntry = z.infer<typeof commandSchema>;
/** A company or a war band. */
export type CommandEntry = Exclude<ForceEntry, { kind: 'individuals' }>;
export type UnitEntry = CommandEntry['units'][number];
export type PartyEntry = Extract<ForceEntry, { kind: 'individuals' }>;
export type IndividualEntry = PartyEntry['units'][number];
