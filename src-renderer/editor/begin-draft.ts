import type { Origin } from '@shared/protocol/editor-requests';
import { goTo, showError } from '../app-state';
import { ask } from '../main-process';

let beginning = false;

/** Makes a draft, and opens it. A double click makes only one. */
export async function beginDraft(origin: Origin): Promise<void> {
  if (beginning) return;
  beginning = true;
  await ask({ type: 'draft.create', origin }).then((draft) => goTo({ name: 'editor', draft }), showError);
  beginning = false;
}
