import type { RuleSystem } from '@main/engine/system';
import { actionSchema, gestureSchema } from '@shared/systems/colors/actions';
import { colorsScenarioSchema } from '@shared/systems/colors/scenario';
import { apply } from './apply';
import { candidates } from './candidates';
import { check, couldReveal } from './check';
import { reseat, start } from './deployment';
import { options } from './options';
import { preview } from './preview';
import { problems } from './problems';
import type { Colors } from './state';
import { advance, pending } from './turn';
import { casualties } from './victory';
import { hasSecrets, view } from './view';

export const colors: RuleSystem<Colors> = {
  id: 'colors',
  scenarioSchema: colorsScenarioSchema,
  actionSchema,
  gestureSchema,
  problems,
  start,
  reseat,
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
