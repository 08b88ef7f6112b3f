import type { Setup } from '@shared/scenario/scenario';
import { Voice } from './grammar';
import { Gazetteer } from './places';

/** What a story remembers from turn to turn, so that it does not repeat itself. */
export interface Telling {
  places: Gazetteer;
  voice: Voice;
  /** Where each unit was last said to be going, and to be. */
  bound: Map<string, string>;
  found: Map<string, string>;
  headlines: Set<string>;
  /** The first shot or blow has been told of. */
  joined: boolean;
}

export const beginTelling = (setup: Pick<Setup, 'table' | 'objectives'>): Telling => ({
  places: new Gazetteer(setup),
  voice: new Voice(),
  bound: new Map(),
  found: new Map(),
  headlines: new Set(),
  joined: false,
});
