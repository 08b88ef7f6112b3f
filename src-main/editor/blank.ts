// What a new draft begins as.
import { BadInput } from '@main/bad-input';
import { acceptScenario } from '@main/scenarios/library';
import { checkDraft } from '@main/scenarios/read';
import { entryOf } from '@shared/scenario/ids';
import { SCENARIO_FORMAT, SCENARIO_VERSION, type Scenario } from '@shared/scenario/scenario';
import type { Flag } from '@shared/scenario/uniforms';

interface Beginning {
  width: number;
  height: number;
  turns: number;
  a: { name: string; flag?: Flag };
  b: { name: string; flag?: Flag };
}

const BEGINNINGS: Record<string, Beginning> = {
  frontier: {
    width: 60,
    height: 40,
    turns: 12,
    a: { name: 'United States', flag: 'us' },
    b: { name: 'Miami & Shawnee' },
  },
  'will-to-fight': {
    width: 48,
    height: 36,
    turns: 8,
    a: { name: 'British', flag: 'union-jack' },
    b: { name: 'French', flag: 'tricolour' },
  },
  colors: {
    width: 144,
    height: 120,
    turns: 6,
    a: { name: 'Union', flag: 'stars-and-stripes' },
    b: { name: 'Confederate', flag: 'stars-and-bars' },
  },
  squads: {
    width: 48,
    height: 36,
    turns: 12,
    a: { name: 'Americans', flag: 'us' },
    b: { name: 'British & Allies', flag: 'british' },
  },
};

export function blankScenario(system: string): Scenario {
  const beginning = entryOf(BEGINNINGS, system);
  if (!beginning) throw new BadInput(`There is no rule system called "${system}".`);
  const { width, height, turns, a, b } = beginning;
  const blank = {
    format: SCENARIO_FORMAT,
    version: SCENARIO_VERSION,
    id: 'untitled-battle',
    system,
    title: 'Untitled battle',
    summary: '',
    turns,
    table: { width, height, season: 'summer', terrain: [] },
    sides: {
      a: { ...a, posture: 'attack', homeEdge: 'south', briefing: '' },
      b: { ...b, posture: 'defend', homeEdge: 'north', briefing: '' },
    },
    forces: { a: [], b: [] },
  };
  return acceptScenario('A new draft', checkDraft(blank));
}
