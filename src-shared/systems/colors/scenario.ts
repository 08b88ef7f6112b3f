import { z } from 'zod';
import { RANKS } from '../../campaign/ranks';
import { arrivalSchema, forcesSchema, scenarioSchema } from '../../scenario/scenario';
import { facingSchema, idSchema, nameSchema, pointSchema } from '../../scenario/terrain';
import { ARMS, GRADES, LETTERS, MOST_MEN, SKIRMISH, SMALL_ARMS, UNIFORMS } from './tables';

const leaderSchema = z.strictObject({
  name: nameSchema,
  rank: z.enum(RANKS),
  /** C1.3: rolled as the battle opens, if left out. */
  skill: z.int().min(0).max(5).optional(),
});

const companySchema = z.strictObject({
  id: idSchema,
  /** What its plate shows. Left out, it goes by its place from the right: A F D I C H E K G B. */
  letter: z.string().trim().min(1).max(3).optional(),
  /** In place of "Company A". */
  name: nameSchema.optional(),
  arm: z.enum(ARMS).default('foot'),
  /** The men in its ranks, or a gun's crew. Its officers and NCOs are counted apart. */
  men: z.int().min(1).max(MOST_MEN),
  /** Theirs, for the log. */
  names: z.array(nameSchema).max(MOST_MEN).optional(),
  leaders: z.array(leaderSchema).max(20),
  /** Where it differs from its regiment. */
  grade: z.enum(GRADES).optional(),
  weapon: z.enum(SMALL_ARMS).optional(),
  /** C1.4. A gun always is. */
  independent: z.boolean().optional(),
  /** The centre of its front edge, if it does not stand with its regiment. A point in a building garrisons it. */
  at: pointSchema.optional(),
  facing: z.number().optional(),
  /** For a company with a place of its own. A gun in column is limbered. */
  formation: z.enum(['line', 'extended', 'skirmish', 'column']).optional(),
  /** C7.1: the inches between a skirmish line's stands. */
  interval: z.number().min(SKIRMISH.closest).max(SKIRMISH.widest).optional(),
  /** C8: for a company with a place of its own. A garrison's post is where it stands. */
  duty: z.enum(['reserve', 'garrison']).optional(),
  dismounted: z.boolean().optional(),
  /** C5.2: a gun's rounds, in place of the usual three. */
  canister: z.int().min(0).max(99).optional(),
});

const regimentSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  uniform: z.enum(UNIFORMS),
  grade: z.enum(GRADES).default('veteran'),
  weapon: z.enum(SMALL_ARMS).default('rifle-musket'),
  /** C1.2: the field and staff. */
  staff: z.array(leaderSchema).max(10).default([]),
  /** From the right. */
  companies: z.array(companySchema).min(1).max(LETTERS.length),
  /** The centre of its line, or of the head of its column. Only a regiment that comes by card goes without. */
  at: pointSchema.optional(),
  facing: facingSchema,
  formation: z.enum(['line', 'extended', 'column', 'divisions']).default('line'),
  /** C1.5: it begins as two battalions. */
  split: z.boolean().optional(),
  arrives: arrivalSchema.optional(),
});

export const colorsScenarioSchema = scenarioSchema.extend({
  system: z.literal('colors'),
  switches: z
    .strictObject({
      /** C5.1 */
      slowLoading: z.boolean().default(false),
      /** C6.2: crack troops fail on 15. */
      crackAsPrinted: z.boolean().default(false),
    })
    .prefault({})
    .describe('House rules.'),
  forces: forcesSchema(regimentSchema.meta({ id: 'colors-regiment' }), 'Regiments, each of companies.'),
});

export type ColorsScenario = z.infer<typeof colorsScenarioSchema>;
export type RegimentEntry = z.infer<typeof regimentSchema>;
export type CompanyEntry = z.infer<typeof companySchema>;
export type LeaderEntry = z.infer<typeof leaderSchema>;
