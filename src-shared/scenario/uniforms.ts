/** How a unit's figures are painted. No rule depends on it. */
export const UNIFORMS = ['us-regular', 'british-regular', 'militia', 'ranger', 'shawnee', 'miami', 'delaware'] as const;
export type Uniform = (typeof UNIFORMS)[number];

export const FLAGS = ['us', 'british'] as const;
export type Flag = (typeof FLAGS)[number];
