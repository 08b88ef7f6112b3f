// G4: the orders that need no weighing in look-ahead.
import type { Mind } from '@main/opponent/mind';
import type { Action } from '@shared/systems/frontier/actions';
import { CONTACT } from '@shared/systems/frontier/tables';
import type { Board } from '../board';
import type { Actor } from '../check';
import { checkFirer, fireOrderAt, outlaysOf, targetsOf } from '../fire/targets';
import { isBegun } from './choices';
import { paceOf } from './gaits';

/** A volley of so many dice is nearly always the best that a unit can do. */
const TELLING = 4;

/** A unit in a firefight fires, unless it has concealment to lose. One that has fired is done, unless it might charge. */
export function byReflex(board: Board, mind: Mind, waiting: readonly Actor[]): Action | null {
  for (const { unit, allowance } of waiting) {
    const { fired, left } = allowance;
    if (fired && fired.range > left * paceOf(unit) + CONTACT) mind.ordered.units.push(unit.id);
    const ready = unit.revealed && !checkFirer(board, unit, allowance);
    const [target] = ready ? targetsOf(board, unit, left) : [];
    const ips = target && outlaysOf(board, unit, target, left).at(-1);
    if (!target || !ips) continue;
    if (isBegun(allowance) || fireOrderAt(board, unit, target, ips).dice >= TELLING)
      return { type: 'fire', unit: unit.id, target: target.id, ips };
  }
  return null;
}
