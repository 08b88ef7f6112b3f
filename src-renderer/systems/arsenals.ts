// Each system's troops, for the scenario editor. Only the editor loads this.
import type { Arsenal } from '../editor/forces/arsenal';
import { arsenal as colors } from './colors/editor';
import { arsenal as frontier } from './frontier/editor';
import { arsenal as squads } from './squads/editor';
import { arsenal as willToFight } from './will-to-fight/editor';

const ARSENALS = new Map<string, Arsenal>([
  ['frontier', frontier],
  ['will-to-fight', willToFight],
  ['colors', colors],
  ['squads', squads],
]);

export function arsenalOf({ system }: { system: string }): Arsenal {
  const arsenal = ARSENALS.get(system);
  if (!arsenal) throw new Error(`The editor has no troops for the rules called "${system}".`);
  return arsenal;
}
