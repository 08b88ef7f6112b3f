// The stage's four layers, lowest first. Each is drawn again only when its own props change.
import type { Point } from '@shared/geometry/point';
import { memo, useSyncExternalStore, type ReactNode } from 'react';
import type { Backdrop } from './backdrop';
import type { View } from './camera-rig';
import { drawGround, drawOverlays, drawTroops, type Ground, type Overlaid, type Troops } from './drawing';
import { Sheet } from './Sheet';

interface Seen {
  view: View;
}

interface Terrain {
  backdrop: Backdrop;
  occupied: readonly Point[];
}

export const TerrainLayer = memo(function TerrainLayer({ view, backdrop, occupied }: Terrain & Seen): ReactNode {
  useSyncExternalStore(backdrop.subscribe, backdrop.edition);
  return <Sheet pixelRatio={view.pixelRatio} draw={(g) => backdrop.draw(g, view, occupied)} />;
});

export const GroundLayer = memo(function GroundLayer({ view, ...ground }: Ground & Seen): ReactNode {
  const redrawOn = ground.bodies.length > 0 ? ground.sprites : undefined;
  return <Sheet pixelRatio={view.pixelRatio} redrawOn={redrawOn} draw={(g) => drawGround(g, view, ground)} />;
});

export const TroopsLayer = memo(function TroopsLayer({ view, ...troops }: Troops & Seen): ReactNode {
  return <Sheet pixelRatio={view.pixelRatio} redrawOn={troops.sprites} draw={(g) => drawTroops(g, view, troops)} />;
});

export const OverlayLayer = memo(function OverlayLayer({ view, ...overlaid }: Overlaid & Seen): ReactNode {
  const redrawOn = overlaid.overlays.some((mark) => mark.kind === 'ghost' && !overlaid.carried.includes(mark))
    ? overlaid.sprites
    : undefined;
  return <Sheet pixelRatio={view.pixelRatio} redrawOn={redrawOn} draw={(g) => drawOverlays(g, view, overlaid)} />;
});
