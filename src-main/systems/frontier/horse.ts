// F9.1: mounted troops.
import { sum } from '@shared/lists';
import type { Modifier } from '@shared/protocol/battle';
import { HORSE, INCHES_PER_IP, type Going } from '@shared/systems/frontier/tables';
import type { Unit } from '@shared/systems/frontier/units';
import type { Piece } from './movement/pieces';

/** F4.1, doubled for a mounted troop on roads, in the open and on hills. */
export const inchesPerIp = ({ formation, mounted }: Pick<Unit, 'formation' | 'mounted'>, going: Going): number =>
  INCHES_PER_IP[formation][going] * (mounted && going !== 'woods' && going !== 'marsh' ? 2 : 1);

/** The inches ridden straight ahead in the open at the end of these pieces, with any before them that they continue. */
export function runAfter({ run = 0 }: Unit, pieces: readonly Piece[]): number {
  const broken = pieces.findLastIndex(({ act, sidelong, going }) => act !== 'stretch' || sidelong || going === 'woods');
  return (broken < 0 ? run : 0) + sum(pieces.slice(broken + 1).map(({ inches }) => inches));
}

export const isCharging = ({ mounted = false, run = 0 }: Unit): boolean => mounted && run >= HORSE.run;

export const CHARGE: Modifier = { rule: 'F9.1', label: 'Riding 4″ straight into contact', value: HORSE.bonus };
