// Going to where a field is changed: its chapter, its piece and its box.
import { flushSync } from 'react-dom';
import { least } from '@shared/lists';
import { pieceFor } from '../board/pieces';
import { CHAPTERS } from '../chapters';
import { openChapter, seek, useEditor } from '../draft';
import { isWithin } from '../field-paths';

function focusOn(field: string): void {
  const boxes = [...document.querySelectorAll<HTMLElement>('.chapter-page [data-field]')];
  const box = least(
    boxes.filter(({ dataset }) => isWithin(field, dataset.field ?? '')),
    ({ dataset }) => -(dataset.field?.length ?? 0),
  );
  box?.closest('details')?.setAttribute('open', '');
  box?.scrollIntoView({ block: 'nearest' });
  if (box?.dataset.field === field) box.querySelector<HTMLElement>('input, select, textarea')?.focus();
}

export function visit(field: string): void {
  const chapter = CHAPTERS.find((each) => each.owns(field));
  if (!chapter) return;
  flushSync(() => {
    openChapter(chapter.id);
    seek(pieceFor(useEditor.getState().draft, field)?.piece.field ?? field);
  });
  focusOn(field);
}
