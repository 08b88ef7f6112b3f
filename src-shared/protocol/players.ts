/** G2 */
export const TEMPERAMENTS = ['bold', 'measured', 'cautious'] as const;
export type Temperament = (typeof TEMPERAMENTS)[number];

/** G4. Plain `doctrine` rolls its temperament in secret. */
export const COMPUTERS = [
  'doctrine',
  'doctrine:bold',
  'doctrine:measured',
  'doctrine:cautious',
  'random',
  'passive',
] as const;
export type Computer = (typeof COMPUTERS)[number];

export type Player = 'human' | Computer;
