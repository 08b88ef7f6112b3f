import { z } from 'zod';

/** G2 */
export const TEMPERAMENTS = ['bold', 'measured', 'cautious'] as const;
export type Temperament = (typeof TEMPERAMENTS)[number];

/** G4. Plain `search`, `doctrine` or `novice` rolls its temperament in secret. */
export const COMPUTERS = [
  'search',
  'search:bold',
  'search:measured',
  'search:cautious',
  'doctrine',
  'doctrine:bold',
  'doctrine:measured',
  'doctrine:cautious',
  'novice',
  'novice:bold',
  'novice:measured',
  'novice:cautious',
  'random',
  'passive',
] as const;
export type Computer = (typeof COMPUTERS)[number] | `search:${number}` | `search:${number}:${Temperament}`;

export const MOST_EFFORT = 100;

const SEARCH = new RegExp(`^search(?::(\\d*\\.?\\d+))?(?::(?:${TEMPERAMENTS.join('|')}))?$`);

/** G4: how many times the usual work a player may spend looking ahead: the N of `search:N`, and 0 for other players. */
export function effortOf(player: string): number {
  const found = SEARCH.exec(player);
  return found ? Number(found[1] ?? 1) : 0;
}

export const isComputer = (id: unknown): id is Computer =>
  typeof id === 'string' &&
  (COMPUTERS.some((known) => known === id) || (effortOf(id) > 0 && effortOf(id) <= MOST_EFFORT));

export const computerSchema = z.custom<Computer>(isComputer, 'expected a computer player, such as "doctrine"');

export type Player = 'human' | Computer;
