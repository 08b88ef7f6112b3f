// C5.2, C5.3: what a volley comes to.
import { applying } from '@main/engine/modifiers';
import { isWithin } from '@shared/geometry/polygon';
import type { Modifier } from '@shared/protocol/battle';
import type { Reckoning } from '@shared/systems/colors/reckonings';
import { BANDS, isPicked, TO_HIT, type Cover, type Grade, type Weapon } from '@shared/systems/colors/tables';

function deductionOf(weapon: Weapon, grade: Grade): number {
  if (weapon === 'pistol' || weapon === 'canister' || weapon === 'shot') return 0;
  if (weapon === 'sharpshooter') return isPicked(grade) || grade === 'grizzled-veteran' ? 0 : 1;
  return grade === 'crack' ? 0 : grade === 'elite' || grade === 'grizzled-veteran' ? 1 : 2;
}

/** C5.2: for each man or gun. Null beyond its range. */
export function percentToHit(weapon: Weapon, grade: Grade, range: number): number | null {
  const printed = TO_HIT[weapon][BANDS.findIndex((band) => isWithin(range, band))];
  return printed === undefined ? null : printed - deductionOf(weapon, grade);
}

export interface Circumstances {
  cover: Cover;
  firstVolley: boolean;
  disordered: boolean;
  skirmishing: boolean;
  extended: boolean;
  halfCrew: boolean;
  targetSkirmishing: boolean;
  targetExtended: boolean;
  targetFlank: boolean;
  targetColumn: boolean;
}

const times = (value: number, label: string): Modifier => ({ rule: 'C5.3', label, value });

export const multipliersOf = (is: Circumstances): Modifier[] =>
  applying(
    is.firstVolley && times(1.2, 'First volley'),
    is.disordered && times(0.33, 'Disordered'),
    is.skirmishing && times(0.5, 'Skirmishers firing'),
    is.extended && times(0.75, 'Extended line firing'),
    is.halfCrew && times(0.33, 'Gun at half strength'),
    is.cover === 'light' && times(0.66, 'Behind fence, brush or trees'),
    is.cover === 'hard' && times(0.5, 'Behind a wall, or in a building'),
    is.targetSkirmishing && times(0.5, 'At skirmishers'),
    is.targetExtended && times(0.75, 'At an extended line'),
    (is.targetFlank || is.targetColumn) && times(2, is.targetFlank ? 'Taken in flank' : 'At a column'),
  );

/** C5.3: to the nearest whole percent, halves up. The hair keeps a true half from falling short in floating point. */
export const reckon = (men: number, each: number, multipliers: Modifier[]): Reckoning => ({
  men,
  each,
  multipliers,
  percent: Math.round(multipliers.reduce((product, { value }) => product * value, men * each) + 1e-7),
});
