// Squads' part in muster rolls and campaigns.
import { isNative, nameFor } from '@main/backwoods/names';
import type { Campaigning } from '@main/campaign/campaigning';
import { templateOf } from '@shared/campaign/establishment';
import { surnameOf } from '@shared/campaign/ranks';
import type { Ratings } from '@shared/campaign/roll';
import { entryOf } from '@shared/scenario/ids';
import { ratingOn, type Troops } from '@shared/systems/squads/tables';
import type { Squads } from '../state';
import { establishment } from './establishment';
import { fielding } from './fielding';

const REGULARS: Record<string, Troops> = { 'us-regular': 'regulars', 'british-regular': 'british' };

export const campaigning: Campaigning<Squads> = {
  establishment,
  fielding,
  nameMan: nameFor,

  /** S1.3 */
  rollUnit(luck, force, kind = templateOf(establishment, force).kinds[0]) {
    const native = kind === 'war-party';
    const uniform = isNative(force.uniform) === native ? force.uniform : native ? 'shawnee' : 'militia';
    const troops = entryOf(REGULARS, uniform) ?? 'colonials';
    const rating = troops === 'british' ? 'excellent' : ratingOn(luck.between(0, 100));
    const ratings: Ratings = native ? { rating } : { rating, troops };
    return { kind, name: `${native ? 'War party' : 'Squad'} ${force.units.length + 1}`, uniform, ratings };
  },

  /** After its senior man. */
  nameUnit: ({ kind }, man) => (kind === 'squad' ? `${surnameOf(man)}’s Men` : `${man.name}’s Party`),
};
