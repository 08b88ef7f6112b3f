import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { View } from '../../table/camera-rig';
import type { Pen } from '../../table/marks/pen';
import { wipe } from '../../table/paint/brush';

interface FilmProps {
  view: View;
  className: string;
  /** In table inches. */
  draw: (pen: Pen, view: View) => void;
}

/** A clear sheet over the table, drawn again whenever it renders. The table's own canvases are left as they are. */
export function Film({ view, className, draw }: FilmProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    // Konva draws on the next frame, and this must keep step with it.
    const frame = requestAnimationFrame(() => {
      const g = canvas.current?.getContext('2d');
      if (!g) return;
      const { camera, viewport, pixelRatio } = view;
      wipe(g, Math.round(viewport.width * pixelRatio), Math.round(viewport.height * pixelRatio));
      g.scale(pixelRatio, pixelRatio);
      g.transform(camera.scale, 0, 0, camera.scale, camera.x, camera.y);
      g.lineCap = g.lineJoin = 'round';
      draw({ g, pixel: 1 / camera.scale }, view);
    });
    return () => cancelAnimationFrame(frame);
  });
  return <canvas ref={canvas} className={`film ${className}`} aria-hidden />;
}
