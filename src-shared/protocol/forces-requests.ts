// Troops for the scenario editor. They come as entries of a scenario's `forces`, with no places yet.
import { z } from 'zod';
import { idSchema as id } from '../campaign/returns';
import { MOST_UNITS_A_SIDE } from '../scenario/scenario';
import { asking } from './asking';

export const FORCES_REQUESTS = [
  asking('forces.names', { system: id }),
  /** New units of one kind. `army` is a template of the system's establishment. */
  asking('forces.raise', { system: id, army: id, kind: id, units: z.int().min(1).max(MOST_UNITS_A_SIDE) }),
  /** K1.3: as they would march today. The roll is not changed. */
  asking('forces.copy-roll', { force: id, units: z.array(id).min(1).max(MOST_UNITS_A_SIDE) }),
] as const;

export interface ForcesReplies {
  /** Men's names, by uniform. */
  'forces.names': Record<string, string[]>;
  'forces.raise': { id: string }[];
  'forces.copy-roll': { id: string }[];
}
