import type { Source } from '@shared/protocol/requests';

/** Resolves to the file's path, or to null if the player cancels. */
export const printMap = (source: Source): Promise<string | null> =>
  Promise.reject(new Error(`A ${source.kind} scenario's map cannot be printed yet.`));
