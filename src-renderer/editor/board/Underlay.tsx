// What lies between the terrain and the troops: the picture to trace over, and the inch grid.
import { memo, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Point } from '@shared/geometry/point';
import { boxAround, visibleBox } from '../../table/camera';
import type { View } from '../../table/camera-rig';
import type { Pen } from '../../table/marks/pen';
import { shared } from '../../table/terrain/screen';
import { CHALK } from '../../table/theme';
import { useEditor } from '../draft';
import { Film } from './Film';
import { useHand } from './hand';
import { SLIDING_PICTURE, usePicture } from './picture';
import { offset, shifted } from './strokes';

/** The inches between lines, and how strong they are. */
const RULINGS = [
  [1, 0.2],
  [6, 0.3],
  [12, 0.4],
] as const;
const CLOSEST_PIXELS = 7;
const UNMOVED: Point = [0, 0];

function drawGrid({ g, pixel }: Pen, { camera, viewport, table }: View): void {
  const { left, top, right, bottom } = shared(visibleBox(camera, viewport), boxAround(table));
  g.fillStyle = CHALK;
  for (const [inches, alpha] of RULINGS.filter(([gap]) => gap >= CLOSEST_PIXELS * pixel)) {
    g.globalAlpha = alpha;
    for (let x = Math.ceil(left / inches) * inches; x < right; x += inches) g.fillRect(x, top, pixel, bottom - top);
    for (let y = Math.ceil(top / inches) * inches; y < bottom; y += inches) g.fillRect(left, y, right - left, pixel);
  }
  g.globalAlpha = 1;
}

export const Underlay = memo(function Underlay({ view }: { view: View }): ReactNode {
  const tracing = useEditor((state) => state.tracing);
  const sliding = useEditor(({ placing }) => placing?.id === SLIDING_PICTURE);
  const grid = useHand((hand) => hand.grid);
  const slid = useHand(
    useShallow(({ corners, stroke, pointer }) => {
      const from = corners[0] ?? stroke[0];
      return sliding && from && pointer ? offset(from, pointer) : UNMOVED;
    }),
  );
  const picture = usePicture();

  function draw(pen: Pen): void {
    if (tracing && picture) {
      pen.g.globalAlpha = tracing.opacity;
      const height = (tracing.width * picture.height) / picture.width;
      pen.g.drawImage(picture, ...shifted(tracing.at, slid), tracing.width, height);
      pen.g.globalAlpha = 1;
    }
    if (grid) drawGrid(pen, view);
  }
  return grid || tracing ? <Film className="underlay" {...{ view, draw }} /> : null;
});
