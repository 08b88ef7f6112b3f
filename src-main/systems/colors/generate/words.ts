// Grades and weapons, as the force picker and the muster roll call them.
import type { Grade, SmallArm } from '@shared/systems/colors/tables';

export const GRADE_NAMES: Record<Grade, string> = {
  'civilian-militia': 'Civilian militia',
  'trained-militia': 'Trained militia',
  green: 'Green',
  veteran: 'Veteran',
  'grizzled-veteran': 'Grizzled veteran',
  elite: 'Elite',
  crack: 'Crack',
};

export const WEAPON_NAMES: Record<SmallArm, string> = {
  'rifle-musket': 'Rifle muskets',
  smoothbore: 'Smoothbores',
  shotgun: 'Shotguns',
  'repeating-rifle': 'Repeating rifles',
  sharpshooter: 'Sharpshooters’ rifles',
  carbine: 'Carbines',
  'repeating-carbine': 'Repeating carbines',
  pistol: 'Pistols',
};
