// F2.2: which of a card's units the player is likeliest to want next.
import { entryOf } from '@shared/scenario/ids';
import { COST } from '@shared/systems/frontier/tables';
import type { Unit } from '@shared/systems/frontier/units';
import type { Desk } from './tool';

/** It may yet shuffle forward or break off, but its volley, its charge or its march is made. */
function hasHadItsGo({ view, options }: Desk, { id }: Unit): boolean {
  const [can, allowance] = [entryOf(options.units, id), entryOf(view.card?.allowances, id)];
  if (!can?.ready || !allowance || allowance.closed) return true;
  return can.charges.length === 0 && (allowance.fired !== null || allowance.left < COST.facing);
}

/** The card's other unit, if it has still to have its go. */
export const waitingAfter = (desk: Desk, unit: Unit): Unit | undefined =>
  desk.orderable.find((other) => other !== unit && !hasHadItsGo(desk, other));

/** Undefined while the selected unit should stay selected. */
export function nextInLine(desk: Desk): Unit | undefined {
  const [unit] = desk.selection;
  return unit && hasHadItsGo(desk, unit) ? waitingAfter(desk, unit) : undefined;
}
