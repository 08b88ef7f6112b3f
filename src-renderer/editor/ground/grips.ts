// The grips of each kind of terrain and scenery.
import { courseOf } from '@shared/geometry/feature-shapes';
import { bearing, between, clamp, distance, relativeTo, roundTo, step, type Point } from '@shared/geometry/point';
import { nth } from '@shared/lists';
import type { FeatureOf, Scenery } from '@shared/scenario/terrain';
import type { Size } from '../../table/camera';
import type { Grip } from '../chapter';
import { BUILDING_SIDE, CROSSING_WIDTH, SCENERY_SIZE, WAY_WIDTH } from './kinds';
import { middleOf, pointsIn, scaled, turned, withPoints, type Thing } from './shaping';

/** A `Grip` that returns the thing as it would be. */
interface Reshaping extends Pick<Grip, 'at' | 'kind'> {
  dragged: (to: Point) => Thing;
  without?: () => Thing;
}

const MOST_CORNERS = 400;
/** The inches that a grip stands clear of what it works. */
const CLEAR = 0.8;
/** An area is not shrunk to less than this many inches from its middle. */
const LEAST_RADIUS = 1;

const within = (inches: number, { least, most }: { least: number; most: number }): number =>
  roundTo(clamp(inches, least, most), 1);

/** Corners and inserts by turns, in order along the shape. */
function cornerGrips(thing: Thing): Reshaping[] {
  const points = pointsIn(thing);
  const isClosed = 'outline' in thing;
  const mayGrow = !('from' in thing) && points.length < MOST_CORNERS;
  return points.flatMap((at, n) => {
    const corner: Reshaping = { at, kind: 'corner', dragged: (to) => withPoints(thing, points.with(n, to)) };
    if (points.length > (isClosed ? 3 : 2)) corner.without = () => withPoints(thing, points.toSpliced(n, 1));
    const next = points[n + 1] ?? (isClosed ? points[0] : undefined);
    if (!next || !mayGrow) return [corner];
    const dragged = (to: Point): Thing => withPoints(thing, points.toSpliced(n + 1, 0, to));
    return [corner, { at: between(at, next, 0.5), kind: 'insert', dragged }];
  });
}

function turnGrip(thing: Thing, at: Point, table: Size): Reshaping {
  const middle = middleOf(thing);
  return { at, kind: 'turn', dragged: (to) => turned(thing, bearing(middle, to) - bearing(middle, at), table) };
}

/** They stand beyond two opposite corners, and so go round with the shape. */
function areaGrips(thing: Thing, table: Size): Reshaping[] {
  const [points, middle] = [pointsIn(thing), middleOf(thing)];
  const beyond = (corner: Point): Point =>
    step(middle, bearing(middle, corner), distance(middle, corner) * 1.15 + CLEAR);
  const far = nth(points, Math.floor(points.length / 2));
  const radius = Math.max(LEAST_RADIUS, distance(middle, far));
  const dragged = (to: Point): Thing =>
    scaled(thing, Math.max(LEAST_RADIUS, (distance(middle, to) - CLEAR) / 1.15) / radius, table);
  return [turnGrip(thing, beyond(nth(points, 0)), table), { at: beyond(far), kind: 'size', dragged }];
}

function widthGrip(way: FeatureOf<'road' | 'stream' | 'river' | 'bridge' | 'ford'>): Reshaping {
  const course = 'path' in way ? courseOf(way) : [way.from, way.to];
  const middle = Math.floor(course.length / 2);
  const [a, b] = [nth(course, middle - 1), nth(course, middle)];
  const pose = { at: between(a, b, 0.5), facing: bearing(a, b) };
  const range = 'path' in way ? WAY_WIDTH : CROSSING_WIDTH;
  return {
    at: step(pose.at, pose.facing, 0, way.width / 2 + CLEAR),
    kind: 'size',
    dragged: (to) => ({ ...way, width: within((relativeTo(pose, to)[1] - CLEAR) * 2, range) }),
  };
}

function buildingGrips(building: FeatureOf<'building'>, table: Size): Reshaping[] {
  const { centre, facing, length, width } = building;
  const dragged = (to: Point): Thing => {
    const [ahead, right] = relativeTo({ at: centre, facing }, to);
    return { ...building, length: within(ahead * 2, BUILDING_SIDE), width: within(right * 2, BUILDING_SIDE) };
  };
  return [
    turnGrip(building, step(centre, facing, length / 2 + CLEAR * 2), table),
    { at: step(centre, facing, length / 2, width / 2), kind: 'size', dragged },
  ];
}

function sceneryGrips(scenery: Scenery, table: Size): Reshaping[] {
  const { at, facing, size } = scenery;
  const dragged = (to: Point): Thing => ({ ...scenery, size: within(distance(at, to) - CLEAR, SCENERY_SIZE) });
  const sizing: Reshaping = { at: step(at, facing + 135, size + CLEAR), kind: 'size', dragged };
  const isRound = scenery.kind === 'tree' || scenery.kind === 'yard';
  return isRound ? [sizing] : [turnGrip(scenery, step(at, facing, size + CLEAR * 1.5), table), sizing];
}

export function reshapingsOf(thing: Thing, table: Size): Reshaping[] {
  if ('at' in thing) return sceneryGrips(thing, table);
  if (thing.kind === 'building') return buildingGrips(thing, table);
  if ('outline' in thing) return [...cornerGrips(thing), ...areaGrips(thing, table)];
  return 'width' in thing ? [...cornerGrips(thing), widthGrip(thing)] : cornerGrips(thing);
}
