import type { Side } from '@shared/protocol/side';
import type { Setup } from '@shared/scenario/scenario';
import { Voice } from './grammar';
import { Gazetteer } from './places';

/** A sentence or two, and its place among the turn's happenings. */
export interface Beat {
  kind: 'movement' | 'fighting' | 'ground';
  when: number;
  text: string;
}

export const fallsBetween = (things: readonly { when: number }[], from: number, to: number): boolean =>
  things.some(({ when }) => when > from && when < to);

/** What a story remembers from turn to turn, so that it does not repeat itself. */
export interface Telling {
  places: Gazetteer;
  voice: Voice;
  /** Where each unit was last said to be going, and to be. */
  bound: Map<string, string>;
  found: Map<string, string>;
  headlines: Set<string>;
  /** Who last took each objective. */
  held: Map<string, Side>;
  /** The first shot or blow has been told of. */
  joined: boolean;
}

export const beginTelling = (setup: Pick<Setup, 'table' | 'objectives'>): Telling => ({
  places: new Gazetteer(setup),
  voice: new Voice(),
  bound: new Map(),
  found: new Map(),
  headlines: new Set(),
  held: new Map(),
  joined: false,
});
