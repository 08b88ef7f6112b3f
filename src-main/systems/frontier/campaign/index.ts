// Frontier's part in muster rolls and campaigns.
import { isNative, nameFor } from '@main/backwoods/names';
import type { Campaigning } from '@main/campaign/campaigning';
import { templateOf, unitKindOf } from '@shared/campaign/establishment';
import { surnameOf } from '@shared/campaign/ranks';
import type { Ratings } from '@shared/campaign/roll';
import { upTo } from '@shared/lists';
import type { Frontier } from '../state';
import { establishment, isIndividualKind, isNativeKind } from './establishment';
import { fielding } from './fielding';

const REGULARS: Record<string, string | undefined> = { 'us-regular': 'us', 'british-regular': 'british' };
const NATIVE_WEAPONS = ['musket', 'musket', 'rifle', 'bow'];
const FACES = upTo(6).map((n) => n + 1);

export const campaigning: Campaigning<Frontier> = {
  establishment,
  fielding,
  nameMan: nameFor,

  /** F1.2: 2d6 − 1, with +1 for European-trained line infantry. F8.1: bravery is a d10. */
  rollUnit(luck, force, kind = templateOf(establishment, force).kinds[0]) {
    const native = isNativeKind(kind);
    const uniform = isNative(force.uniform) === native ? force.uniform : native ? 'miami' : 'militia';
    const name = `${unitKindOf(establishment, { kind }).name} ${force.units.length + 1}`;
    if (isIndividualKind(kind)) {
      const ratings = { ability: luck.pick(upTo(10)) + 1, carries: native ? luck.pick(NATIVE_WEAPONS) : 'rifle' };
      return { kind, name, uniform: uniform === 'us-regular' ? 'militia' : uniform, ratings };
    }
    const regulars = REGULARS[uniform];
    const ability = luck.pick(FACES) + luck.pick(FACES) - 1 + (regulars ? 1 : 0);
    const ratings: Ratings = native ? { ability, bows: 0 } : { ability, regulars: regulars ?? 'none' };
    return { kind, name, uniform, ratings };
  },

  nameCommand: (kind, leader) => (kind === 'company' ? `${surnameOf(leader)}’s Company` : `${leader.name}’s Band`),

  nameUnit({ kind, name }, leader, commander, nth) {
    // An individual's place on the roll outlasts him, so it does not take his name.
    if (isIndividualKind(kind)) return name;
    if (kind === 'war-party') return `${leader.name}’s Party`;
    if (kind === 'platoon') return `${surnameOf(commander ?? leader)}’s ${nth === 0 ? '1st' : '2nd'}`;
    return `${surnameOf(leader)}’s ${kind === 'gun' ? 'Gun' : 'Troop'}`;
  },
};
