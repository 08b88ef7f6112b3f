import { useEffect, useRef, useState } from 'react';
import type { Point } from '@shared/geometry/point';
import type { Preview, Typed } from '@shared/protocol/battle';
import { showError } from '../../app-state';
import { ask } from '../../main-process';

export const previewOf = (battle: number, gesture: Typed): Promise<Preview | null> =>
  ask({ type: 'battle.preview', battle, gesture });

interface Answer {
  preview: Preview | null;
  /** The one that came with its gesture. */
  pointer?: Point;
}

/**
 * What a gesture would do, with one request in flight and the newest winning. Until it is answered, the
 * last answer on the same `subject` stands, so that a ghost does not flicker as it follows the pointer.
 */
export function usePreview(battle: number, subject: string, gesture: Typed | null, pointer?: Point): Answer {
  const [answer, setAnswer] = useState<Answer & { subject: string }>();
  const line = useRef({ busy: false, next: null as { subject: string; asked: string } | null });
  const asked = gesture && JSON.stringify({ gesture, pointer });
  useEffect(() => {
    const { current } = line;
    current.next = asked === null ? null : { subject, asked };
    const work = async (): Promise<void> => {
      current.busy = true;
      try {
        for (let next = current.next; next; next = current.next) {
          current.next = null;
          const sent = JSON.parse(next.asked) as { gesture: Typed; pointer?: Point };
          setAnswer({ subject: next.subject, pointer: sent.pointer, preview: await previewOf(battle, sent.gesture) });
        }
      } finally {
        current.busy = false;
      }
    };
    if (!current.busy) work().catch(showError);
  }, [battle, subject, asked]);
  return asked !== null && answer?.subject === subject ? answer : { preview: null };
}
