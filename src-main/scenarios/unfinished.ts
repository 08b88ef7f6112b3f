// What a draft may be: a scenario that the editor can draw, though it need not be playable.
import { z } from 'zod';
import { LONGEST_SIDE, pointSchema } from '@shared/scenario/terrain';

type Schema = z.core.$ZodType;

/** A list in a draft may be so many times too long, so that one entry too many is marked and not lost. */
const SLACK = 2;

const astray = z
  .number()
  .min(-LONGEST_SIDE)
  .max(SLACK * LONGEST_SIDE);
const strayPoint = z.tuple([astray, astray]);

function longestOf(schema: z.ZodString | z.ZodArray): number {
  const check = schema.def.checks?.find((each) => each instanceof z.core.$ZodCheckMaxLength);
  return (check as z.core.$ZodCheckMaxLength | undefined)?._zod.def.maximum ?? Infinity;
}

function loosenedList(list: z.ZodArray): Schema {
  // A path or an outline with too few points cannot be drawn.
  const kept = list.def.checks?.filter(
    (each) => list.element === pointSchema && each instanceof z.core.$ZodCheckMinLength,
  );
  return list.clone({ ...list.def, element: loosened(list.element), checks: kept }).max(SLACK * longestOf(list));
}

function loosened(schema: Schema): Schema {
  if (schema === pointSchema) return strayPoint;
  if (schema instanceof z.ZodString) return z.string().max(SLACK * longestOf(schema));
  if (schema instanceof z.ZodArray) return loosenedList(schema);
  if (schema instanceof z.ZodObject) {
    const fields = Object.entries(schema.shape as z.ZodRawShape).map(([key, field]) => [key, loosened(field)] as const);
    return schema.clone({ ...schema.def, shape: Object.fromEntries(fields) });
  }
  if (schema instanceof z.ZodUnion) return schema.clone({ ...schema.def, options: schema.options.map(loosened) });
  if (schema instanceof z.ZodOptional) return z.optional(loosened(schema.unwrap()));
  if (schema instanceof z.ZodDefault)
    return (loosened(schema.unwrap()) as z.ZodType).default(() => schema.def.defaultValue);
  return schema;
}

const made = new WeakMap<Schema, Schema>();

/** The same fields, kinds and defaults. But text may be blank, lists empty, and points far off the table. */
export function unfinished<Value>(schema: z.ZodType<Value>): z.ZodType<Value> {
  const loose = made.get(schema) ?? loosened(schema);
  made.set(schema, loose);
  return loose as z.ZodType<Value>;
}
