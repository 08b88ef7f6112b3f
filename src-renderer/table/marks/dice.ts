// d10s lying on the table, the same size at any zoom.
import type { Point } from '@shared/geometry/point';
import type { Box } from '@shared/geometry/polygon';
import { through } from '../figures/strokes';
import { line, placed, shape } from '../paint/brush';
import type { OverlayOf } from '../scene';
import { CHALK, KEYLINE, lettering, token } from '../theme';
import { closed, type Pen } from './pen';

const DIE = through(0, -12, 11.5, -3.5, 11.5, 3.5, 0, 12, -11.5, 3.5, -11.5, -3.5);
const PITCH = 24;
const IN_A_ROW = 3;

/** The pixels that so many dice cover, below a point on the screen. */
export function diceBox([x, y]: Point, count: number): Box {
  const half = (Math.min(count, IN_A_ROW) * PITCH) / 2;
  return { left: x - half, right: x + half, top: y, bottom: y + Math.ceil(count / IN_A_ROW) * PITCH };
}

/** They lie below the point, in rows. */
export function drawDice({ g, pixel }: Pen, { at, dice }: OverlayOf<'dice'>): void {
  placed(g, at, 0, () => {
    g.scale(pixel, pixel);
    Object.assign(g, { font: lettering(700, 14), textAlign: 'center' });
    dice.forEach(({ value, matched }, n) => {
      const row = Math.floor(n / IN_A_ROW);
      const abreast = Math.min(IN_A_ROW, dice.length - row * IN_A_ROW);
      placed(g, [((n % IN_A_ROW) - (abreast - 1) / 2) * PITCH, (row + 0.6) * PITCH], 0, () => {
        line(g, closed(DIE), KEYLINE, 3);
        shape(g, DIE, matched ? token('ink-red') : CHALK);
        g.fillStyle = matched ? CHALK : token('ink');
        g.fillText(`${value}`, 0, 5);
      });
    });
  });
}
