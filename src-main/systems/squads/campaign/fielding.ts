// K1.3, K1.4, K2: Squads' part in taking a force to battle, and in telling what became of it.
import { CALLED } from '@main/backwoods/uniforms';
import type { Fielding, Toll } from '@main/campaign/march-contract';
import { byId } from '@main/engine/by-id';
import type { March } from '@shared/campaign/campaign';
import { templateOf } from '@shared/campaign/establishment';
import { entryOf } from '@shared/scenario/ids';
import { pointsOf } from '../generate/troops';
import { WARS } from '../generate/wars';
import type { Squads, State } from '../state';
import { presences } from '../victory';
import { establishment, ratingIn, troopsIn } from './establishment';
import { field, forceOf, placesOf } from './field';

/** Its first army is of soldiers, and its second of warriors. */
const LIST = WARS.findIndex(({ id }) => id === 'ohio');

/** A casualty figure that was never settled (S4.3) is a fit man. A squad with no ML left has fled. */
function tollOf(state: State, march: March): Toll {
  const toll: Toll = { hit: [], stragglers: [], prisoners: [], fled: [], surrendered: [], left: [] };
  for (const { place, holders } of march.units) {
    const { men = [] } = holders;
    const { fallen, status } = byId(state.squads, place);
    toll.hit.push(...men.filter((_, n) => fallen.includes(n)));
    if (status === 'lost-on-the-road') toll.stragglers.push(...men);
    if (status === 'broken') toll.fled.push(place);
    if (status === 'fled' || status === 'surrendered' || status === 'left') toll[status].push(place);
  }
  return toll;
}

export const fielding: Fielding<Squads> = {
  placesOf,
  field,
  forceOf,
  tollOf,
  presences,

  armyOf(force) {
    const first = force.units.find(({ disbanded }) => !disbanded);
    const kind = first?.kind ?? templateOf(establishment, force).kinds[0];
    return { list: LIST, army: kind === 'squad' ? 0 : 1, troops: entryOf(CALLED, (first ?? force).uniform) ?? 'men' };
  },

  worthOf: (unit, { men = [] }) => pointsOf(troopsIn(unit), ratingIn(unit), men.length),

  blowsIn(event) {
    if (event.type !== 'fired' && event.type !== 'melee') return [];
    const [by, on] = [event.squad.id, event.target.id];
    return event.type === 'fired'
      ? [[by, on]]
      : [
          [by, on],
          [on, by],
        ];
  },

  brokenIn: (event) => (event.type === 'removed' && event.fate !== 'left' ? event.squad.id : null),
};
