// T2, T3: cover and sight.
import { isHalfIn, linesSheltering } from '@shared/geometry/cover';
import type { Ground } from '@shared/geometry/ground';
import { bearing, step, type Point } from '@shared/geometry/point';
import { rectangle, type Polygon } from '@shared/geometry/polygon';
import { isLineOpen } from '@shared/geometry/sight';
import { KNOT, WOODS_SIGHT } from '@shared/systems/squads/tables';
import { knotAt, type Squad } from '@shared/systems/squads/units';

type Placed = Pick<Squad, 'at' | 'indoors'>;

/** The square that its men stand in, for judging whether half of them are in a feature. */
const coreOf = (at: Point): Polygon => rectangle({ at: step(at, 0, KNOT * 0.8), facing: 0 }, KNOT * 1.6, KNOT * 1.6);

export const isInThicket = (ground: Ground, { at, indoors }: Placed): boolean =>
  indoors !== null || isHalfIn(ground, coreOf(at), ['woods', 'scrub', 'crops', 'rough']);

export const isInCover = (ground: Ground, squad: Placed, from: Point): boolean =>
  isInThicket(ground, squad) || linesSheltering(ground, knotAt(squad.at), from).length > 0;

/** The nearest man, and one on either hand. A garrison looks out from its building's corners. */
function menOf({ at, indoors }: Placed, towards: Point): readonly Point[] {
  if (indoors) return [at, ...indoors.outline];
  const heading = bearing(at, towards);
  return [0, -90, 90].map((turn) => step(at, heading + turn, KNOT * 0.9));
}

/** S1.4: it sees all round, from any man. A loose knot blocks no one's fire. */
export function seesSquad(ground: Ground, viewer: Placed, target: Placed): boolean {
  const inhabited = [viewer.indoors?.id ?? null, target.indoors?.id ?? null];
  const marks = menOf(target, viewer.at);
  return menOf(viewer, target.at).some((eye) =>
    marks.some((mark) => isLineOpen(ground, eye, mark, WOODS_SIGHT, inhabited)),
  );
}
