// Where a written scenario comes from.
import { z } from 'zod';
import { MOST_MEGABYTES } from '../scenario/scenario';

export const builtInSchema = z.strictObject({ kind: z.literal('built-in'), id: z.string().min(1).max(60) });

export const fileSchema = z.strictObject({
  kind: z.literal('file'),
  name: z.string().max(255),
  base64: z.string().max(MOST_MEGABYTES * 1.5 * 2 ** 20),
});

/** A draft in the editor, as it was last saved. */
export const draftSchema = z.strictObject({ kind: z.literal('draft'), id: z.string().min(1).max(60) });

export type Written = z.infer<typeof builtInSchema | typeof fileSchema>;
