// K3.3: a linked campaign, in which each result picks the next battle.
import { z } from 'zod';
import { SIDES } from '../protocol/side';
import { idSchema, nameSchema } from '../scenario/terrain';
import { daySchema } from './days';

const prose = z.string().max(4000);
const bySide = <Schema extends z.ZodType>(schema: Schema) => z.strictObject({ a: schema, b: schema });

const unitsByKind = z.record(idSchema, z.int().min(1).max(100));

const stageSchema = z.strictObject({
  title: nameSchema,
  date: daySchema,
  /** How the war has come to this. */
  story: prose,
  /** A file beside the campaign's, or else a built-in scenario. Its sides are the campaign's. */
  scenario: idSchema,
  /** The share of its empty places that a side fills with recruits before this battle, as when a new army is raised. */
  levy: bySide(z.number().min(0).max(1)).default({ a: 0, b: 0 }),
  /** The units of each kind that a side is to have for this battle. Any that it lacks join it after the one before. */
  needs: bySide(unitsByKind.optional()).optional(),
  /** The stage or verdict that follows each side's win, and a draw. */
  next: z.strictObject({ a: idSchema, b: idSchema, draw: idSchema }),
});

const verdictSchema = z.strictObject({ title: nameSchema, story: prose, winner: z.enum(SIDES).nullable() });

export const linkedSchema = z.strictObject({
  id: idSchema,
  system: idSchema,
  title: nameSchema,
  summary: prose,
  /** The force that is raised for a side that brings none of its own. */
  sides: bySide(z.strictObject({ name: nameSchema, template: idSchema, units: z.int().min(1).max(100) })),
  first: idSchema,
  stages: z.record(idSchema, stageSchema),
  verdicts: z.record(idSchema, verdictSchema),
});

export type Linked = z.infer<typeof linkedSchema>;
export type Stage = z.infer<typeof stageSchema>;
export type Verdict = z.infer<typeof verdictSchema>;
