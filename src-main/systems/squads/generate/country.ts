// The table that a battle needs.
import { countryOf } from '@main/backwoods/country';
import { byRole, type Matchup } from '@main/quick-battle/rules';
import type { Wishes } from '@main/scenarios/map/battlefield';
import type { Luck } from '@main/scenarios/map/luck';
import { ROOM } from './commands';
import { mostUnitsOf } from './strength';
import { armyOf } from './wars';

/** T5: between the two zones. */
const APART = 30;
const FOREGROUND = 2.5;
/** A zone is this deep for each rank of squads, so that they can stand clear of fences and water. */
const RANK = 6;

function tableFor(units: number): Pick<Wishes, 'long' | 'short'> {
  if (units <= 7) return { long: 48, short: 36 };
  if (units <= 12) return { long: 54, short: 48 };
  return { long: 6 * Math.round(12 * (units / 16) ** 0.6), short: 48 };
}

export function wishes(luck: Luck, matchup: Matchup): Wishes {
  const native = byRole((role) => armyOf(matchup, role).kind === 'war-band');
  return {
    ...tableFor(matchup.units),
    units: mostUnitsOf(matchup.units),
    room: { frontage: ROOM.frontage + 0.6, depth: RANK },
    approach: APART + FOREGROUND,
    foreground: FOREGROUND,
    country: countryOf(luck, native),
    horse: false,
  };
}
