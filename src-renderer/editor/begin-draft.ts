import type { Origin } from '@shared/protocol/editor-requests';
import { goTo, showError } from '../app-state';
import { ask } from '../main-process';

let beginning = false;

async function makeDraft(origin: Origin, switches: Record<string, boolean>): Promise<string> {
  const draft = await ask({ type: 'draft.create', origin });
  if (Object.keys(switches).length === 0) return draft;
  const { scenario, tracing } = await ask({ type: 'draft.open', draft });
  await ask({
    type: 'draft.save',
    draft,
    tracing,
    scenario: { ...scenario, switches: { ...scenario.switches, ...switches } },
  });
  return draft;
}

/** Makes a draft, with any house rules that the player has changed, and opens it. A double click makes only one. */
export async function beginDraft(origin: Origin, switches: Record<string, boolean> = {}): Promise<void> {
  if (beginning) return;
  beginning = true;
  await makeDraft(origin, switches).then((draft) => goTo({ name: 'editor', draft }), showError);
  beginning = false;
}
