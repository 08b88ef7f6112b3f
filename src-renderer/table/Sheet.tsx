import type Konva from 'konva';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { Layer, Shape } from 'react-konva';
import type { Brush } from './paint/brush';
import type { Signal } from './signal';

interface SheetProps {
  pixelRatio: number;
  redrawOn?: Signal;
  /** In screen pixels, whenever it renders. */
  draw: (g: Brush) => void;
}

/** One canvas of the stage. Hits are found by geometry, so it does not listen. */
export function Sheet({ pixelRatio, redrawOn, draw }: SheetProps): ReactNode {
  const layer = useRef<Konva.Layer>(null);
  useLayoutEffect(() => {
    layer.current?.getCanvas().setPixelRatio(pixelRatio);
    layer.current?.batchDraw();
  }, [pixelRatio]);
  useLayoutEffect(() => redrawOn?.subscribe(() => layer.current?.batchDraw()), [redrawOn]);
  return (
    <Layer ref={layer} listening={false}>
      <Shape sceneFunc={({ _context: g }) => draw(g)} />
    </Layer>
  );
}
