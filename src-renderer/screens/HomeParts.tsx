import type { MouseEvent, ReactNode } from 'react';
import { Button } from '../ui/Button';

/** The focus goes too, so that Tab carries on from there. */
function jump(event: MouseEvent, id: string): void {
  event.preventDefault();
  const part = document.getElementById(id);
  part?.scrollIntoView();
  part?.focus({ preventScroll: true });
}

/** Links to the parts of the home screen. They stay in view as it scrolls. */
export function Contents({ parts }: { parts: readonly { id: string; name: string; count?: number }[] }): ReactNode {
  return (
    <nav className="home-contents" aria-label="On this page">
      {parts.map(({ id, name, count = 0 }) => (
        <a key={id} href={`#${id}`} draggable={false} onClick={(event) => jump(event, id)}>
          {name}
          {count > 0 && <small> {count}</small>}
        </a>
      ))}
    </nav>
  );
}

export function Part({ id, children }: { id: string; children: ReactNode }): ReactNode {
  return (
    <section id={id} className="part stack" tabIndex={-1}>
      {children}
    </section>
  );
}

export function Unread({ what, onRetry }: { what: string; onRetry: () => void }): ReactNode {
  return (
    <div className="unread paper row" role="alert">
      <p className="fault">{what} could not be read. Nothing has been changed.</p>
      <Button small label="Try again" onPress={onRetry} />
    </div>
  );
}
