import { useState, type ReactNode } from 'react';
import { showError } from '../app-state';
import '../campaign/papers/papers.css';
import { Dialog } from '../ui/Dialog';
import type { OnProgress } from './pictures';
import './report.css';

type Making = (onProgress: OnProgress) => Promise<string | null>;

class Stopped extends Error {}

/** Makes a paper that has maps to paint. `notice` shows how far it has got, and then where the file went. */
export function useMaking(title: string): { make: (making: Making) => void; notice: ReactNode } {
  const [progress, setProgress] = useState<{ done: number; of: number; job: AbortController } | null>(null);
  const [file, setFile] = useState<string | null>(null);

  function make(making: Making): void {
    const job = new AbortController();
    const report: OnProgress = (done, of) => {
      if (job.signal.aborted) throw new Stopped();
      setProgress({ done, of, job });
    };
    report(0, 0);
    void making(report)
      .then(setFile, (error: unknown) => error instanceof Stopped || showError(error))
      .finally(() => setProgress((now) => (now?.job === job ? null : now)));
  }

  if (!progress) {
    const notice = file !== null && (
      <Dialog key="saved" title="Saved" onClose={() => setFile(null)}>
        <p className="file-path">{file}</p>
      </Dialog>
    );
    return { make, notice };
  }
  const { done, of, job } = progress;
  const writing = of > 0 && done === of;
  const stop = (): void => {
    if (writing) return;
    job.abort();
    setProgress(null);
  };
  const cancel = {
    label: 'Cancel',
    shortcut: 'Esc',
    onPress: stop,
    barred: writing ? 'The file is being written.' : null,
  };
  const notice = (
    <Dialog key="making" title={title} onClose={stop} buttons={[cancel]}>
      <p role="status">
        {writing ? 'Writing the file…' : of > 0 ? `Painting map ${done + 1} of ${of}…` : 'Gathering the papers…'}
      </p>
      <progress className="making" aria-label="Maps painted" max={of + 1} value={done} />
    </Dialog>
  );
  return { make, notice };
}
