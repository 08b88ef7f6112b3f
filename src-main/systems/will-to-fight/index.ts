import type { RuleSystem } from '@main/engine/system';
import { actionSchema, gestureSchema } from '@shared/systems/will-to-fight/actions';
import { willToFightScenarioSchema } from '@shared/systems/will-to-fight/scenario';
import { apply } from './apply';
import { candidates } from './candidates';
import { check, couldReveal } from './check';
import { reseat, start } from './deployment';
import { options } from './options';
import { preview } from './preview';
import { problems } from './problems';
import type { WillToFight } from './state';
import { advance, pending } from './turn';
import { casualties } from './victory';
import { hasSecrets, view } from './view';

export const willToFight: RuleSystem<WillToFight> = {
  id: 'will-to-fight',
  scenarioSchema: willToFightScenarioSchema,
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
