import type { RefObject } from 'react';
import type { Point } from '@shared/geometry/point';
import { useCommands } from '../../commands';
import type { TableControls } from '../../table/scene';
import type { KeyPress } from './stage';

const ZOOM_STEP = 1.3;

export const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A point moved by an arrow key: an inch, or a quarter with Shift. Null for any other key. */
export function nudged([x, y]: Point, { key, shift }: KeyPress): Point | null {
  const arrow = ARROWS[key];
  const inches = shift ? 0.25 : 1;
  return arrow ? [x + arrow[0] * inches, y + arrow[1] * inches] : null;
}

export function useZoomCommands(table: RefObject<TableControls | null>): void {
  useCommands({
    'zoom-in': () => table.current?.zoomBy(ZOOM_STEP),
    'zoom-out': () => table.current?.zoomBy(1 / ZOOM_STEP),
    fit: () => table.current?.fit(),
  });
}
