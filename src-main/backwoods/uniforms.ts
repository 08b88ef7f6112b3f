// What the men in each uniform are called.
import type { Uniform } from '@shared/scenario/uniforms';

export const UNIFORM_NAMES: Record<Uniform, string> = {
  'us-regular': 'United States regulars',
  'british-regular': 'British regulars',
  militia: 'Militia',
  ranger: 'Rangers',
  shawnee: 'Shawnee',
  miami: 'Miami',
  delaware: 'Delaware',
};

/** In a briefing. */
export const CALLED: Record<Uniform, string> = {
  'us-regular': 'United States regulars',
  'british-regular': 'British regulars',
  militia: 'militiamen',
  ranger: 'rangers',
  shawnee: 'Shawnee warriors',
  miami: 'Miami warriors',
  delaware: 'Delaware warriors',
};
