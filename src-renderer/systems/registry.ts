// Every rule system that the page can show. A new one adds its line here.
import { colors } from './colors';
import type { Face } from './face';
import { frontier } from './frontier';
import { squads } from './squads';
import { willToFight } from './will-to-fight';

export const FACES: readonly Face[] = [frontier, willToFight, colors, squads];

export function faceOf(system: string): Face {
  const face = FACES.find(({ id }) => id === system);
  if (!face) throw new Error(`This version cannot show the rule system "${system}".`);
  return face;
}
