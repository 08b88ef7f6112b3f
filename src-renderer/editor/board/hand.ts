// What the pointer and the keys are in the middle of. None of it is in the draft, or in undo, until it is finished.
import { create } from 'zustand';
import type { Point } from '@shared/geometry/point';
import type { Scenario } from '@shared/scenario/scenario';
import type { Copy } from '../chapter';

interface Hand {
  /** Null while it is off the table. */
  pointer: Point | null;
  /** The arrow keys put the pointer there. */
  byKeys: boolean;
  /** The piece under the pointer. */
  hovered: string | null;
  /** Of the selected piece's grips: the one under the pointer, and the one that the keys work. */
  hoveredGrip: number | null;
  grip: number | null;
  /** Where the left button went down, and on what. */
  press: { at: Point; on: 'piece' | 'grip' | 'table' } | null;
  /** What a drop would do, and the draft that it would leave. */
  drag: { change: (copy: Copy) => void; draft: Scenario; reading: string } | null;
  /** Of what is being placed: the corners so far, and the freehand line that is being drawn. */
  corners: readonly Point[];
  stroke: readonly Point[];
  grid: boolean;
}

export const LET_GO = { press: null, drag: null, stroke: [] } as const;
export const EMPTY_HANDED = { ...LET_GO, corners: [], hovered: null, hoveredGrip: null, grip: null } as const;

export const useHand = create<Hand>(() => ({ ...EMPTY_HANDED, pointer: null, byKeys: false, grid: false }));

export const toggleGrid = (): void => useHand.setState(({ grid }) => ({ grid: !grid }));
