// What lies under ranks: from afar, their side's colour; and the dots that join a skirmish line.
import { step, type Point, type Pose } from '@shared/geometry/point';
import { rectangle } from '@shared/geometry/polygon';
import { chalk, closed, type Pen } from '../marks/pen';
import { line, shape } from '../paint/brush';
import { ease } from '../paint/chance';
import { tone } from '../paint/colour';
import type { Ranks } from '../scene';
import { SIDE_PAINT } from '../theme';
import { isLeader, poseOf } from './bases';

/** Neighbours stand close, so a tray has its rim before and behind only. A bright line marks its front. */
function drawTray({ g, pixel }: Pen, { side }: Ranks, { at, facing }: Pose, frontage: number, depth: number): void {
  const [before, behind] = [2.2 * pixel, 1.6 * pixel];
  const wide = Math.max(frontage, Math.min(frontage + 3 * pixel, 1.6));
  const outline = rectangle({ at: step(at, facing, before), facing }, wide, depth + before + behind);
  line(g, closed(outline), 'rgba(12,10,6,.75)', 2 * pixel);
  shape(g, outline, tone(SIDE_PAINT[side], -0.3));
  line(g, outline.slice(0, 2), tone(SIDE_PAINT[side], 0.15), 1.4 * pixel);
}

export function drawUnderRanks(pen: Pen, stand: Ranks): void {
  const { g, pixel } = pen;
  const { pose, spacing, frontage, depth } = stand;
  if (spacing === 'skirmish') {
    const ends = [-1, 1].map((hand): Point => step(pose.at, pose.facing, -depth / 2, hand * (frontage / 2 - 0.3)));
    chalk(pen, ends, { width: 1.3, dash: [0.5, 5] });
  }
  g.globalAlpha = ease(30, 21, 1 / pixel);
  if (g.globalAlpha === 0) return;
  if (!spacing) drawTray(pen, stand, pose, frontage, depth);
  else
    for (const base of stand.bases)
      if (!isLeader(base)) drawTray(pen, stand, poseOf(pose, base), base.frontage, base.depth);
}
