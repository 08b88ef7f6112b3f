import { findSystem, SYSTEMS } from '@main/systems/registry';
import { SCENARIO_FORMAT, SCENARIO_VERSION, type Problem, type Scenario } from '@shared/scenario/scenario';
import { parseJson } from './json';
import { layoutProblems } from './layout-problems';
import { oneOf, schemaProblems } from './schema-problems';
import { shapeProblems } from './shape-problems';

/** There is a scenario only if there are no problems. One with the whole file has an empty `field`. */
export interface Reading {
  scenario: Scenario | null;
  problems: Problem[];
}

export const refused = (field: string, message: string): Reading => ({
  scenario: null,
  problems: [{ field, message }],
});

export function checkScenario(value: unknown): Reading {
  const { format, version, system: id } = Object(value) as Record<string, unknown>;
  if (format !== SCENARIO_FORMAT) return refused('', `not a scenario: it lacks "format": "${SCENARIO_FORMAT}"`);
  if (typeof version === 'number' && version > SCENARIO_VERSION) {
    return refused(
      'version',
      `is ${version}, from a newer Muster & Volley; this one reads version ${SCENARIO_VERSION}, so update it`,
    );
  }
  const rules = typeof id === 'string' ? findSystem(id)?.rules : undefined;
  if (!rules) {
    const known = SYSTEMS.map((system) => system.rules.id);
    return refused('system', oneOf(known, id));
  }
  const parsed = rules.scenarioSchema.safeParse(value);
  if (!parsed.success) return { scenario: null, problems: schemaProblems(parsed.error, value) };
  const scenario = parsed.data;
  const shapeless = shapeProblems(scenario);
  const problems = shapeless.length > 0 ? shapeless : [...layoutProblems(scenario), ...rules.problems(scenario)];
  return { scenario: problems.length > 0 ? null : scenario, problems };
}

export function readScenario(bytes: Uint8Array): Reading {
  const json = parseJson(bytes);
  return 'fault' in json ? refused('', json.fault) : checkScenario(json.value);
}
