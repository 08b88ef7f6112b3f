import type { Source } from '@shared/protocol/requests';
import type { OnProgress } from './pictures';

/** Resolves to the file's path, or to null if the player cancels. */
export const printMap = async (source: Source, onProgress: OnProgress = () => undefined): Promise<string | null> =>
  (await import('./table-map')).saveMap(source, onProgress);
