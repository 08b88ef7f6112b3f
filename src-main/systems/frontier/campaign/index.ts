// Frontier's part in muster rolls and campaigns.
import type { Campaigning } from '@main/campaign/campaigning';
import { templateOf } from '@shared/campaign/establishment';
import type { Man, Ratings } from '@shared/campaign/roll';
import { upTo } from '@shared/lists';
import { isNative, nameFor } from '@main/backwoods/names';
import type { Frontier } from '../state';
import { establishment } from './establishment';
import { fielding } from './fielding';

const REGULARS: Record<string, string | undefined> = { 'us-regular': 'us', 'british-regular': 'british' };
const FACES = upTo(6).map((n) => n + 1);

const surnameOf = ({ name }: Man): string => name.split(' ').at(-1) ?? name;

export const campaigning: Campaigning<Frontier> = {
  establishment,
  fielding,
  nameMan: nameFor,

  /** F1.2: 2d6 − 1, with +1 for European-trained line infantry. */
  rollUnit(luck, force, kind = templateOf(establishment, force).kinds[0]) {
    const native = kind === 'war-party';
    const uniform = isNative(force.uniform) === native ? force.uniform : native ? 'miami' : 'militia';
    const regulars = REGULARS[uniform];
    const ability = luck.pick(FACES) + luck.pick(FACES) - 1 + (regulars ? 1 : 0);
    const name = `${native ? 'War party' : 'Platoon'} ${force.units.length + 1}`;
    const ratings: Ratings = native ? { ability, bows: 0 } : { ability, regulars: regulars ?? 'none' };
    return { kind, name, uniform, ratings };
  },

  nameCommand: (kind, leader) => (kind === 'company' ? `${surnameOf(leader)}’s Company` : `${leader.name}’s Band`),

  nameUnit: (unit, leader, commander, nth) =>
    unit.kind === 'platoon'
      ? `${surnameOf(commander ?? leader)}’s ${nth === 0 ? '1st' : '2nd'}`
      : `${leader.name}’s Party`,
};
