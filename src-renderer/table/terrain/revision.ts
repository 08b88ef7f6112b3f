// Which pictures of the ground an edit to the table has put out of date.
import { isLinear, outlineOf } from '@shared/geometry/feature-shapes';
import { boxesMeet, boxOf, type Box } from '@shared/geometry/polygon';
import type { Feature, Scenery, Table } from '@shared/scenario/terrain';
import type { Frame } from './picture';
import { FAR } from './region';

/** Inches past its edge that a feature may colour the ground, or throw a shadow. */
const REACH = FAR + 2;

/** Those that are in only one of two lists. */
function unmatched<Item>(before: readonly Item[], after: readonly Item[]): Item[] {
  const notIn = (others: readonly Item[], items: readonly Item[]): Item[] => {
    const known = new Set(others.map((other) => JSON.stringify(other)));
    return items.filter((item) => !known.has(JSON.stringify(item)));
  };
  return [...notIn(after, before), ...notIn(before, after)];
}

const featureBox = (feature: Feature): Box => boxOf(isLinear(feature) ? feature.path : outlineOf(feature), REACH);

const sceneryBox = ({ at, size }: Scenery): Box => boxOf([at], size * 2 + REACH);

export function changesBetween(before: Table, after: Table): (frame: Frame) => boolean {
  if ((['width', 'height', 'season', 'seed'] as const).some((key) => before[key] !== after[key])) return () => true;
  const features = unmatched(before.terrain, after.terrain);
  const roads = features.filter(({ kind }) => kind === 'road').map(featureBox);
  // A road makes a gap in a fence, whose posts are then spaced afresh from end to end.
  const fences = after.terrain
    .filter(isLinear)
    .map(featureBox)
    .filter((fence) => roads.some((road) => boxesMeet(road, fence)));
  const boxes = [...features.map(featureBox), ...fences, ...unmatched(before.scenery, after.scenery).map(sceneryBox)];
  return ({ left, top, width, height, pixelsPerInch }) => {
    const shown = boxOf([
      [left / pixelsPerInch, top / pixelsPerInch],
      [(left + width) / pixelsPerInch, (top + height) / pixelsPerInch],
    ]);
    return boxes.some((box) => boxesMeet(box, shown));
  };
}
