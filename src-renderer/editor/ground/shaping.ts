// Moving, turning and stretching terrain. Each takes a feature and returns a changed one.
import { between, clamp, compass, roundTo, step, type Point } from '@shared/geometry/point';
import { boxOf, centreOf } from '@shared/geometry/polygon';
import type { Feature, Scenery } from '@shared/scenario/terrain';
import type { Size } from '../../table/camera';
import { nearTable, offset, shifted, snapped } from '../board/strokes';

export type Thing = Feature | Scenery;

/** The points that the file gives for it. */
export function pointsIn(thing: Thing): readonly Point[] {
  if ('outline' in thing) return thing.outline;
  if ('path' in thing) return thing.path;
  if ('from' in thing) return [thing.from, thing.to];
  return ['at' in thing ? thing.at : thing.centre];
}

export function withPoints<Some extends Thing>(thing: Some, points: readonly Point[]): Some {
  if ('outline' in thing) return { ...thing, outline: points };
  if ('path' in thing) return { ...thing, path: points };
  if ('from' in thing) return { ...thing, from: points[0], to: points[1] };
  return { ...thing, ['at' in thing ? 'at' : 'centre']: points[0] };
}

export const middleOf = (thing: Thing): Point => centreOf(pointsIn(thing));

/** It stops whole at the limit of the file's coordinates, rather than being squashed against it. */
export function moved<Some extends Thing>(thing: Some, by: Point, table: Size): Some {
  const points = pointsIn(thing);
  const { left, top, right, bottom } = boxOf(points);
  const [least, most] = [
    offset([left, top], nearTable([-Infinity, -Infinity], table)),
    offset([right, bottom], nearTable([Infinity, Infinity], table)),
  ];
  const allowed = (axis: 0 | 1): number => clamp(by[axis], Math.min(0, least[axis]), Math.max(0, most[axis]));
  const shift: Point = [allowed(0), allowed(1)];
  return withPoints(
    thing,
    points.map((point) => shifted(point, shift)),
  );
}

const remapped = <Some extends Thing>(thing: Some, table: Size, place: (point: Point) => Point): Some =>
  withPoints(
    thing,
    pointsIn(thing).map((point) => nearTable(snapped(place(point)), table)),
  );

export function turned<Some extends Thing>(thing: Some, degrees: number, table: Size): Some {
  if ('facing' in thing) return { ...thing, facing: roundTo(compass(thing.facing + degrees), 0) % 360 };
  const middle = middleOf(thing);
  return remapped(thing, table, (point) => step(middle, degrees, ...offset(middle, point)));
}

export function scaled<Some extends Thing>(thing: Some, factor: number, table: Size): Some {
  const middle = middleOf(thing);
  return remapped(thing, table, (point) => between(middle, point, factor));
}
