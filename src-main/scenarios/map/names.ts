// Names for the ground.
import type { Luck } from './luck';

const words = (text: string): string[] => text.split(' ');

const CREEKS = words('Beaver Laurel Otter Plum Salt Turkey Buck Cedar Mill Sugar Wolf Paint Indigo Crooked Honey');
const RIVERS = words('Auglaize Sandusky Scioto Tuscarawas Mahoning Wabash Muskingum Licking');
const TREES = words('Chestnut Hickory Walnut Locust Maple Beech Poplar Sassafras Buckeye Elm Ash Dogwood Hazel');
const SETTLERS = words('Archer Bryan Cooper Dunlap Estill Hanna Kincaid Logan Martin Ogle Piper Rice Shepherd');

export interface PlaceNames {
  creek: string;
  river: string;
  /** One for each site. */
  trees: string[];
  settlers: string[];
}

export const placeNames = (luck: Luck): PlaceNames => ({
  creek: `${luck.pick(CREEKS)} ${luck.pick(['Creek', 'Run'])}`,
  river: `the ${luck.pick(RIVERS)}`,
  trees: luck.shuffled(TREES),
  settlers: luck.shuffled(SETTLERS),
});
