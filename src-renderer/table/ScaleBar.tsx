import { memo, useLayoutEffect, useRef, type ReactNode } from 'react';
import type { View } from './camera-rig';
import { useFonts } from './hooks';
import { wipe } from './paint/brush';
import { drawScaleBar, scaleBarBox } from './rulers';

/** Its canvas is sized in such steps, so that a zoom seldom makes it anew. */
const STEP_PIXELS = 128;

/** It has a canvas of its own, which stays in its corner while the rest slides. */
export const ScaleBar = memo(
  function ScaleBar({ view, textScale }: { view: View; textScale: number }): ReactNode {
    const canvas = useRef<HTMLCanvasElement>(null);
    useFonts();
    useLayoutEffect(() => {
      const frame = requestAnimationFrame(() => {
        const g = canvas.current?.getContext('2d');
        if (!g) return;
        const { left, top, right, bottom } = scaleBarBox(view, textScale);
        const { pixelRatio } = view;
        const width = Math.ceil(((right - left) * pixelRatio) / STEP_PIXELS) * STEP_PIXELS;
        wipe(g, width, Math.ceil((bottom - top) * pixelRatio));
        g.canvas.style.transform = `translate(${left}px, ${top}px) scale(${1 / pixelRatio})`;
        g.scale(pixelRatio, pixelRatio);
        g.translate(-left, -top);
        g.lineCap = g.lineJoin = 'round';
        drawScaleBar(g, view, textScale);
      });
      return () => cancelAnimationFrame(frame);
    });
    return <canvas ref={canvas} className="table-top-scale" aria-hidden />;
  },
  ({ view: was, textScale: before }, { view, textScale }) =>
    before === textScale && was.camera.scale === view.camera.scale && was.viewport === view.viewport,
);
