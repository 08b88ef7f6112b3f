// The table that a battle needs.
import { countryOf } from '@main/backwoods/country';
import { byRole, type Matchup } from '@main/quick-battle/rules';
import type { Wishes } from '@main/scenarios/map/battlefield';
import type { Luck } from '@main/scenarios/map/luck';
import { ROOM } from './commands';
import { mostUnitsOf } from './strength';
import { armyOf } from './wars';

function tableFor(units: number): Pick<Wishes, 'long' | 'short'> {
  if (units <= 2) return { long: 54, short: 36 };
  if (units <= 5) return { long: 60, short: 42 };
  return { long: Math.max(72, 6 * Math.round(12 * (units / 8) ** 0.6)), short: units <= 8 ? 48 : 54 };
}

export const wishes = (luck: Luck, matchup: Matchup): Wishes => ({
  ...tableFor(matchup.units),
  units: mostUnitsOf(matchup.units),
  room: { frontage: ROOM.frontage + 1, depth: ROOM.depth + 0.5 },
  approach: 30,
  foreground: 5,
  country: countryOf(
    luck,
    byRole((role) => armyOf(matchup, role).kind === 'war-band'),
  ),
  horse: false,
});
