// The shapes of terrain features. The rules and the painters both use these, so what is seen is what is measured.
import { neighbours, nth } from '../lists';
import type { Feature, FeatureOf } from '../scenario/terrain';
import { bearing, between, step, type Point } from './point';
import { centreOf, rectangle, type Polygon } from './polygon';

const cutCorners = (path: readonly Point[]): Point[] =>
  neighbours(path).flatMap(([a, b]) => [between(a, b, 0.25), between(a, b, 0.75)]);
const roundPath = (path: readonly Point[]): Point[] => [nth(path, 0), ...cutCorners(path), nth(path, -1)];
const roundOutline = (outline: Polygon): Point[] => cutCorners([...outline, nth(outline, 0)]);

/** The centre line of a road, stream or river, with its corners rounded. */
export const courseOf = ({ path }: { path: readonly Point[] }): Point[] =>
  path.length > 2 ? roundPath(roundPath(path)) : [...path];

function ribbon(course: readonly Point[], width: number): Polygon {
  const bank = (offset: number): Point[] =>
    course.map((at, i) => step(at, bearing(course[i - 1] ?? at, course[i + 1] ?? at), 0, offset));
  return [...bank(-width / 2), ...bank(width / 2).reverse()];
}

/** How far each level of a hill reaches from its centre, for hills of one, two and three levels. */
const CONTOURS = [[1], [1, 0.6], [1, 0.72, 0.44]];

/** A hill's levels, lowest first. */
export function contoursOf(hill: FeatureOf<'hill'>): Polygon[] {
  const foot = outlineOf(hill);
  const summit = centreOf(hill.outline);
  return nth(CONTOURS, hill.levels - 1).map((share) => foot.map((point) => between(summit, point, share)));
}

export type LinearFeature = FeatureOf<'fence' | 'hedge' | 'wall' | 'works'>;

export const isLinear = (feature: Feature): feature is LinearFeature =>
  feature.kind === 'fence' || feature.kind === 'hedge' || feature.kind === 'wall' || feature.kind === 'works';

/** The ground a feature covers. Natural outlines are rounded; fields and buildings keep their corners. */
export function outlineOf(feature: Exclude<Feature, { kind: LinearFeature['kind'] }>): Polygon {
  switch (feature.kind) {
    case 'crops':
      return feature.outline;
    case 'road':
    case 'stream':
    case 'river':
      return ribbon(courseOf(feature), feature.width);
    case 'bridge':
    case 'ford':
      return ribbon([feature.from, feature.to], feature.width);
    case 'building': {
      const { centre, facing, length, width } = feature;
      return rectangle({ at: step(centre, facing, length / 2), facing }, width, length);
    }
    default:
      return roundOutline(roundOutline(feature.outline));
  }
}
