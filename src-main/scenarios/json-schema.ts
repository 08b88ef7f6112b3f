// The published JSON Schema of a scenario file.
import { z } from 'zod';
import { SYSTEMS } from '@main/systems/registry';

/** Draft 7, which every editor and validator knows. */
export const scenarioJsonSchema = (): unknown =>
  z.toJSONSchema(
    z.union(SYSTEMS.map(({ rules }) => rules.scenarioSchema)).meta({
      title: 'Muster & Volley scenario',
      description:
        'A table, two forces, and how to win. Lengths are inches. This covers the fields; `muster check` also counts the units, and checks shapes and where things stand.',
    }),
    // A point is read-only to the code, but not to a designer.
    { io: 'input', target: 'draft-7', override: ({ jsonSchema }) => delete jsonSchema.readOnly },
  );
