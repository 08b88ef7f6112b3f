// F8.1, F8.4: hits, and what they do.
import { FATAL_HITS, type Individual } from '@shared/systems/frontier/individuals';
import type { EventOf } from '@shared/systems/frontier/events';
import { middleOf } from '@shared/systems/frontier/formations';
import { report } from '../concealment';
import { layDown, remove } from '../losses';
import type { Context, State } from '../state';

/** F8.4: the hits for a modified result. 11 or more kills. */
export const hitsFor = (result: number): number => (result >= 11 ? FATAL_HITS : Math.max(0, result - 6));

export function wound(
  context: Context,
  state: State,
  unit: Individual,
  by: EventOf<'wounded'>['by'],
  hits: number,
  dice: number[] = [],
): void {
  unit.man.hits = Math.min(FATAL_HITS, unit.man.hits + hits);
  const killed = unit.man.hits === FATAL_HITS;
  if (killed) unit.enlisted = 0;
  report(context, state, unit, { type: 'wounded', unit, by, dice, hits, killed });
  if (!killed) return;
  if (!unit.indoors) layDown(state, unit, { at: middleOf(unit), facing: unit.facing });
  remove(context, state, unit, 'destroyed');
}
