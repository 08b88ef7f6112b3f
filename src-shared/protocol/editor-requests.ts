// What the scenario editor may ask. A draft is a scenario that is being written, so it need not yet be playable.
import { z } from 'zod';
import type { Problem, Scenario } from '../scenario/scenario';
import type { Table } from '../scenario/terrain';
import { asking } from './asking';
import { choicesSchema } from './quick-battle';
import { builtInSchema, draftSchema, fileSchema } from './sources';

const draft = draftSchema.shape.id;

export const MOST_IMAGE_MEGABYTES = 20;

/** Where a picture to trace over lies on the table, in inches. Its height follows from its width. */
const tracingSchema = z.strictObject({
  at: z.tuple([z.number(), z.number()]).readonly(),
  width: z.number().positive(),
  opacity: z.number().min(0).max(1),
});

const originSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('blank'), system: z.string().max(60) }),
  builtInSchema,
  fileSchema,
  draftSchema,
  choicesSchema.extend({ kind: z.literal('generated') }),
]);

export const EDITOR_REQUESTS = [
  asking('drafts.list', {}),
  /** Always makes a new draft, so a draft as its origin is copied. */
  asking('draft.create', { origin: originSchema }),
  asking('draft.open', { draft }),
  asking('draft.save', { draft, scenario: z.unknown(), tracing: tracingSchema.nullable() }),
  /** The picture to trace over, as a `data:` URL. It is no part of the scenario's file. */
  asking('draft.set-image', {
    draft,
    image: z
      .string()
      .max(MOST_IMAGE_MEGABYTES * 1.4 * 2 ** 20)
      .nullable(),
  }),
  asking('draft.delete', { draft }),
  asking('draft.check', { scenario: z.unknown() }),
  /** Writes the draft as it was last saved, to a file that the player chooses. */
  asking('draft.export', { draft }),
] as const;

export type Origin = z.infer<typeof originSchema>;
export type Tracing = z.infer<typeof tracingSchema>;

export interface Finding extends Problem {
  /** The scenario can be played in spite of it. */
  warning?: true;
}

export interface DraftCard {
  id: string;
  system: string;
  title: string;
  table: Table;
  playable: boolean;
  /** ISO 8601. */
  savedAt: string;
}

export interface StoredDraft {
  /** It has every field that has a default. Its forces may be empty, and its text blank. */
  scenario: Scenario;
  tracing: Tracing | null;
  image: string | null;
}

export interface EditorReplies {
  /** The one changed last comes first. */
  'drafts.list': DraftCard[];
  /** Its id. */
  'draft.create': string;
  'draft.open': StoredDraft;
  'draft.check': Finding[];
  /** The file, or null if the dialog was cancelled. */
  'draft.export': string | null;
}
