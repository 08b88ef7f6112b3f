import type Konva from 'konva';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { Layer, Shape } from 'react-konva';
import type { View } from './camera-rig';
import type { Pen } from './marks/pen';
import type { Brush } from './paint/brush';
import type { Signal } from './signal';

interface SheetProps {
  pixelRatio: number;
  redrawOn?: Signal;
  children: ReactNode;
}

/** One canvas of the stage. Hits are found by geometry, so it does not listen. */
export function Sheet({ pixelRatio, redrawOn, children }: SheetProps): ReactNode {
  const layer = useRef<Konva.Layer>(null);
  useLayoutEffect(() => {
    layer.current?.getCanvas().setPixelRatio(pixelRatio);
    layer.current?.batchDraw();
  }, [pixelRatio]);
  useLayoutEffect(() => redrawOn?.subscribe(() => layer.current?.batchDraw()), [redrawOn]);
  return (
    <Layer ref={layer} listening={false}>
      {children}
    </Layer>
  );
}

/** Draws in screen pixels, whenever it renders. */
export function OnScreen({ draw }: { draw: (g: Brush) => void }): ReactNode {
  return (
    <Shape
      sceneFunc={({ _context: g }) => {
        g.lineCap = g.lineJoin = 'round';
        draw(g);
      }}
    />
  );
}

interface OnTableProps {
  view: View;
  /** It stops at the table's edge. */
  clipped?: boolean;
  draw: (pen: Pen) => void;
}

/** Draws in table inches, whenever it renders. */
export function OnTable({ view: { camera, table }, clipped, draw }: OnTableProps): ReactNode {
  return (
    <OnScreen
      draw={(g) => {
        if (clipped) {
          g.beginPath();
          g.rect(camera.x, camera.y, Math.round(table.width * camera.scale), Math.round(table.height * camera.scale));
          g.clip();
        }
        g.transform(camera.scale, 0, 0, camera.scale, camera.x, camera.y);
        draw({ g, pixel: 1 / camera.scale });
      }}
    />
  );
}
