import type { RuleSystem } from '@main/engine/system';
import { actionSchema, gestureSchema } from '@shared/systems/squads/actions';
import { squadsScenarioSchema } from '@shared/systems/squads/scenario';
import { apply } from './apply';
import { candidates } from './candidates';
import { check } from './check';
import { start } from './deployment';
import { options } from './options';
import { preview } from './preview';
import { problems } from './problems';
import type { Squads } from './state';
import { advance, pending } from './turn';
import { casualties } from './victory';
import { hasSecrets, view } from './view';

export const squads: RuleSystem<Squads> = {
  id: 'squads',
  scenarioSchema: squadsScenarioSchema,
  actionSchema,
  gestureSchema,
  problems,
  start,
  pending,
  advance,
  apply,
  casualties,
  hasSecrets,
  view,
  check,
  // Nothing on the table is hidden.
  couldReveal: () => false,
  options,
  preview,
  candidates,
};
