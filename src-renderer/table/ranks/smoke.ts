// A line's smoke and flashes come from a base every few inches, and not from every man.
import { distance, step, type Pose } from '@shared/geometry/point';
import { boxOf } from '@shared/geometry/polygon';
import { upTo } from '@shared/lists';
import { drawPuff, plume } from '../figures/smoke';
import type { Brush } from '../paint/brush';
import type { Base, Ranks } from '../scene';
import type { Model, Sprites } from '../sprites';
import { poseOf } from './bases';

const VARIETIES = 5;
const BEARING_STEP = 30;
/** Small figures make small smoke. */
const SIZE = 0.72;

/** Those that shoot, no two within `apart` inches. */
export function firingBasesOf({ bases }: Ranks, apart: number): Base[] {
  const firing: Base[] = [];
  for (const base of bases) {
    const last = firing.at(-1);
    if (base.shoots && (!last || distance([last.ahead, last.right], [base.ahead, base.right]) >= apart))
      firing.push(base);
  }
  return firing;
}

function smokeModel({ facing }: Pose, { kind, seed }: Base, spread: number): Model {
  const bearing = Math.round(facing / BEARING_STEP) * BEARING_STEP;
  const [variety, plumes] = [seed % VARIETIES, kind === 'gun' ? 4 : spread > 0 ? 2 : 1];
  const puffs = () =>
    upTo(plumes)
      .flatMap((n) => plume(step([0, 0], bearing, 0.7, (n % 2 ? -1 : 1) * spread), bearing, variety * 7 + n * 31))
      .map((puff) => ({ ...puff, at: [puff.at[0] * SIZE, puff.at[1] * SIZE] as const, radius: puff.radius * SIZE }));
  return {
    key: `line smoke ${bearing} ${variety} ${plumes} ${spread}`,
    extent: boxOf([step([0, 0], bearing, 0.7), step([0.2, 0.3], bearing, 2.3)], 2),
    finest: 32,
    paint: (g) => puffs().forEach((puff) => drawPuff(g, puff)),
  };
}

export function stampSmoke(g: Brush, sprites: Sprites, stand: Ranks): void {
  const spread = stand.spacing === 'skirmish' || stand.indoors ? 0 : 0.7;
  for (const base of firingBasesOf(stand, 2)) {
    const pose = poseOf(stand.pose, base);
    sprites.stamp(g, smokeModel(pose, base, base.kind === 'gun' ? 0 : spread), { at: pose.at, facing: 0 });
  }
}
