import { liveryOf } from '@shared/scenario/livery';
import type { Setup } from '@shared/scenario/scenario';
import type { Overlay, Scene } from '../table/scene';

/** A scene with each side in the colours it wears in this scenario. */
export function inLivery(setup: Setup, scene: Scene): Scene {
  const dressed = (overlay: Overlay): Overlay => {
    if ('side' in overlay) return { ...overlay, side: liveryOf(setup, overlay.side) };
    if (overlay.kind === 'objective') return { ...overlay, heldBy: overlay.heldBy && liveryOf(setup, overlay.heldBy) };
    if (overlay.kind !== 'ghost') return overlay;
    return { ...overlay, stand: { ...overlay.stand, side: liveryOf(setup, overlay.stand.side) } };
  };
  return {
    ...scene,
    stands: scene.stands.map((stand) => ({ ...stand, side: liveryOf(setup, stand.side) })),
    overlays: scene.overlays.map(dressed),
  };
}
