import { memo, useLayoutEffect, useRef, type ReactNode } from 'react';
import type { View } from './camera-rig';
import { useFonts } from './hooks';
import { wipe } from './paint/brush';
import { drawRuler, type Edge } from './rulers';

interface RulerProps {
  edge: Edge;
  view: View;
  thickness: number;
  textScale: number;
}

export const Ruler = memo(function Ruler({ edge, view, thickness, textScale }: RulerProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useFonts();
  useLayoutEffect(() => {
    // Konva draws on the next frame, and the rulers must keep step with it.
    const frame = requestAnimationFrame(() => {
      const g = canvas.current?.getContext('2d');
      if (!g) return;
      const { viewport, pixelRatio } = view;
      const [width, height] = edge === 'top' ? [viewport.width, thickness] : [thickness, viewport.height];
      wipe(g, Math.round(width * pixelRatio), Math.round(height * pixelRatio));
      g.scale(pixelRatio, pixelRatio);
      drawRuler(g, edge, view, thickness, textScale);
    });
    return () => cancelAnimationFrame(frame);
  });
  return <canvas ref={canvas} className="table-top-ruler" aria-hidden />;
});
