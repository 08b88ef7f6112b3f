import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import type { Table } from '@shared/scenario/terrain';
import { Thumbnail } from '../table/Thumbnail';

interface ScenarioCardProps {
  title: string;
  table: Table;
  /** Those that are given make the line under the title. */
  notes: (string | false | undefined)[];
  /** It stands out, ahead of the notes. */
  badge?: string;
  summary?: string;
  /** While it is set, a card that is out of view goes without its map. */
  launching?: boolean;
  onOpen: () => void;
}

export function ScenarioCard({ title, table, notes, badge, summary, launching, onOpen }: ScenarioCardProps): ReactNode {
  const map = useRef<HTMLSpanElement>(null);
  const [inView, setInView] = useState(false);
  useLayoutEffect(() => {
    if (map.current) setInView(map.current.getBoundingClientRect().top < window.innerHeight);
  }, []);
  return (
    <button type="button" className="scenario paper" onClick={onOpen}>
      <span ref={map} className="map">
        {(inView || !launching) && <Thumbnail table={table} />}
      </span>
      <span className="words stack">
        <span className="serif">{title}</span>
        <small>
          {badge && <mark>{badge}</mark>} {notes.filter(Boolean).join(' · ')}
        </small>
        {summary && <span className="summary">{summary}</span>}
      </span>
    </button>
  );
}
