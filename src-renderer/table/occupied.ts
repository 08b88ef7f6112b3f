import { pathLength, type Point } from '@shared/geometry/point';
import { upTo } from '@shared/lists';
import { poseAlong } from './cues/glide';
import { performed, type Performance } from './cues/player';
import { isElement, placeOf } from './figures/stand';
import { isLeader, isRanks } from './ranks/bases';
import type { Figure, Stand } from './scene';

/** In ranks, every other base serves for its neighbour too. */
function placesOn(stand: Stand): readonly Pick<Figure, 'ahead' | 'right'>[] {
  if (!isRanks(stand)) return isElement(stand) ? stand.castings : stand.figures;
  const bases = stand.bases.filter((base, n) => n === 0 || (!isLeader(base) && (stand.spacing ?? n % 2 === 0)));
  return bases.map(({ ahead, right, depth }) => ({ ahead: ahead - depth / 2, right }));
}

const menOf = (stand: Stand): Point[] => placesOn(stand).map((figure) => placeOf(stand, figure));

/** Where canopies must be veiled. A gliding stand claims its whole route, so the terrain is not redrawn every frame. */
export function occupiedBy(stands: readonly Stand[], performance: Performance): Point[] {
  return stands.flatMap((stand) => {
    const glide = performance.playing.find(({ cue }) => cue.kind === 'glide' && cue.stand === stand.id)?.cue;
    if (glide?.kind !== 'glide' || glide.poses.length === 0) return menOf(performed(stand, performance));
    const strides = Math.ceil(pathLength(glide.poses.map(({ at }) => at)) / 1.5) + 1;
    return upTo(strides + 1).flatMap((n) => menOf({ ...stand, pose: poseAlong(glide.poses, n / strides, 1) }));
  });
}
