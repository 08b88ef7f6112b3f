/** How a Frontier unit's figures are painted. No rule depends on it. */
export const UNIFORMS = ['us-regular', 'british-regular', 'militia', 'ranger', 'shawnee', 'miami', 'delaware'] as const;
export type Uniform = (typeof UNIFORMS)[number];

export const UNIFORM_NAMES: Record<Uniform, string> = {
  'us-regular': 'United States regulars',
  'british-regular': 'British regulars',
  militia: 'Militia',
  ranger: 'Rangers',
  shawnee: 'Shawnee',
  miami: 'Miami',
  delaware: 'Delaware',
};

/** The dress of a whole army, in which each arm has its own figures. */
export const ARMY_UNIFORMS = [
  'english-medieval',
  'french-medieval',
  'british-napoleonic',
  'french-napoleonic',
  'union',
  'confederate',
  'british-1940',
  'german-1940',
] as const;
export type ArmyUniform = (typeof ARMY_UNIFORMS)[number];

/** `us` and `british` are the flags of the 1790s. */
export const FLAGS = [
  'us',
  'british',
  'st-george',
  'fleur-de-lis',
  'union-jack',
  'tricolour',
  'stars-and-stripes',
  'stars-and-bars',
  'balkenkreuz',
] as const;
export type Flag = (typeof FLAGS)[number];
