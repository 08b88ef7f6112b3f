// From afar a figure is a couple of pixels, and painted in full he is mud. So he is a bright speck on his side's tray.
import { radians } from '@shared/geometry/point';
import type { Side } from '@shared/protocol/side';
import { oval, placed, type Brush } from '../paint/brush';
import type { Base, Ranks } from '../scene';
import { SIDE_PAINT, token } from '../theme';

/** In device pixels to the inch. */
export const SPECKS_BELOW = 17;

const SPECK_PAINT: Record<Side, string> = { a: '#cfe2ff', b: '#f6e9dc' };
const MAN = 0.25;
const RIDER = 1;

function fillMen(g: Brush, { kind, ahead, right, frontage, depth, men }: Base): void {
  const long = kind === 'horse' ? RIDER : MAN;
  for (let n = 0; n < men; n++) {
    const back = kind === 'foot' || kind === 'colors' ? (n < 2 ? 0.22 : 0.78) : 0.5;
    const across = men === 1 ? 0 : n % 2 ? -0.25 : 0.25;
    g.fillRect(ahead - depth * back - long / 2, right + frontage * across - MAN / 2, long, MAN);
  }
}

const isOfficer = ({ kind }: Base): boolean => kind === 'officer' || kind === 'mounted-officer';

/** Guns are large enough to keep their own looks. */
export const isSpecked = ({ kind }: Base): boolean => kind !== 'gun' && kind !== 'team';

export function drawSpecks(g: Brush, { pose, side, depth, frontage, bases }: Ranks): void {
  const specked = bases.filter(isSpecked);
  placed(g, pose.at, radians(pose.facing), () => {
    // Whoever stands off the tray needs a patch of his own.
    g.fillStyle = SIDE_PAINT[side];
    for (const base of specked)
      if (base.ahead <= -depth || Math.abs(base.right) > frontage / 2)
        g.fillRect(base.ahead - base.depth, base.right - base.frontage / 2, base.depth, base.frontage);
    g.fillStyle = SPECK_PAINT[side];
    for (const base of specked) if (!isOfficer(base)) fillMen(g, base);
    for (const { ahead, right, depth: long, frontage: wide } of specked.filter(isOfficer))
      oval(g, ahead - long / 2, right, wide * 0.45, wide * 0.45, token('brass-bright'));
  });
}
