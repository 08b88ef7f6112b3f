import { BadInput } from '@main/bad-input';
import type { Written } from '@shared/protocol/sources';
import type { Scenario } from '@shared/scenario/scenario';
import { acceptScenario, builtInScenario } from './library';
import { readScenario } from './read';

/** The scenario that the page has named, or sent. */
export function writtenScenario(resourcesDir: string, source: Written): Scenario {
  if (source.kind === 'file') return acceptScenario(source.name, readScenario(Buffer.from(source.base64, 'base64')));
  const scenario = builtInScenario(resourcesDir, source.id);
  if (!scenario) throw new BadInput(`There is no scenario called "${source.id}".`);
  return scenario;
}
