import { useId, type ReactNode } from 'react';
import { nth } from '@shared/lists';
import type { Chapter } from '../chapter';
import { CHAPTERS } from '../chapters';
import { openChapter, useEditor } from '../draft';

export function useChapter(): Chapter {
  const open = useEditor((state) => state.chapter);
  return CHAPTERS.find(({ id }) => id === open) ?? nth(CHAPTERS, 0);
}

/** The chapters' tabs, and the open one's tools. */
export function ChapterPanel(): ReactNode {
  const open = useChapter();
  const panel = useId();
  return (
    <>
      <div role="tablist" aria-label="Chapters" className="chapter-tabs">
        {CHAPTERS.map(({ id, label, icon }) => (
          <button
            key={id}
            type="button"
            role="tab"
            aria-selected={id === open.id}
            aria-controls={panel}
            // The keys stay with the table.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => openChapter(id)}
          >
            {icon}
            {label}
          </button>
        ))}
      </div>
      <div key={open.id} id={panel} role="tabpanel" aria-label={open.label} className="chapter-page paper stack">
        <open.Panel />
      </div>
    </>
  );
}
