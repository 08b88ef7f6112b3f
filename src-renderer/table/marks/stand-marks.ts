import { step } from '@shared/geometry/point';
import { footprintOf } from '../figures/stand';
import { line, shape } from '../paint/brush';
import { ease } from '../paint/chance';
import { tone } from '../paint/colour';
import { isRanks } from '../ranks/bases';
import { drawUnderRanks } from '../ranks/trays';
import type { Stand } from '../scene';
import { SIDE_PAINT, token } from '../theme';
import { chalk, closed, type Pen } from './pen';

/** From afar the men are specks, so a tray in their side's colour shows under them. Its point marks the front. */
function drawTray({ g, pixel }: Pen, stand: Stand, rim: number): void {
  const { at, facing } = stand.pose;
  const half = Math.min(5 * pixel, stand.frontage / 2);
  const point = [step(at, facing, rim, -half), step(at, facing, rim + half), step(at, facing, rim, half)];
  const outline = footprintOf(stand, rim).toSpliced(1, 0, ...point);
  line(g, closed(outline), 'rgba(12,10,6,.6)', 3.4 * pixel);
  shape(g, outline, tone(SIDE_PAINT[stand.side], -0.22));
  shape(g, footprintOf(stand), token(`side-${stand.side}`));
  line(g, closed(outline), token(`side-${stand.side}-light`), pixel);
}

/** What lies under a stand's men: its tray, and the sign that it is ready or selected. */
export function drawStandMarks(pen: Pen, stand: Stand): void {
  const { g, pixel } = pen;
  const remoteness = ease(21, 17, 1 / pixel);
  const outline = closed(footprintOf(stand, (3 + (isRanks(stand) ? 0 : 4 * remoteness)) * pixel));
  const colour = token('brass-bright');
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
