// Virginia, Maryland and Tennessee farmland, and the table that a battle needs.
import type { Matchup } from '@main/quick-battle/rules';
import type { Wishes } from '@main/scenarios/map/battlefield';
import { namesIn, type Country } from '@main/scenarios/map/country';
import type { Luck } from '@main/scenarios/map/luck';
import { RESERVE } from '@shared/systems/colors/tables';

const CREEKS = namesIn('Cedar, Mill, Goose, Broad, Rocky, Marsh, Owl, Lick, Plum, Deep, Crooked, Beaver');
const FARMERS = namesIn(`Pruitt, Bowman, Cobb, Dunlap, Gaines, Harlow, Kemper, Lyle, Mumford, Nance, Overby, Poole,
  Rucker, Sherrill, Tate, Yoder`);
const CHURCHES = namesIn('Bethel, Salem, Zion, Antioch, Mount Olive, Hebron, Bethesda, Gilead, Pisgah');

const countryOf = (luck: Luck): Country => ({
  season: luck.pick(['summer', 'autumn'] as const),
  forest: luck.between(0.1, 0.35),
  farmland: 0.7,
  dwellings: ['house', 'barn'],
  village: { houses: 2, landmark: 'church' },
  boundaries: ['fence'],
  crops: ['corn', 'wheat'],
  crossings: ['bridge', 'ford'],
  sites: ['farm'],
  names: {
    streams: CREEKS.flatMap((name) => [`${name} Creek`, `${name} Run`]),
    rivers: [],
    villages: CHURCHES.map((name) => `${name} Church`),
    farms: FARMERS.map((name) => `${name}’s`),
    landmarks: namesIn('Chestnut, Hickory, Walnut, Locust, Oak, Cedar, Laurel, Poplar, Persimmon, Pine'),
  },
});

/** Past so many companies a side, half of the rest stand in a second line. */
const ONE_LINE = 40;

function tableFor(units: number): Pick<Wishes, 'long' | 'short'> {
  if (units <= 3) return { long: 120, short: 60 };
  if (units <= 6) return { long: 132, short: 84 };
  if (units <= 12) return { long: 144, short: 108 };
  const abreast = Math.min(units, (units + ONE_LINE) / 2);
  return { long: 12 * Math.ceil(6 + abreast * 0.55), short: units <= ONE_LINE ? 144 : 168 };
}

export const wishes = (luck: Luck, { units }: Matchup): Wishes => ({
  ...tableFor(units),
  units,
  // C8.1: a company of the usual size, and a reserve behind it.
  room: { frontage: 7, depth: RESERVE.nearest + 3 },
  approach: 90,
  foreground: 6,
  country: countryOf(luck),
  horse: false,
});
