import { expect } from 'vitest';

/** Matches a point to a twentieth of an inch. */
export const near = (x, y) => [expect.closeTo(x, 1), expect.closeTo(y, 1)];
