import type { ReactNode } from 'react';
import { goHome } from '../app-state';
import { catchFocus } from './focus';

export function TopBar({ title, date, children }: { title?: string; date?: string; children?: ReactNode }): ReactNode {
  return (
    <header className="topbar">
      <button type="button" className="wordmark" aria-label="Home: Muster & Volley" title="Home" onClick={goHome}>
        Muster &amp; Volley
      </button>
      <div className="title">
        {title && (
          <h1 ref={catchFocus} tabIndex={-1}>
            {title}
          </h1>
        )}
        {date && <small className="roomy">{date}</small>}
      </div>
      {children}
    </header>
  );
}
