// T2, T3: cover and sight.
import { isHalfIn, linesBeside, linesSheltering } from '@shared/geometry/cover';
import type { Ground } from '@shared/geometry/ground';
import { bearing, step, type Point } from '@shared/geometry/point';
import { rectangle, type Polygon } from '@shared/geometry/polygon';
import { isLineOpen } from '@shared/geometry/sight';
import { KNOT, WOODS_SIGHT } from '@shared/systems/squads/tables';
import { knotAt, type Squad } from '@shared/systems/squads/units';

type Placed = Pick<Squad, 'at' | 'indoors'>;

/** The square that its men stand in, for judging whether half of them are in a feature. */
const coreOf = (at: Point): Polygon => rectangle({ at: step(at, 0, KNOT * 0.8), facing: 0 }, KNOT * 1.6, KNOT * 1.6);

/** What is known of the ground at one place. */
interface Spot extends Placed {
  thicket?: boolean;
  /** It is beside a fence or wall, which may shelter it from some quarters. */
  walled?: boolean;
  /** By the place that is looked at, or fired from. */
  sees?: Map<Spot, boolean>;
  sheltered?: Map<Spot, boolean>;
}

const MOST_SPOTS = 10_000;
const MOST_ANSWERS = 100;

const surveyed = new WeakMap<Ground, Map<number, Spot>>();

/** Look-ahead asks about the same places again and again. Two places may share a number, and then take turns. */
function spotOf(ground: Ground, { at, indoors }: Placed): Spot {
  let spots = surveyed.get(ground);
  if (!spots || spots.size > MOST_SPOTS) surveyed.set(ground, (spots = new Map<number, Spot>()));
  const number = (Math.imul(at[0] * 1000, 92_821) + at[1] * 1000) & 0x3fff_ffff;
  const known = spots.get(number);
  if (known?.at[0] === at[0] && known.at[1] === at[1] && known.indoors?.id === indoors?.id) return known;
  const spot: Spot = { at, indoors };
  spots.set(number, spot);
  return spot;
}

const isThicket = (ground: Ground, spot: Spot): boolean =>
  (spot.thicket ??= spot.indoors !== null || isHalfIn(ground, coreOf(spot.at), ['woods', 'scrub', 'crops', 'rough']));

export const isInThicket = (ground: Ground, squad: Placed): boolean => isThicket(ground, spotOf(ground, squad));

export function isInCover(ground: Ground, squad: Placed, from: Point): boolean {
  const spot = spotOf(ground, squad);
  if (isThicket(ground, spot)) return true;
  spot.walled ??= linesBeside(ground, knotAt(spot.at)).length > 0;
  if (!spot.walled) return false;
  return remembered(
    (spot.sheltered ??= new Map<Spot, boolean>()),
    spotOf(ground, { at: from, indoors: null }),
    () => linesSheltering(ground, knotAt(spot.at), from).length > 0,
  );
}

function remembered(answers: Map<Spot, boolean>, other: Spot, ask: () => boolean): boolean {
  let answer = answers.get(other);
  if (answer !== undefined) return answer;
  if (answers.size >= MOST_ANSWERS) answers.clear();
  answers.set(other, (answer = ask()));
  return answer;
}

/** The nearest man, and one on either hand. A garrison looks out from its building's corners. */
function menOf({ at, indoors }: Placed, towards: Point): readonly Point[] {
  if (indoors) return [at, ...indoors.outline];
  const heading = bearing(at, towards);
  return [0, -90, 90].map((turn) => step(at, heading + turn, KNOT * 0.9));
}

function hasSight(ground: Ground, viewer: Placed, target: Placed): boolean {
  const inhabited = [viewer.indoors?.id ?? null, target.indoors?.id ?? null];
  const marks = menOf(target, viewer.at);
  return menOf(viewer, target.at).some((eye) =>
    marks.some((mark) => isLineOpen(ground, eye, mark, WOODS_SIGHT, inhabited)),
  );
}

/** S1.4: it sees all round, from any man. A loose knot blocks no one's fire. */
export const seesSquad = (ground: Ground, viewer: Placed, target: Placed): boolean =>
  remembered((spotOf(ground, viewer).sees ??= new Map<Spot, boolean>()), spotOf(ground, target), () =>
    hasSight(ground, viewer, target),
  );
