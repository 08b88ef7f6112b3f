// K1.3, K1.4: Colors' part in taking a force to battle.
import type { Fielding } from '@main/campaign/march-contract';
import { templateOf } from '@shared/campaign/establishment';
import { PERIODS, pointsOf, type TroopId } from '../generate/troops';
import type { Colors } from '../state';
import { presences } from '../victory';
import { enlistedOf } from './companies';
import { establishment } from './establishment';
import { field, forceOf, placesOf } from './field';
import { tollOf } from './toll';

/** Both its armies have every arm. */
const LIST = PERIODS.findIndex(({ id }) => id === 'mid-war');

const TROOPS: Record<string, TroopId | undefined> = { troop: 'cavalry', gun: 'gun' };

export const fielding: Fielding<Colors> = {
  placesOf,
  field,
  forceOf,
  tollOf,
  presences,

  armyOf(force) {
    const first = force.units.find(({ disbanded }) => !disbanded);
    const isUnion = (first ?? force).uniform !== 'confederate';
    const arm = (first?.kind ?? templateOf(establishment, force).kinds[0]) === 'troop' ? 'cavalry' : 'infantry';
    return { list: LIST, army: isUnion ? 0 : 1, troops: `${isUnion ? 'Union' : 'Confederate'} ${arm}` };
  },

  troopOf: ({ kind }) => TROOPS[kind] ?? 'rifles',

  worthOf: (unit, holders) => pointsOf(enlistedOf(unit, holders)),

  blowsIn(event) {
    if (event.type === 'fire') return event.volleys.map(({ firer, target }) => [firer, target]);
    if (event.type === 'melee') return event.blows.map(({ striker, target }) => [striker, target]);
    return event.type === 'movement' ? event.reached.map(({ charger, target }) => [charger, target]) : [];
  },

  brokenIn: (event) => (event.type === 'removed' && event.fate !== 'left' ? event.company : null),
};
