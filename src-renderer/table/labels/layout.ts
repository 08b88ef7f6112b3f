// Finds room for plates of text. Everything here is in screen pixels.
import { bearing, clamp, distance, step, turnBetween, type Point } from '@shared/geometry/point';
import { boxesMeet, boxOf, centreOf, lineMeets, lineNearsBox, type Box, type Polygon } from '@shared/geometry/polygon';
import { nth, upTo } from '@shared/lists';
import type { Size } from '../camera';

/** A place for the centre of a plate. The lower its cost, the better. */
export interface Spot {
  at: Point;
  cost: number;
  /** A further cost, which is slow to work out and so is asked only of a spot that might win. */
  penalty?: () => number;
}

export interface Request {
  key: string;
  size: Size;
  spots: readonly Spot[];
  /** It is slid to stay inside this box. */
  within?: Box;
  /** It is left out rather than laid over something. */
  optional?: boolean;
  /** What it speaks of. The line to there must not run under another plate, which would seem to own it. */
  tether?: Point;
}

export interface Placement {
  box: Box;
  /** The index of the spot it took. */
  spot: number;
}

export interface Obstacle {
  outline: Polygon;
  box: Box;
  axes: readonly Point[];
  /** How far it reaches along each of them. */
  spans: readonly { x: number; y: number; low: number; high: number }[];
  weight: number;
}

const DIRECTIONS = 16;
const GAPS = [8, 26, 48, 76];
const BREATHING_ROOM = 2;
const COVERING = 150;
const TOLERABLE = COVERING / 4;
/** What a plate will put up with to stay where it was. */
const HABIT = 6;
/** A plate in a spot that costs less stands by its owner, and has no line to speak of. */
const TETHERED = 26;
const TANGLED = 0.3;
const PARALLEL = 1 - 1e-9;

const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1];
const halfAlong = ({ width, height }: Size, [x, y]: Point): number => (width * Math.abs(x) + height * Math.abs(y)) / 2;

export const cornersOf = ({ left, top, right, bottom }: Box): Polygon => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

/** The outline must be convex. Two points will serve, for a line. */
export function obstacle(outline: Polygon, weight = 1): Obstacle {
  const normals = outline.map((corner, i) => step([0, 0], bearing(nth(outline, i - 1), corner) + 90, 1));
  const axes: Point[] = [[1, 0], [0, 1], ...normals];
  // Most are boxes, whose six axes are really two.
  const spans = axes
    .filter((axis, n) => axes.findIndex((other) => Math.abs(dot(axis, other)) > PARALLEL) === n)
    .map((axis) => {
      const along = outline.map((corner) => dot(corner, axis));
      return { x: axis[0], y: axis[1], low: Math.min(...along), high: Math.max(...along) };
    });
  return { outline, box: boxOf(outline, BREATHING_ROOM), axes, spans, weight };
}

/** How far a plate must go along an axis to be clear of an outline. */
const clearance = (outline: Polygon, at: Point, size: Size, axis: Point): number =>
  Math.max(...outline.map((corner) => dot(corner, axis))) - dot(at, axis) + halfAlong(size, axis);

/** The least of the clearances, both ways along each axis. A crowded table asks this some 100,000 times. */
function intrusion({ spans }: Obstacle, atX: number, atY: number, { width, height }: Size): number {
  let least = Infinity;
  for (const { x, y, low, high } of spans) {
    const along = atX * x + atY * y;
    least = Math.min(least, Math.min(high - along, along - low) + (width * Math.abs(x) + height * Math.abs(y)) / 2);
  }
  return least + BREATHING_ROOM;
}

/** Spots in rings round an outline, the cheapest in the favoured direction. */
export function spotsRound(outline: Polygon, size: Size, favoured: number, gaps = GAPS): Spot[] {
  const centre = centreOf(outline);
  const ways = obstacle(outline)
    .axes.flatMap((axis): Point[] => [axis, [-axis[0], -axis[1]]])
    .map((axis) => ({ axis, needed: clearance(outline, centre, size, axis) }));
  return gaps.flatMap((gap) =>
    upTo(DIRECTIONS).map((n) => {
      const direction = (n * 360) / DIRECTIONS;
      const heading = step([0, 0], direction, 1);
      let reach = Infinity;
      for (const { axis, needed } of ways)
        if (dot(heading, axis) > 0.01) reach = Math.min(reach, (needed + gap) / dot(heading, axis));
      const squareness = n % 4 === 0 ? 0 : 5;
      const cost = gap + squareness + Math.abs(turnBetween(favoured, direction)) / 6;
      return { at: step(centre, direction, reach), cost };
    }),
  );
}

function slidInside({ size, within }: Request, at: Point): Point {
  if (!within) return at;
  return [
    clamp(at[0], within.left + size.width / 2, within.right - size.width / 2),
    clamp(at[1], within.top + size.height / 2, within.bottom - size.height / 2),
  ];
}

/** It stops counting once the cost is `enough` to rule the spot out. */
function tryAt(request: Request, spot: Spot, obstacles: readonly Obstacle[], enough = Infinity) {
  const { size } = request;
  const [halfWidth, halfHeight] = [size.width / 2, size.height / 2];
  const [x, y] = slidInside(request, spot.at);
  const box = { left: x - halfWidth, top: y - halfHeight, right: x + halfWidth, bottom: y + halfHeight };
  let covering = 0;
  for (const other of obstacles) {
    const depth = boxesMeet(box, other.box) ? intrusion(other, x, y, size) : 0;
    if (depth > 0) covering += other.weight * (COVERING + depth * 10);
    if (spot.cost + covering >= enough) break;
  }
  return { box, covering, cost: spot.cost + covering + distance(spot.at, [x, y]) / 2 };
}

function tangling({ tether }: Request, { at, cost }: Spot, plates: readonly Obstacle[]): number {
  if (!tether || cost < TETHERED) return 0;
  const under = plates.filter(({ box, outline }) => lineNearsBox(box, at, tether) && lineMeets(outline, at, tether));
  return under.length * TANGLED * COVERING;
}

function bestPlace(
  request: Request,
  all: readonly Obstacle[],
  plates: readonly Obstacle[],
  habit: number | undefined,
): Placement | undefined {
  const centres = request.spots.map(({ at }) => slidInside(request, at));
  const reach = boxOf(centres, Math.max(request.size.width, request.size.height) / 2);
  const obstacles = all.filter(({ box }) => boxesMeet(box, reach));
  let best: (Placement & { cost: number; covering: number }) | undefined;
  for (const [index, { at, cost, penalty }] of request.spots.entries()) {
    const spot = { at, cost: index === habit ? cost - HABIT : cost };
    if (spot.cost >= (best?.cost ?? Infinity)) continue;
    spot.cost += (penalty?.() ?? 0) + tangling(request, spot, plates);
    const trial = tryAt(request, spot, obstacles, best?.cost);
    if (!best || trial.cost < best.cost) best = { ...trial, spot: index };
  }
  return best && !(request.optional && best.covering >= COVERING) ? { box: best.box, spot: best.spot } : undefined;
}

/**
 * Places plates in order, each clear of the obstacles and of the others.
 * With `holding`, a plate keeps the spot it had before until something covers it.
 */
export function arrange(
  requests: readonly Request[],
  obstacles: readonly Obstacle[],
  before: ReadonlyMap<string, Placement>,
  holding: boolean,
): Map<string, Placement> {
  const placed = new Map<string, Placement>();
  const taken = [...obstacles];
  const plates: Obstacle[] = [];
  const take = ({ key, tether, spots }: Request, placement: Placement): void => {
    const plate = obstacle(cornersOf(placement.box));
    placed.set(key, placement);
    plates.push(plate);
    taken.push(plate);
    if (tether && nth(spots, placement.spot).cost >= TETHERED)
      taken.push(obstacle([centreOf(plate.outline), tether], TANGLED));
  };
  for (const request of holding ? requests : []) {
    const index = before.get(request.key)?.spot ?? -1;
    const spot = request.spots[index];
    const trial = spot && spot.cost < Infinity ? tryAt(request, spot, taken) : undefined;
    if (trial && trial.covering < TOLERABLE) take(request, { box: trial.box, spot: index });
  }
  for (const request of requests.filter(({ key }) => !placed.has(key))) {
    const placement = bestPlace(request, taken, plates, before.get(request.key)?.spot);
    if (placement) take(request, placement);
  }
  return placed;
}
