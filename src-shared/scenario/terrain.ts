import { z } from 'zod';

/** Of a table, in inches. */
export const LONGEST_SIDE = 1200;
export const MOST_FEATURES = 2000;
/** How far terrain may run on past the table's edge. */
const OVERHANG = 50;

const coordinate = z
  .number()
  .min(-OVERHANG)
  .max(LONGEST_SIDE + OVERHANG);
export const pointSchema = z
  .tuple([coordinate, coordinate])
  .readonly()
  .meta({ id: 'point', description: '[x, y] in inches from the north-west corner, with y running south.' });
export const outlineSchema = z.array(pointSchema).min(3).max(400).meta({
  id: 'outline',
  description: 'Points in order round the edge. It closes by itself, and must not cross itself.',
});
export const nameSchema = z.string().trim().min(1).max(120).meta({ id: 'name' });
export const idSchema = z
  .string()
  // The pattern would overflow the stack on megabytes of text.
  .max(60, { abort: true })
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'must be lower-case letters and digits, joined by hyphens')
  .meta({ id: 'id', description: 'Lower-case letters and digits, joined by hyphens.' });
export const facingSchema = z.number().default(0).describe('In degrees: 0 is east, and 90 is south.');

export const MOST_FLOORS = 3;

const path = z.array(pointSchema).min(2).max(400).describe('The points that it runs through.');
const name = nameSchema.optional();

/** T2: every kind of terrain. */
export const featureSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['woods', 'scrub', 'marsh']), name, outline: outlineSchema }),
  z.strictObject({ kind: z.literal('crops'), name, outline: outlineSchema, crop: z.enum(['corn', 'wheat']) }),
  z.strictObject({ kind: z.literal('rough'), name, outline: outlineSchema, style: z.enum(['rocks', 'timber']) }),
  z.strictObject({ kind: z.literal('hill'), name, outline: outlineSchema, levels: z.int().min(1).max(3) }),
  z.strictObject({ kind: z.enum(['road', 'stream', 'river']), name, path, width: z.number().min(0.5).max(30) }),
  z.strictObject({
    kind: z.enum(['bridge', 'ford']),
    name,
    from: pointSchema,
    to: pointSchema,
    width: z.number().min(1).max(30),
  }),
  z.strictObject({ kind: z.enum(['fence', 'hedge', 'wall', 'works']), name, path }),
  z.strictObject({
    kind: z.literal('building'),
    id: idSchema,
    name,
    style: z.enum(['blockhouse', 'cabin', 'barn', 'longhouse', 'cottage', 'house', 'church']),
    /** W4.4 */
    floors: z.int().min(1).max(MOST_FLOORS).optional().describe('One, if left out.'),
    centre: pointSchema,
    /** The direction of its length. */
    facing: facingSchema,
    length: z.number().min(2).max(20),
    width: z.number().min(2).max(20),
  }),
]);

/** Painted for the eye alone: no rule takes notice of it. */
export const scenerySchema = z.strictObject({
  kind: z.enum(['tree', 'stump', 'rocks', 'woodpile', 'yard', 'tent', 'haystack']),
  at: pointSchema,
  size: z.number().min(0.1).max(10).default(1).describe('Its radius.'),
  facing: facingSchema,
});

export const tableSchema = z
  .strictObject({
    width: z.number().min(12).max(LONGEST_SIDE).describe('Inches from west to east.'),
    height: z.number().min(12).max(LONGEST_SIDE).describe('Inches from north to south.'),
    season: z.enum(['summer', 'autumn']).default('autumn'),
    seed: z.int().default(1).describe('Scatters the trees and tufts. It has no part in the dice.'),
    terrain: z.array(featureSchema).max(MOST_FEATURES).describe('The features that the rules take notice of.'),
    scenery: z.array(scenerySchema).max(2000).default([]).describe('Painted for the eye alone.'),
  })
  .meta({ id: 'table', description: 'The ground that the battle is fought over.' });

export type Feature = z.infer<typeof featureSchema>;
export type FeatureKind = Feature['kind'];
export type FeatureOf<Kind extends FeatureKind> = Feature & { kind: Kind };
export type Scenery = z.infer<typeof scenerySchema>;
export type Table = z.infer<typeof tableSchema>;
