// The Ohio country. Each side defends its own kind of ground.
import type { Role } from '@main/scenarios/map/battlefield';
import { namesIn, type Country } from '@main/scenarios/map/country';
import type { Luck } from '@main/scenarios/map/luck';

export const MONTHS = { summer: ['June', 'July', 'August'], autumn: ['September', 'October', 'November'] };

const CREEKS = namesIn('Beaver, Laurel, Otter, Plum, Salt, Turkey, Buck, Cedar, Mill, Sugar, Wolf, Paint, Crooked');
const RIVERS = namesIn('Auglaize, Sandusky, Scioto, Tuscarawas, Mahoning, Wabash, Muskingum, Licking');
const TREES = namesIn('Chestnut, Hickory, Walnut, Locust, Maple, Beech, Poplar, Sassafras, Buckeye, Elm, Dogwood');
const SETTLERS = namesIn('Archer, Bryan, Cooper, Dunlap, Estill, Hanna, Kincaid, Logan, Martin, Ogle, Piper, Rice');

const NAMES = {
  streams: CREEKS.flatMap((name) => [`${name} Creek`, `${name} Run`]),
  rivers: RIVERS.map((name) => `the ${name}`),
  farms: SETTLERS.map((name) => `${name}’s`),
  landmarks: TREES,
};

export function countryOf(luck: Luck, native: Record<Role, boolean>): Country {
  const season = luck.pick(['summer', 'autumn'] as const);
  if (native.defender) {
    return {
      season,
      forest: 0.8,
      farmland: 0.2,
      dwellings: ['longhouse'],
      village: { houses: 4 },
      boundaries: [],
      crops: ['corn'],
      crossings: ['ford'],
      sites: ['town', ...luck.shuffled(['grove', 'windfall', luck.pick(['ledges', 'hill'] as const)] as const)],
      names: { ...NAMES, villages: TREES.map((name) => `${name} Town`) },
    };
  }
  const [home, other] = luck.pick([
    ['farm', 'station'],
    ['farm', 'ledges'],
  ] as const);
  const raided = native.attacker;
  return {
    season,
    forest: raided ? 1 : 0.4,
    farmland: raided ? 0.3 : 0.55,
    dwellings: ['cabin', 'cabin', 'barn'],
    village: { houses: 3, landmark: 'blockhouse' },
    boundaries: ['fence'],
    crops: ['corn', 'wheat'],
    crossings: ['bridge', 'ford'],
    sites: [home, ...luck.shuffled(['hill', 'grove', other] as const)],
    names: { ...NAMES, villages: SETTLERS.map((name) => `${name}’s Town`) },
  };
}
