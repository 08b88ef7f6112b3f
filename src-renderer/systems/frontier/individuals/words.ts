// F8: individuals and their shots, in words.
import { AIM_BONUS, FATAL_HITS, type Man } from '@shared/systems/frontier/individuals';
import type { ShotForecast } from '@shared/systems/frontier/reckonings';
import type { FrontierView } from '@shared/systems/frontier/view';
import { counted, percent, signed } from '@shared/wording';
import { modifierSum } from '../../../play/lines';
import type { Sum } from '../../../ui/Sums';
import { leaderName, unitName } from '../names';

/** F8.4's hits are called wounds, since a shot that hits may give none, or several. */
export const hitsText = (hits: number): string => counted(hits, 'wound');

/** More than six kill no one twice. */
export const meanHitsText = (hits: number): string => (hits > FATAL_HITS ? `${FATAL_HITS}+` : hits.toFixed(1));

export function calling({ officer, native, weapon }: Man): string {
  if (officer) return native ? 'Leader of scouts' : 'Officer';
  return native ? 'Native scout' : weapon === 'rifle' ? 'Rifleman' : 'Individual';
}

/** Whom a shot is at: a man, a unit, or one of its leaders. */
export function quarryName(view: FrontierView, { target, leader }: Pick<ShotForecast, 'target' | 'leader'>): string {
  const unit = view.units.find(({ id }) => id === target);
  const name = unitName(view, target);
  if (leader === null) return name;
  if (leader === 'sergeant') return `the sergeant of ${name}`;
  if (leader !== 'officer')
    return leaderName(view, unit?.command ?? '', leader === 'commander' ? 'commander' : 'sergeant');
  const title = unit?.kind === 'war-party' ? 'leader' : unit?.arm === 'gun' ? 'gunner' : 'officer';
  return `the ${title} of ${name}`;
}

export const promiseOf = ({ toHit, odds }: ShotForecast): string =>
  toHit ? `${percent(odds.wound)} to wound` : `${odds.meanUsp.toFixed(1)} USP`;

/** The odds panel and the log show the very same lines. */
export function shotSums({ toHit, aimed, loading }: ShotForecast): Sum[] {
  const hitting: Sum[] = toHit
    ? [
        { ...modifierSum(toHit.base), value: `${toHit.base.value}` },
        ...toHit.modifiers.map(modifierSum),
        { label: 'Hits on a d10 of', value: `${toHit.needs} or less`, total: true },
      ]
    : [{ label: 'He always hits a unit', rule: 'F8.5', value: 'd10 USP' }];
  return [
    ...(loading > 0 ? [{ label: 'He first loads', rule: 'F8.2', value: `${loading} IP` }] : []),
    ...hitting,
    ...(aimed ? [{ label: 'Careful aim, on the result die', rule: 'F8.4', value: signed(AIM_BONUS) }] : []),
  ];
}
