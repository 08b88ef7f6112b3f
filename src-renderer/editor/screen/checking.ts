// The draft is checked whenever its author pauses.
import type { Finding } from '@shared/protocol/editor-requests';
import { showError } from '../../app-state';
import { ask } from '../../main-process';
import { useEditor } from '../draft';
import { homeEdgeWarnings } from '../sides/home-edges';

const PAUSE_MILLISECONDS = 200;

export const barsPlay = ({ warning }: Finding): boolean => !warning;

/** Findings that a later change has overtaken are not shown. */
export async function check(): Promise<Finding[]> {
  const { draft } = useEditor.getState();
  const findings = [...homeEdgeWarnings(draft), ...(await ask({ type: 'draft.check', scenario: draft }))];
  if (useEditor.getState().draft === draft) useEditor.setState({ findings });
  return findings;
}

/** Returns the function that stops it. */
export function keepChecking(): () => void {
  const run = (): void => void check().catch(showError);
  let timer = setTimeout(run);
  const stop = useEditor.subscribe((now, before) => {
    if (now.draft === before.draft) return;
    clearTimeout(timer);
    timer = setTimeout(run, PAUSE_MILLISECONDS);
  });
  return () => {
    clearTimeout(timer);
    stop();
  };
}
