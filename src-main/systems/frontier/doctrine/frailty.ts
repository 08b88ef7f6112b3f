// G4: how much more a volley hurts poor troops. Doctrine does not weigh it, and the General does.
import { clamp } from '@shared/geometry/point';
import { abilityOf, figuresOf, type Unit } from '@shared/systems/frontier/units';
import type { Outlook } from './outlook';

/** F1.3, F6.2: poor troops run out of USP before they run out of men, and fail their checks. */
export function frailtyOf({ stress }: Outlook, unit: Unit): number {
  if (unit.man) return 1;
  const ability = abilityOf(unit);
  return 1 + stress('frailty', 0) * clamp(0.3 * (figuresOf(unit) / ability - 1.3) + 0.06 * (6 - ability), -0.3, 1);
}
