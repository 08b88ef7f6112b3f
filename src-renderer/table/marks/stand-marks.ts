import { step } from '@shared/geometry/point';
import { centreOf, type Polygon } from '@shared/geometry/polygon';
import { upTo } from '@shared/lists';
import { footprintOf } from '../figures/stand';
import { line, shape } from '../paint/brush';
import { ease } from '../paint/chance';
import { tone } from '../paint/colour';
import { paints } from '../palette';
import { isRanks } from '../ranks/bases';
import { drawUnderRanks } from '../ranks/trays';
import type { Stand } from '../scene';
import { SIDE_PAINT, token } from '../theme';
import { chalk, closed, type Pen } from './pen';

export const isRound = (stand: Stand): boolean => 'round' in stand && stand.round === true;

const ROUND_STEPS = 24;

export function outlineOf(stand: Stand, rim = 0): Polygon {
  if (!isRound(stand)) return footprintOf(stand, rim);
  const centre = centreOf(footprintOf(stand));
  return upTo(ROUND_STEPS).map((n) => step(centre, (n * 360) / ROUND_STEPS, stand.frontage / 2 + rim));
}

/** From afar the men are specks, so a tray in their side's colour shows under them. Its point marks the front. */
function drawTray({ g, pixel }: Pen, stand: Stand, rim: number): void {
  const { at, facing } = stand.pose;
  const half = Math.min(5 * pixel, stand.frontage / 2);
  const point = [step(at, facing, rim, -half), step(at, facing, rim + half), step(at, facing, rim, half)];
  const outline = outlineOf(stand, rim).toSpliced(1, 0, ...(isRound(stand) ? [] : point));
  line(g, closed(outline), 'rgba(12,10,6,.6)', 3.4 * pixel);
  shape(g, outline, tone(SIDE_PAINT[stand.side], -0.22));
  shape(g, outlineOf(stand), token(`side-${stand.side}`));
  line(g, closed(outline), token(`side-${stand.side}-light`), pixel);
}

/** What lies under a stand's men: its tray, and the sign that it is ready or selected. */
export function drawStandMarks(pen: Pen, stand: Stand): void {
  const { g, pixel } = pen;
  const remoteness = ease(21, 17, 1 / pixel);
  const outline = closed(outlineOf(stand, (3 + (isRanks(stand) ? 0 : 4 * remoteness)) * pixel));
  const colour = paints().selection ?? token('brass-bright');
  g.save();
  if (stand.mark === 'selected') {
    g.globalAlpha = 0.13;
    for (const width of [17, 12, 8]) line(g, outline, colour, width * pixel);
    g.globalAlpha = 1;
    chalk(pen, outline, { colour, width: 2.2 });
  }
  if (stand.mark === 'ready') chalk(pen, outline, { colour, width: 1.6, dash: [4, 4] });
  g.globalAlpha = isRanks(stand) ? 1 : remoteness;
  if (isRanks(stand)) drawUnderRanks(pen, stand);
  else if (remoteness > 0) drawTray(pen, stand, 3 * pixel);
  g.restore();
}
