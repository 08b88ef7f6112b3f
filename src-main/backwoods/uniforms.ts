// What the men in each uniform are called.
import type { Uniform } from '@shared/scenario/uniforms';

export { UNIFORM_NAMES } from '@shared/scenario/uniforms';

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
