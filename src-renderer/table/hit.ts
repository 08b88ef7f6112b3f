import { distance, type Point } from '@shared/geometry/point';
import { centreOf, gapBetween } from '@shared/geometry/polygon';
import { least } from '@shared/lists';
import { footprintOf } from './figures/stand';
import type { Overlay, Stand } from './scene';

const HANDLE_REACH = 16;
const STAND_REACH = 4;
/** Even a lone figure seen from afar is this many pixels across, to the pointer. */
const SMALLEST_TARGET = 32;

/** `scale` is in pixels per inch. */
export function standAt(stands: readonly Stand[], at: Point, scale: number): string | null {
  const near = stands
    .map((stand) => ({
      id: stand.id,
      pixels: gapBetween([at], footprintOf(stand)).inches * scale,
      reach: Math.max(STAND_REACH, (SMALLEST_TARGET - Math.max(stand.frontage, stand.depth) * scale) / 2),
    }))
    .filter(({ pixels, reach }) => pixels <= reach);
  return least(near.toReversed(), ({ pixels }) => pixels)?.id ?? null;
}

/** Seen from afar, a small stand lies wholly within reach of its handles. Nearer its centre, the stand is what is meant. */
export function handleAt(
  overlays: readonly Overlay[],
  stands: readonly Stand[],
  at: Point,
  scale: number,
): string | null {
  const toCentre = Math.min(...stands.map((stand) => distance(centreOf(footprintOf(stand)), at)));
  const near = overlays
    .filter((overlay) => overlay.kind === 'handle')
    .filter((handle) => distance(handle.at, at) <= Math.min(HANDLE_REACH / scale, toCentre / 2));
  return least(near, (handle) => distance(handle.at, at))?.id ?? null;
}
