// Ranks are stamped base by base, from a few sprites that a whole army shares. So a loss repaints next to nothing.
import { compass, radians, step, type Pose } from '@shared/geometry/point';
import { paintCastings } from '../armies/element';
import { paintBase, paintRoom } from '../figures/bases';
import { through } from '../figures/strokes';
import { deviceScale, line, placed, type Brush } from '../paint/brush';
import type { Base, Ranks, Stand } from '../scene';
import { FACING_STEP, washed, type Model, type Sprites } from '../sprites';
import { SIDE_PAINT } from '../theme';
import { castingsOn } from './castings';
import { drawSpecks, isSpecked, SPECKS_BELOW } from './specks';

/** Bases of one kind come in this many looks. */
const VARIETIES = 4;
const GROUND = '#b4b670';
/** Inches beyond a base, for shadows and for levelled muskets. */
const [MARGIN, MUZZLES] = [0.2, 0.5];

export const isRanks = (stand: Stand): stand is Ranks => 'bases' in stand;

export const isLeader = ({ kind }: Base): boolean =>
  kind === 'officer' || kind === 'sergeant' || kind === 'mounted-officer';

export const poseOf = ({ at, facing }: Pose, { ahead, right, turn }: Base): Pose => ({
  at: step(at, facing, ahead, right),
  facing: facing + turn,
});

function paintOne(g: Brush, { kit, side, fired }: Ranks, base: Base): void {
  const { frontage, depth, seed } = base;
  if (base.kind !== 'loophole') {
    placed(g, [-depth / 2, 0], 0, () => paintBase(g, depth, frontage, seed, GROUND));
    line(g, through(0.04 - depth, 0.05 - frontage / 2, 0.04 - depth, frontage / 2 - 0.05), SIDE_PAINT[side], 0.05);
  }
  paintCastings(g, castingsOn(base, kit), fired === true && base.shoots);
}

function baseModel(stand: Ranks, base: Base, facing: number): Model {
  const { kit, side } = stand;
  const { kind, frontage, depth, men } = base;
  const seed = base.seed % VARIETIES;
  const firing = stand.fired === true && base.shoots;
  const lit = compass(Math.round(facing / FACING_STEP) * FACING_STEP);
  return {
    key: [kind, side, kit.uniform, kit.corps, kit.arm, frontage, depth, men, seed, firing, lit].join(),
    extent: {
      left: -depth - MARGIN - (kind === 'gun' ? Math.ceil(Math.max(0, men - 8) / 4) * 0.4 : 0),
      right: firing ? MUZZLES : MARGIN + 0.1,
      top: -frontage / 2 - MARGIN,
      bottom: frontage / 2 + MARGIN,
    },
    paint: (g) => paintOne(g, stand, { ...base, seed }),
  };
}

const roomModel = (stand: Ranks): Model => ({
  key: `room ${stand.frontage} ${stand.depth} ${stand.pose.facing}`,
  extent: { left: -stand.depth - 0.4, right: 0.4, top: -stand.frontage / 2 - 0.4, bottom: stand.frontage / 2 + 0.4 },
  paint: (g) => paintRoom(g, stand, 'stone'),
});

/** With a `wash`, it is a ghost. */
export function stampRanks(g: Brush, sprites: Sprites, stand: Ranks, wash?: string): void {
  const stamp = (model: Model, pose: Pose): void => sprites.stamp(g, wash ? washed(model, wash) : model, pose);
  const far = deviceScale(g) < SPECKS_BELOW;
  if (far) drawSpecks(g, stand);
  else if (stand.indoors) stamp(roomModel(stand), stand.pose);
  for (const base of stand.bases) {
    if (far && isSpecked(base)) continue;
    const pose = poseOf(stand.pose, base);
    stamp(baseModel(stand, base, pose.facing), pose);
  }
}

/** Without sprites, in the stand's frame. */
export function paintRanks(g: Brush, stand: Ranks): void {
  if (stand.indoors) paintRoom(g, stand, 'stone');
  for (const base of stand.bases)
    placed(g, [base.ahead, base.right], radians(base.turn), () => paintOne(g, stand, base));
}
