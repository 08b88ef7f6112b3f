// Everything that is wrong with a sheet.
import type { Sheet } from '@shared/systems/colors/orders';
import type { Fault } from '@shared/systems/colors/view';
import { checkGaps } from './closing';
import type { Desk, Rehearsal } from './desk';
import { faultsOfOrders } from './order-faults';

/** C1.4 is judged only on a sheet that is otherwise sound. */
export function faultsOf(desk: Desk, sheet: Sheet): { faults: Fault[]; rehearsal: Rehearsal } {
  const trial = faultsOfOrders(desk, sheet);
  return { faults: trial.faults.length > 0 ? trial.faults : [...checkGaps(desk, trial)], rehearsal: trial.rehearsal };
}
