// Making a drafted sheet fit to seal.
import { without } from '@shared/records';
import { entryOf } from '@shared/scenario/ids';
import type { Sheet } from '@shared/systems/colors/orders';
import { withGapsClosed } from '../sheet/closing';
import { blankSheet, type Desk } from '../sheet/desk';
import { faultsOf } from '../sheet/faults';

const MOST_DRAFTS = 6;

/** Strikes out what is refused, from the impulse at fault, and adds closing orders. At worst it is the blank sheet, with those. */
export function sound(desk: Desk, draft: Sheet): Sheet {
  let sheet = draft;
  for (let drafts = 0; drafts < MOST_DRAFTS; drafts++) {
    const { faults } = faultsOf(desk, sheet);
    if (faults.length === 0) return sheet;
    if (faults.some(({ refusal }) => refusal.code === 'gap')) {
      sheet = withGapsClosed(desk, sheet);
      continue;
    }
    for (const { to, impulse } of faults) {
      const kept = (entryOf(sheet.rows, to ?? '') ?? []).slice(0, (impulse ?? 1) - 1);
      const rows = to !== null && kept.length > 0 ? { ...sheet.rows, [to]: kept } : without(sheet.rows, to ?? '');
      sheet = {
        ...sheet,
        rows,
        reserves: sheet.reserves.filter((id) => id !== to),
        pause: sheet.pause.filter((id) => id !== to),
      };
    }
  }
  return withGapsClosed(desk, { ...blankSheet(desk), fire: draft.fire });
}
