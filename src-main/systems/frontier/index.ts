import type { RuleSystem } from '@main/engine/system';
import { actionSchema, gestureSchema } from '@shared/systems/frontier/actions';
import { frontierScenarioSchema } from '@shared/systems/frontier/scenario';
import { apply } from './apply';
import { candidates } from './candidates';
import { check } from './check';
import { start } from './deployment';
import { couldReveal } from './hiding-places';
import { options } from './options';
import { preview } from './preview';
import { problems } from './problems';
import type { Frontier } from './state';
import { advance, pending } from './turn';
import { casualties } from './victory';
import { hasSecrets, view } from './view';

export const frontier: RuleSystem<Frontier> = {
  id: 'frontier',
  scenarioSchema: frontierScenarioSchema,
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
  couldReveal,
  options,
  preview,
  candidates,
};
