// The line from a plate to what it speaks of. Everything here is in screen pixels.
import { between, distance, type Point } from '@shared/geometry/point';
import { boxesMeet, boxOf, centreOf, gapBetween, inchesApart, type Box, type Polygon } from '@shared/geometry/polygon';
import { chalk, dot } from '../marks/pen';
import type { Brush } from '../paint/brush';
import { cornersOf } from './layout';

export interface Tie {
  to: Polygon;
  colour: string;
  /** Dotted, so that it is not taken for a path or a measure. */
  faint?: boolean;
  /** A plate that is no further away than this needs no line. */
  beyond: number;
  /** Unless it is as near to one of these, and might be read as theirs. */
  rivals?: readonly Box[];
}

export const TIE_PIXELS = 11;
/** The line starts this far within the plate's ends, which may be pointed. */
const SHOULDER = 8;
/** Its pin goes this far past the edge, which two stands may share. */
const PIN_DEPTH = 4;

/** From under the plate to its pin, or null if it is plain whose the plate is. */
export function tieLine(box: Box, { to, beyond, rivals = [] }: Tie): [Point, Point] | null {
  const corners = cornersOf(box);
  const around = boxOf(corners, beyond);
  if (!rivals.some((rival) => boxesMeet(rival, around)) && inchesApart(corners, to) <= beyond) return null;
  const middle = (box.top + box.bottom) / 2;
  const spine: Polygon = [
    [box.left + SHOULDER, middle],
    [box.right - SHOULDER, middle],
  ];
  const gap = gapBetween(spine, to);
  const centre = centreOf(to);
  return [gap.from, between(gap.to, centre, PIN_DEPTH / Math.max(PIN_DEPTH, distance(gap.to, centre)))];
}

export function drawTie(g: Brush, box: Box, tie: Tie): void {
  const line = tieLine(box, tie);
  if (!line) return;
  chalk({ g, pixel: 1 }, line, { colour: tie.colour, width: 1.6, dash: tie.faint ? [0.1, 5] : [] });
  dot({ g, pixel: 1 }, line[1], 2.4, tie.colour);
}
