// F9: the ground that horse and guns cannot enter.
import type { Ground } from '@shared/geometry/ground';
import type { Refusal } from '@shared/protocol/battle';
import type { Unit } from '@shared/systems/frontier/units';
import { goingAt } from './movement/rates';

export const isEncumbered = ({ arm, mounted = false }: Unit): boolean => mounted || arm === 'gun';

export const barredGround = ({ arm }: Unit): Refusal =>
  arm === 'gun'
    ? { code: 'barred-ground', rule: 'F9.2', message: 'A gun cannot enter marsh or a building.' }
    : { code: 'barred-ground', rule: 'F9.1', message: 'Mounted men cannot enter marsh, works or a building.' };

export const isOnBarredGround = (ground: Ground, unit: Unit): boolean =>
  isEncumbered(unit) && (unit.indoors !== null || goingAt(ground, unit.at, 'line') === 'marsh');
