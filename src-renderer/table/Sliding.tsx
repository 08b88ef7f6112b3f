import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { View } from './camera-rig';
import { Glimpse, type Subject } from './glimpse';

interface SlidingProps {
  view: View;
  /** The view that the stage's upper layers are drawn for. While it is another, the glimpse stands in for them. */
  drawn: View;
  subject: Subject;
}

/** It goes beside the stage, whose upper canvases `table.css` hides while it shows. */
export function Sliding({ view, drawn, subject }: SlidingProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const glimpse = useRef<Glimpse>(null);
  useLayoutEffect(() => {
    const element = canvas.current;
    const surface = element?.parentElement;
    if (!element || !surface) return;
    const picture = (glimpse.current ??= new Glimpse(element));
    // Konva draws on the next frame, and this must keep step with it.
    const frame = requestAnimationFrame(() => {
      const sliding = view !== drawn;
      surface.toggleAttribute('data-sliding', sliding);
      if (sliding && !picture.isTaken)
        picture.copy(surface.querySelectorAll('.konvajs-content > canvas:not(:first-child)'), drawn, subject);
      if (sliding) picture.show(view, subject);
      else if (picture.isTaken) picture.discard();
    });
    return () => cancelAnimationFrame(frame);
  }, [view, drawn, subject]);
  return <canvas ref={canvas} className="table-top-glimpse" width={0} height={0} aria-hidden />;
}
