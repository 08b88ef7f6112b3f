import type { z } from 'zod';
import { findSystem, systemOf, SYSTEMS } from '@main/systems/registry';
import { SCENARIO_FORMAT, SCENARIO_VERSION, type Problem, type Scenario } from '@shared/scenario/scenario';
import { parseJson } from './json';
import { layoutProblems } from './layout-problems';
import { limitProblems, MOST_BYTES, TOO_BIG } from './limits';
import { fitted, oneOf } from './schema-problems';
import { shapeProblems } from './shape-problems';
import { unfinished } from './unfinished';

/** There is a scenario only if there are no problems. One with the whole file has an empty `field`. */
export interface Reading {
  scenario: Scenario | null;
  problems: Problem[];
}

export const refused = (field: string, message: string): Reading => ({
  scenario: null,
  problems: [{ field, message }],
});

/** With `as`, it is held to another schema, made from its system's. */
export function fitSchema(value: unknown, as = (schema: z.ZodType<Scenario>) => schema): Reading {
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
  const { value: scenario, problems } = fitted(as(rules.scenarioSchema), value);
  return { scenario, problems };
}

function withinLimits(value: unknown, check: (value: unknown) => Reading): Reading {
  const { format, version } = Object(value) as Record<string, unknown>;
  const problems = format === SCENARIO_FORMAT && version === SCENARIO_VERSION ? limitProblems(value) : [];
  return problems.length > 0 ? { scenario: null, problems } : check(value);
}

export function checkScenario(value: unknown): Reading {
  const { scenario, problems: unfit } = withinLimits(value, fitSchema);
  if (!scenario) return { scenario, problems: unfit };
  const shapeless = shapeProblems(scenario);
  const { rules } = systemOf(scenario.system);
  const problems = shapeless.length > 0 ? shapeless : [...layoutProblems(scenario), ...rules.problems(scenario)];
  return { scenario: problems.length > 0 ? null : scenario, problems };
}

/** Here there is a scenario if the editor can open it, playable or not. */
export const checkDraft = (value: unknown): Reading => fitSchema(value, unfinished);

function read(bytes: Uint8Array, check: (value: unknown) => Reading): Reading {
  if (bytes.length > MOST_BYTES) return refused('', TOO_BIG);
  const json = parseJson(bytes);
  return 'fault' in json ? refused('', json.fault) : check(json.value);
}

export const readScenario = (bytes: Uint8Array): Reading => read(bytes, checkScenario);

export const readDraft = (bytes: Uint8Array): Reading => read(bytes, (value) => withinLimits(value, checkDraft));
