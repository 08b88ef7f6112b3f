import * as fc from 'fast-check';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { alike } from '@renderer/table/alike';

const { data } = fc.letrec((tie) => ({
  data: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(0, 1, '1', null),
    fc.array(tie('data'), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom('0', 'at', 'constructor'), tie('data'), { maxKeys: 2, noNullPrototype: true }),
  ),
}));

test('plain data are alike when their contents are equal, and only then', () => {
  fc.assert(
    fc.property(data, data, (a, b) => {
      expect(alike(a, structuredClone(a))).toBe(true);
      expect(alike(a, b)).toBe(isDeepStrictEqual(a, b));
    }),
    { seed: 1, numRuns: 500 },
  );
});
