// News that must not be missed, held over the table for a moment. It takes no click, and is kept elsewhere too.
import { useEffect, useState, type ReactNode } from 'react';
import type { LogEntry } from '@shared/protocol/battle';
import type { Setup } from '@shared/scenario/scenario';
import { generalsEntries, MANNERS } from '../../systems/general';
import { faceOf } from '../../systems/registry';

const HELD_MILLISECONDS = 5000;

const DISMISSALS = ['pointerdown', 'keydown'];

function Notice({ children }: { children: ReactNode }): ReactNode {
  const [gone, setGone] = useState(false);
  useEffect(() => {
    const go = (): void => setGone(true);
    const timer = setTimeout(go, HELD_MILLISECONDS);
    for (const type of DISMISSALS) window.addEventListener(type, go);
    return () => {
      clearTimeout(timer);
      for (const type of DISMISSALS) window.removeEventListener(type, go);
    };
  }, []);
  return gone ? null : <div className="notice">{children}</div>;
}

export function Notices({ setup, news }: { setup: Setup; news: readonly LogEntry[] }): ReactNode {
  const face = faceOf(setup.system);
  return (
    <div className="notices" aria-live="polite">
      {news.map(({ line, event }) => {
        const notice = face.noticeOf?.(event, setup);
        return notice && <Notice key={line}>{notice}</Notice>;
      })}
      {generalsEntries(news, 'temperament').map(({ line, event: { temperament } }) => (
        <Notice key={line}>
          <div className="paper herald">
            <h3>The enemy general proves {temperament}</h3>
            <p>{MANNERS[temperament]}</p>
          </div>
        </Notice>
      ))}
    </div>
  );
}
