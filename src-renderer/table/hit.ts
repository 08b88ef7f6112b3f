import { distance, type Point } from '@shared/geometry/point';
import { gapBetween } from '@shared/geometry/polygon';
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

export function handleAt(overlays: readonly Overlay[], at: Point, scale: number): string | null {
  const near = overlays
    .filter((overlay) => overlay.kind === 'handle')
    .filter((handle) => distance(handle.at, at) * scale <= HANDLE_REACH);
  return least(near, (handle) => distance(handle.at, at))?.id ?? null;
}
