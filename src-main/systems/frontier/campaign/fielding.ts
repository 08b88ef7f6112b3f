// K1.3, K1.4: Frontier's part in taking a force to battle.
import { CALLED } from '@main/backwoods/uniforms';
import type { Fielding } from '@main/campaign/march-contract';
import { templateOf } from '@shared/campaign/establishment';
import { entryOf } from '@shared/scenario/ids';
import { ARMS, UNIT_KINDS } from '@shared/systems/frontier/tables';
import { pointsOfMan, SCOUT, weaponOf } from '../generate/individuals';
import { pointsOf } from '../generate/troops';
import { WARS } from '../generate/wars';
import type { Frontier } from '../state';
import { presences } from '../victory';
import { establishment, isIndividualKind, isNativeKind } from './establishment';
import { field, forceOf, placesOf } from './field';
import { tollOf } from './toll';

/** Its first army is of companies, and its second of war bands. */
const LIST = WARS.findIndex(({ id }) => id === 'ohio');

export const fielding: Fielding<Frontier> = {
  placesOf,
  field,
  forceOf,
  tollOf,
  presences,

  armyOf(force) {
    const first = force.units.find(({ disbanded }) => !disbanded);
    const kind = first?.kind ?? templateOf(establishment, force).kinds[0];
    return { list: LIST, army: isNativeKind(kind) ? 1 : 0, troops: entryOf(CALLED, (first ?? force).uniform) ?? 'men' };
  },

  troopOf: ({ kind }) => (isIndividualKind(kind) ? SCOUT : kind),

  worthOf({ kind, ratings }, { enlisted = [] }) {
    const ability = Number(ratings.ability);
    if (isIndividualKind(kind)) return pointsOfMan(ability, weaponOf(ratings.carries));
    const body = [...UNIT_KINDS, ...ARMS].find((each) => each === kind) ?? 'platoon';
    return pointsOf(body, ability, enlisted.length, Number(ratings.bows ?? 0));
  },

  blowsIn(event) {
    if (event.type === 'dealt') return event.hands.map(({ man }) => [event.unit.id, man]);
    if (event.type !== 'volley' && event.type !== 'shot' && event.type !== 'melee') return [];
    const [by, on] = [event.unit.id, event.target.id];
    return event.type !== 'melee'
      ? [[by, on]]
      : [
          [by, on],
          [on, by],
        ];
  },

  brokenIn: (event) => (event.type === 'removed' && event.fate !== 'left' ? event.unit.id : null),
};
