// The contract between campaigns and a rule system.
import type { Types } from '@main/engine/system';
import type { Luck } from '@main/scenarios/map/luck';
import type { Establishment } from '@shared/campaign/establishment';
import type { Force, Man, Unit } from '@shared/campaign/roll';
import type { Fielding } from './march-contract';

export interface Campaigning<T extends Types = Types> {
  establishment: Establishment;
  fielding: Fielding<T>;
  /** A period name, given name first, for a man in that uniform. */
  nameMan(luck: Luck, uniform: string): string;
  /** A new unit for a force, with rolled ratings. Its name is new to the force. With no `kind`, it is what the force most lacks. */
  rollUnit(luck: Luck, force: Force, kind?: string): Pick<Unit, 'kind' | 'name' | 'uniform' | 'ratings'>;
  /** What a regiment of that kind of unit might be called, where a command is named for its force. */
  nameForce?(luck: Luck, uniform: string, kind: string): string;
  /** What a new command is called, where it goes by its leader. */
  nameCommand?(kind: string, leader: Man): string;
  /** What the nth unit of a new command is called, from 0, where it goes by its own leader or its command's. */
  nameUnit?(unit: Unit, leader: Man, commander: Man | undefined, nth: number): string;
}
