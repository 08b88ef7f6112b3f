import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openServices } from '@main/desktop/services';
import { scratchFolder } from '../match/support';
import { RESOURCES } from '../scenarios/support';

/** The editor's requests, on a real database. Files are saved to the data folder, under the name suggested. */
export function editorOf(dataDir = scratchFolder()) {
  const errors = [];
  const services = openServices({
    dataDir,
    resourcesDir: RESOURCES,
    workerFile: 'unused',
    push: () => {},
    logError: (error) => errors.push(error),
    stationer: { chooseNew: async (_kind, suggested) => join(dataDir, suggested) },
  });
  onTestFinished(() => services.close());
  async function ask(type, fields = {}) {
    const reply = await services.handle({ type, ...fields });
    if (errors.length > 0) throw new Error('A request crashed', { cause: errors[0] });
    if (!reply.ok) throw new Error(reply.error);
    return reply.value;
  }
  async function begin(origin) {
    const draft = await ask('draft.create', { origin });
    return { draft, ...(await ask('draft.open', { draft })) };
  }
  return { ask, begin };
}
