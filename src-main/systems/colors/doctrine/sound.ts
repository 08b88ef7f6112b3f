// Making a drafted sheet fit to seal.
import { without } from '@shared/records';
import { entryOf } from '@shared/scenario/ids';
import type { Sheet } from '@shared/systems/colors/orders';
import { checkGaps, closeGaps, withGapsClosed } from '../sheet/closing';
import { blankSheet, type Desk } from '../sheet/desk';
import { faultsOfOrders } from '../sheet/order-faults';

const MOST_DRAFTS = 6;

/** Strikes out what is refused, from the impulse at fault, and adds closing orders. At worst it is the blank sheet, with those. */
export function sound(desk: Desk, draft: Sheet): Sheet {
  let trial = faultsOfOrders(desk, draft);
  for (let drafts = 0; drafts < MOST_DRAFTS; drafts++) {
    let { sheet } = trial;
    if (trial.faults.length === 0) {
      if (checkGaps(desk, trial).next().done) return sheet;
      trial = closeGaps(desk, trial);
      continue;
    }
    for (const { to, impulse } of trial.faults) {
      const kept = (entryOf(sheet.rows, to ?? '') ?? []).slice(0, (impulse ?? 1) - 1);
      const rows = to !== null && kept.length > 0 ? { ...sheet.rows, [to]: kept } : without(sheet.rows, to ?? '');
      sheet = {
        ...sheet,
        rows,
        reserves: sheet.reserves.filter((id) => id !== to),
        pause: sheet.pause.filter((id) => id !== to),
      };
    }
    trial = faultsOfOrders(desk, sheet);
  }
  return withGapsClosed(desk, { ...blankSheet(desk), fire: draft.fire });
}
