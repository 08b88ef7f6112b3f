// T1.1: players may measure anything at any time.
import type { Point } from '@shared/geometry/point';
import { contains, gapBetween, rectangle, type Polygon } from '@shared/geometry/polygon';
import { inchesText } from '@shared/wording';
import type { Overlay, Pointing, Stand } from '../../table/scene';
import { nudged } from './camera-keys';
import type { KeyPress } from './stage';

export interface Tape {
  from: Point | null;
  to: Point;
  /** Both ends are down. */
  laid: boolean;
}

export const outlineOf = ({ pose, frontage, depth }: Stand): Polygon => rectangle(pose, frontage, depth);

const pinned = ({ from, to, laid }: Tape, at = to): Tape =>
  from && !laid ? { from, to: at, laid: true } : { from: at, to: at, laid: false };

export function tapeAfterPointing(tape: Tape, { type, at, dragging }: Pointing): Tape {
  if (type === 'down' || (type === 'up' && dragging && !tape.laid)) return pinned(tape, at);
  return type === 'move' && !tape.laid ? { ...tape, to: at } : tape;
}

/** Null for a key that is not the ruler's. */
export function tapeAfterKey(tape: Tape, press: KeyPress): Tape | null {
  if (press.key === 'Enter') return pinned(tape);
  const to = nudged(tape.to, press);
  return to && { ...tape, to, laid: false };
}

/** T1.2: an end on a unit measures from the nearest point of its footprint. */
export function tapeOverlays({ from, to }: Tape, stands: readonly Stand[]): Overlay[] {
  if (!from) return [{ kind: 'cursor', at: to }];
  const [first, second] = [from, to].map((end) => stands.find((stand) => contains(outlineOf(stand), end)));
  const gap = gapBetween(first ? outlineOf(first) : [from], second && second !== first ? outlineOf(second) : [to]);
  return [
    { kind: 'measure', gap, label: inchesText(gap.inches) },
    { kind: 'cursor', at: to },
  ];
}
