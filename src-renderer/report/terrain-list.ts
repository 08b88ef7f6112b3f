// The terrain, in inches, for someone with a tape and a box of scenery.
import { courseOf, isLinear, outlineOf } from '@shared/geometry/feature-shapes';
import { between, distance, pathLength, type Point } from '@shared/geometry/point';
import { boxOf, centreOf, type Polygon } from '@shared/geometry/polygon';
import { nth } from '@shared/lists';
import type { TableMap } from '@shared/protocol/report-requests';
import type { Feature, Table } from '@shared/scenario/terrain';
import { capitalised, counted } from '@shared/wording';
import { along } from '../table/paint/brush';
import { facingText } from './bearings';

/** No one lays a table closer than half an inch. */
const inches = (length: number): number => Math.round(length * 2) / 2;

export const pointText = ([x, y]: Point): string => `(${inches(x)},\u00a0${inches(y)})`;

const MOST_CORNERS = 12;

/** Its corners, or as many as are worth reading. */
export function cornersText(points: readonly Point[]): string {
  const every = Math.ceil(points.length / MOST_CORNERS);
  return points
    .filter((_, n) => n % every === 0 || n === points.length - 1)
    .map(pointText)
    .join(' – ');
}

function kindOf(feature: Feature): string {
  switch (feature.kind) {
    case 'crops':
      return feature.crop;
    case 'rough':
      return `rough ground (${feature.style})`;
    case 'hill':
      return `hill of ${counted(feature.levels, 'level')}`;
    case 'building':
      return (feature.floors ?? 1) > 1 ? `${feature.style} of ${feature.floors ?? 1} floors` : feature.style;
    default:
      return feature.kind;
  }
}

function surveyOf(feature: Feature, onTable: (point: Point) => Point): { size: string; where: string; spots: Point[] } {
  if ('path' in feature) {
    const course = (isLinear(feature) ? feature.path : courseOf(feature)).map(onTable);
    const length = pathLength(course);
    const size = `${Math.round(length)}″ long${'width' in feature ? `, ${feature.width}″ wide` : ''}`;
    const spots = [
      ...along(course, length / 8 || 1)
        .map(({ at }) => at)
        .slice(2),
      nth(course, 0),
    ];
    return { size, where: cornersText(feature.path.map(onTable)), spots };
  }
  if ('from' in feature) {
    const { from, to, width } = feature;
    return {
      size: `${inches(distance(from, to))}″ long, ${width}″ wide`,
      where: cornersText([from, to]),
      spots: [0.5, 0, 1].map((share) => between(from, to, share)),
    };
  }
  if (feature.kind === 'building') {
    const { centre, length, width, facing } = feature;
    return {
      size: `${length}″ × ${width}″`,
      where: `Centre ${pointText(centre)}, its length running ${facingText(facing)}`,
      spots: [centre],
    };
  }
  const outline: Polygon = outlineOf(feature).map(onTable);
  const [{ left, top, right, bottom }, centre] = [boxOf(outline), centreOf(outline)];
  const [west, north, east, south] = [left, top, right, bottom].map(Math.round) as [number, number, number, number];
  return {
    size: `${east - west}″ × ${south - north}″`,
    where: `${west}″ to ${east}″ from the west, ${north}″ to ${south}″ from the north`,
    spots: [centre, ...outline.map((corner) => between(centre, corner, 0.6))],
  };
}

/** Each feature's number goes where it is clear of the troops and of the other numbers, if it can be. */
export function terrainList({ terrain, width, height }: Table, troops: readonly Point[]): TableMap['terrain'] {
  const taken = [...troops];
  const isClear = (spot: Point): boolean =>
    taken.every((other) => distance(other, spot) > Math.max(width, height) / 20);
  const onTable = ([x, y]: Point): Point => [Math.min(width, Math.max(0, x)), Math.min(height, Math.max(0, y))];
  return terrain.map((feature) => {
    const { size, where, spots } = surveyOf(feature, onTable);
    const [x, y] = onTable(spots.find(isClear) ?? nth(spots, 0));
    taken.push([x, y]);
    return { name: feature.name ?? '', what: `${capitalised(kindOf(feature))}, ${size}`, where, x, y };
  });
}
