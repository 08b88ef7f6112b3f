// The overlays that lie on the terrain, under the men.
import type { Point } from '@shared/geometry/point';
import { nth } from '@shared/lists';
import { line, type Brush } from '../paint/brush';
import { paints } from '../palette';
import type { Overlay, OverlayOf } from '../scene';
import { CHALK, SIDE_PAINT, token } from '../theme';
import { rangeBand, ringRound } from './curves';
import { chalk, closed, tint, type Pen } from './pen';

const GROUND_KINDS = ['arc', 'all-round', 'ring', 'zone', 'objective', 'last-seen'] as const;
export type GroundMark = OverlayOf<(typeof GROUND_KINDS)[number]>;

export const isOnGround = (overlay: Overlay): overlay is GroundMark =>
  GROUND_KINDS.some((kind) => kind === overlay.kind);

/** `curves` run outward, from the edge of the firers to the longest range. */
function drawBands(pen: Pen, curves: readonly Point[][]): void {
  curves.slice(1).forEach((curve, i) => {
    const alpha = paints().bandTints[i];
    if (alpha) tint(pen.g, [...nth(curves, i), ...curve.toReversed()], paints().arc, alpha);
  });
  curves.slice(1).forEach((curve, i) => chalk(pen, curve, { width: i === 0 ? 1.8 : 1.2 }));
}

const rangesOf = ({ bands }: OverlayOf<'arc' | 'all-round'>): number[] =>
  [0, ...bands.map(({ inches }) => inches)].sort((a, b) => a - b);

function drawArc(pen: Pen, arc: OverlayOf<'arc'>): void {
  const curves = rangesOf(arc).map((inches) => rangeBand(arc.pose, arc.frontage, inches));
  drawBands(pen, curves);
  for (const end of [0, -1]) {
    const edge = curves.map((curve) => nth(curve, end));
    chalk(pen, edge.slice(0, 2), { width: 1.8 });
    chalk(pen, edge.slice(1), { width: 1, colour: `${CHALK}cc` });
  }
}

function innerBorder(g: Brush, outline: readonly Point[], colour: string, width: number): void {
  g.save();
  g.clip();
  g.globalAlpha *= 0.4;
  line(g, closed(outline), colour, width * 2);
  g.restore();
}

export function drawGroundMark(pen: Pen, mark: GroundMark): void {
  const { g, pixel } = pen;
  switch (mark.kind) {
    case 'arc': {
      drawArc(pen, mark);
      return;
    }
    case 'all-round': {
      drawBands(
        pen,
        rangesOf(mark).map((inches) => closed(ringRound(mark.outline, inches))),
      );
      return;
    }
    case 'ring': {
      const colour = token(`side-${mark.side}-light`);
      chalk(pen, closed(ringRound(mark.outline, mark.inches)), { colour, width: 1.6, dash: [7, 8] });
      return;
    }
    case 'zone':
      tint(g, mark.outline, SIDE_PAINT[mark.side], 0.16);
      innerBorder(g, mark.outline, SIDE_PAINT[mark.side], 6 * pixel);
      {
        chalk(pen, closed(mark.outline), { colour: token(`side-${mark.side}-light`), width: 1.6, dash: [10, 6] });
        return;
      }
    case 'objective': {
      const colour = mark.heldBy ? SIDE_PAINT[mark.heldBy] : token('brass-bright');
      tint(g, mark.outline, colour, 0.08);
      innerBorder(g, mark.outline, colour, 5 * pixel);
      chalk(pen, closed(mark.outline), { colour: token('brass-bright'), width: 2, dash: [0.5, 6] });
      return;
    }
    case 'last-seen':
      tint(g, mark.outline, token(`side-${mark.side}`), 0.4);
      {
        chalk(pen, closed(mark.outline), { colour: token(`side-${mark.side}-light`), width: 1.3, dash: [3, 5] });
        return;
      }
  }
}
