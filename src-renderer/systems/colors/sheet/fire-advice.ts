// C5.1, C5.3: where fire orders, or the want of them, are likely to be an oversight.
import { entryOf } from '@shared/scenario/ids';
import type { Sheet } from '@shared/systems/colors/orders';
import { BANDS } from '@shared/systems/colors/tables';
import { hasGun, isSkirmishing, type Company } from '@shared/systems/colors/units';
import type { ColorsOptions, Forecast } from '@shared/systems/colors/view';

/** C5.2: beyond this, musketry does little. */
export const TELLING = BANDS[1];

const rangeOf = (options: ColorsOptions, id: string): number => entryOf(options.companies, id)?.volleys[0]?.range ?? 0;

/** Those that would spend their first volley at long range, for want of a word. */
export const wasting = (companies: readonly Company[], options: ColorsOptions, sheet: Sheet): Company[] =>
  companies.filter((company) => {
    const { hold, opensAt } = entryOf(sheet.fire, company.id) ?? {};
    const fresh = company.lastFired === null && !hasGun(company) && !isSkirmishing(company);
    return fresh && rangeOf(options, company.id) > TELLING && !hold && opensAt === undefined;
  });

/** Those that have a target, but are kept silent by their range to open at, though the saved fire has begun. */
export function waiting(
  companies: readonly Company[],
  options: ColorsOptions,
  sheet: Sheet,
  { volleys }: Forecast,
): Company[] {
  const opensAt = (id: string): number => entryOf(sheet.fire, id)?.opensAt ?? Infinity;
  const saving = companies.filter(({ id }) => opensAt(id) < Infinity && !entryOf(sheet.fire, id)?.hold);
  if (saving.every(({ lastFired }) => lastFired === null)) return [];
  return saving.filter(({ id }) => rangeOf(options, id) > opensAt(id) && !volleys.some(({ firer }) => firer === id));
}
