// F5.6: what a fire order's dice do to a unit.
import { sum } from '@shared/lists';
import type { Victim, VolleyResult } from '@shared/systems/frontier/reckonings';
import type { Strength } from '@shared/systems/frontier/units';
import { killFigure, killFirstOf, loseUsp } from '../losses';

/** Where a command figure is: within 6" of the target, farther off, or no longer to be hit. */
export type Whereabouts = 'near' | 'far' | 'dead';

export interface Mark extends Strength {
  commander: Whereabouts;
  companySergeant: Whereabouts;
}

/** Changes the mark, and returns who fell. */
export function strikeWithSet(mark: Mark, alike: number): Victim | null {
  if (alike === 2) return killFigure(mark);
  if (alike >= 4 && mark.commander === 'near') {
    mark.commander = 'dead';
    return 'commander';
  }
  if (alike >= 4 && mark.commander === 'dead' && mark.companySergeant === 'near') {
    mark.companySergeant = 'dead';
    return 'company-sergeant';
  }
  return killFirstOf(mark, ['officer', 'sergeant', 'enlisted']);
}

/** Changes the mark. Larger sets go first, and the USP loss last. */
export function strikeWithDice(mark: Mark, dice: readonly number[]): VolleyResult {
  const countOf = (face: number): number => dice.filter((die) => die === face).length;
  const sets = [...new Set(dice)]
    .filter((face) => countOf(face) > 1)
    .sort((a, b) => countOf(b) - countOf(a))
    .map((face) => ({ face, count: countOf(face), victim: strikeWithSet(mark, countOf(face)) }));
  const unmatched = dice.filter((face) => countOf(face) === 1);
  const uspLost = sum(unmatched);
  return { sets, unmatched, uspLost, worn: loseUsp(mark, uspLost) };
}
