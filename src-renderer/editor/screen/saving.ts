// There is no Save button: each change is written within a moment.
import { create } from 'zustand';
import { ask } from '../../main-process';
import { useEditor } from '../draft';

const WAIT_MILLISECONDS = 300;

interface Saving {
  /** The draft on the table differs from the stored one. */
  unsaved: boolean;
  /** Why the last try failed. */
  fault: string | null;
}

export const useSaving = create<Saving>(() => ({ unsaved: false, fault: null }));

let timer: ReturnType<typeof setTimeout> | undefined;

/** Writes any changes at once, and says whether they are safe. */
export async function save(): Promise<boolean> {
  clearTimeout(timer);
  timer = undefined;
  if (!useSaving.getState().unsaved) return true;
  const { id, draft, tracing } = useEditor.getState();
  try {
    await ask({ type: 'draft.save', draft: id, scenario: draft, tracing });
    const now = useEditor.getState();
    if (now.id === id) useSaving.setState({ unsaved: now.draft !== draft || now.tracing !== tracing, fault: null });
    return true;
  } catch (error) {
    useSaving.setState({ fault: error instanceof Error ? error.message : String(error) });
    return false;
  }
}

/** Returns the function that stops it. */
export function keepSaving(): () => void {
  const stop = useEditor.subscribe((now, before) => {
    if (now.draft === before.draft && now.tracing === before.tracing) return;
    useSaving.setState({ unsaved: true });
    // The wait is not begun again by each change, or a long briefing would go unsaved until its writer paused.
    timer ??= setTimeout(() => void save(), WAIT_MILLISECONDS);
  });
  const closing = (event: Event): void => {
    // The main process then asks the player: see desktop/window.ts.
    if (useSaving.getState().fault) event.preventDefault();
    void save();
  };
  window.addEventListener('beforeunload', closing);
  return () => {
    stop();
    window.removeEventListener('beforeunload', closing);
  };
}
