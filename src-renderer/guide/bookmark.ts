// The pupil's place in a lesson, which outlasts the window. All else is read from the battle.
import { useState } from 'react';
import { z } from 'zod';

const bookmarkSchema = z.object({ read: z.array(z.string()), dismissed: z.boolean() });
type Bookmark = z.infer<typeof bookmarkSchema>;

const keyOf = (battle: number): string => `lesson/${battle}`;

/** One that cannot be read is as good as none. */
function kept(battle: number): Bookmark {
  try {
    return bookmarkSchema.parse(JSON.parse(localStorage.getItem(keyOf(battle)) ?? 'null'));
  } catch {
    return { read: [], dismissed: false };
  }
}

export function useBookmark(battle: number): [Bookmark, (changes: Partial<Bookmark>) => void] {
  const [bookmark, setBookmark] = useState(() => kept(battle));
  const change = (changes: Partial<Bookmark>): void => {
    const changed = { ...bookmark, ...changes };
    localStorage.setItem(keyOf(battle), JSON.stringify(changed));
    setBookmark(changed);
  };
  return [bookmark, change];
}
