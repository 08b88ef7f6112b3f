// All that is wrong with a draft, at once. Checking a file stops at the first kind of fault; this goes on.
import { layoutProblems } from '@main/scenarios/layout-problems';
import { limitProblems } from '@main/scenarios/limits';
import { checkDraft, fitSchema } from '@main/scenarios/read';
import { shapeProblems } from '@main/scenarios/shape-problems';
import { warningsOf } from '@main/scenarios/warnings';
import { systemOf } from '@main/systems/registry';
import type { Finding } from '@shared/protocol/editor-requests';
import type { Problem, Scenario } from '@shared/scenario/scenario';
import type { Feature } from '@shared/scenario/terrain';
import { ofTroops, ofWarning, withSubject } from './sentences';

/** It lies off the table, and keeps the features after it at their places in the list. */
const STAND_IN: Feature = {
  kind: 'fence',
  path: [
    [-50, -50],
    [-49, -50],
  ],
};

/** Without the areas and crossings that have no shape to measure. A path that repeats a point still has one. */
function measurable(draft: Scenario, shapeless: readonly Problem[]): Scenario {
  const faulty = new Set(shapeless.map(({ field }) => /^table\.terrain\[(\d+)\]\.(?!path)/.exec(field)?.[1]));
  const terrain = draft.table.terrain.map((feature, index) => (faulty.has(`${index}`) ? STAND_IN : feature));
  return { ...draft, table: { ...draft.table, terrain } };
}

export function findingsOf(value: unknown): Finding[] {
  const { scenario: draft, problems } = checkDraft(value);
  if (!draft) return problems;
  const excess = limitProblems(draft);
  const unfit = fitSchema(draft).problems.filter(({ field }) => !excess.some((each) => each.field === field));
  const shapeless = shapeProblems(draft);
  const measured = measurable(draft, shapeless);
  const errors = [...excess, ...unfit, ...shapeless, ...layoutProblems(measured)];
  const { rules } = systemOf(draft.system);
  return [
    ...errors.map((problem) => withSubject(draft, problem)),
    ...rules.problems(measured).map((problem) => ofTroops(draft, problem)),
    ...warningsOf(measured).map((problem) => ({ ...ofWarning(draft, problem), warning: true as const })),
  ];
}
