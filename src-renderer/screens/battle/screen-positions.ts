// A read-only map of where things are in the window, for programs that drive it. It holds only what is drawn.
import { useEffect, type RefObject } from 'react';
import { step, type Point } from '@shared/geometry/point';
import type { Side } from '@shared/protocol/side';
import type { Scene, TableControls } from '../../table/scene';
import { useStage } from './stage';

interface ScreenPositions {
  /** Where the table's top left corner is, in CSS pixels. */
  origin: Point;
  pixelsPerInch: number;
  stands: {
    id: string;
    name: string | null;
    side: Side;
    centre: Point;
    front: Point;
    facing: number;
    mark: string | null;
  }[];
  handles: Point[];
  /** Where stands would go, in table inches. */
  ghosts: { id: string; at: Point }[];
}

const stagedScene = (): Scene => useStage.getState().scene;

function positionsOn(table: TableControls, { stands, overlays }: Scene): ScreenPositions {
  const origin = table.toScreen([0, 0]);
  return {
    origin,
    pixelsPerInch: table.toScreen([1, 0])[0] - origin[0],
    stands: stands.map(({ id, label, side, pose: { at, facing }, depth, mark }) => ({
      id,
      name: label?.name ?? null,
      side,
      centre: table.toScreen(step(at, facing, -depth / 2)),
      front: table.toScreen(at),
      facing,
      mark: mark ?? null,
    })),
    ghosts: overlays.flatMap((mark) => (mark.kind === 'ghost' ? [{ id: mark.stand.id, at: mark.stand.pose.at }] : [])),
    handles: overlays.flatMap((overlay) => (overlay.kind === 'handle' ? [table.toScreen(overlay.at)] : [])),
  };
}

/** As `window.screenPositions`, while the table is up. */
export function useScreenPositions(table: RefObject<TableControls | null>, sceneNow = stagedScene): void {
  useEffect(() => {
    Object.defineProperty(window, 'screenPositions', {
      configurable: true,
      get: () => table.current && positionsOn(table.current, sceneNow()),
    });
    return () => void Reflect.deleteProperty(window, 'screenPositions');
  }, [table, sceneNow]);
}
