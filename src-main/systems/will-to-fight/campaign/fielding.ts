// K1.3, K1.4: Will to Fight's part in taking a force to battle.
import type { Fielding, Toll } from '@main/campaign/march-contract';
import { byId } from '@main/engine/by-id';
import { slugOf } from '@main/quick-battle/rules';
import { nth } from '@shared/lists';
import { ARMY_LISTS, pointsOf } from '@shared/systems/will-to-fight/lists';
import { bodyOf, type Unit } from '@shared/systems/will-to-fight/units';
import type { WillToFight } from '../state';
import { TROOPS } from './establishment';
import { field, forceOf, placesOf, qualityOf, troopFor } from './field';

type Status = Unit['status'];

/** K2.3 */
const FLED: Status[] = ['routed', 'fled', 'abandoned'];
/** K2.2: no figure is ever hit (W1.1), but the leader of a unit that is lost in these ways must find his way back. */
const SCATTERED: Status[] = [...FLED, 'disabled', 'lost-on-the-road'];
const BROKEN: Status[] = [...FLED, 'disabled', 'surrendered'];

export const fielding: Fielding<WillToFight> = {
  placesOf,
  field,
  forceOf,

  armyOf({ template }) {
    const { list, army } = TROOPS.find((each) => each.army.uniform === template) ?? nth(TROOPS, 0);
    return { list: ARMY_LISTS.indexOf(list), army: list.armies.indexOf(army), troops: `${army.name} troops` };
  },
  troopOf: (unit) => slugOf(troopFor(unit).name),
  worthOf: (unit, holders) => pointsOf(troopFor(unit), qualityOf(unit, holders)),

  tollOf(state, march): Toll {
    const those = (statuses: Status[]) =>
      march.units.filter(({ place }) => statuses.includes(byId(state.units, place).status));
    const places = (statuses: Status[]): string[] => those(statuses).map(({ place }) => place);
    const leaders = (statuses: Status[]): string[] => those(statuses).flatMap(({ holders }) => holders.leader ?? []);
    return {
      hit: [],
      stragglers: leaders(SCATTERED),
      prisoners: leaders(['surrendered']),
      fled: places(FLED),
      surrendered: places(['surrendered']),
      left: places(['left']),
    };
  },

  presences: ({ units }) =>
    units
      .filter(({ status }) => status === 'on-table')
      .map((unit) => ({ id: unit.id, side: unit.side, ...bodyOf(unit) })),

  blowsIn: (event) =>
    event.type === 'shot' || event.type === 'strike' || (event.type === 'charged' && event.result === 'contact')
      ? [[event.unit.id, event.target.id]]
      : [],

  brokenIn: (event) => (event.type === 'removed' && BROKEN.includes(event.fate) ? event.unit.id : null),
};
