import { upTo } from '@shared/lists';
import { SCENARIO_FORMAT, SCENARIO_VERSION } from '@shared/scenario/scenario';
import { frontierScenarioSchema, type FrontierScenario } from '@shared/systems/frontier/scenario';

export function generate(seed: number, units = 4): FrontierScenario {
  const companies = Math.ceil(units / 2);
  const height = 24 + companies * 12;
  const force = (side: string, x: number, facing: number, ability: number): unknown[] =>
    upTo(companies).map((c) => ({
      kind: 'company',
      id: `${side}${c}`,
      name: `Company ${c + 1}`,
      commander: 'The captain',
      units: upTo(2).map((u) => ({
        id: `${side}${c}-${u}`,
        name: `Platoon ${c * 2 + u + 1}`,
        uniform: side === 'a' ? 'us-regular' : 'british-regular',
        ability,
        at: [x, 15 + c * 12 + u * 6],
        facing,
      })),
    }));
  return frontierScenarioSchema.parse({
    format: SCENARIO_FORMAT,
    version: SCENARIO_VERSION,
    id: 'generated',
    system: 'frontier',
    title: 'A meeting',
    summary: '',
    turns: 10,
    table: { width: 54, height, seed, terrain: [] },
    sides: {
      a: { name: 'United States', posture: 'attack', homeEdge: 'west', briefing: '' },
      b: { name: 'British', posture: 'defend', homeEdge: 'east', briefing: '' },
    },
    objectives: [{ kind: 'hold', id: 'field', name: 'Field', points: 3, at: [34, height / 2], radius: 4, heldBy: 'b' }],
    forces: { a: force('a', 10, 0, 8), b: force('b', 40, 180, 6) },
  });
}
