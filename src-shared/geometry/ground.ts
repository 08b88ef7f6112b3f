// T2: a table's terrain, indexed for measuring. What the ground costs is each system's affair.
import type { Feature, FeatureOf, Table } from '../scenario/terrain';
import { contoursOf, courseOf, isLinear, outlineOf, type LinearFeature } from './feature-shapes';
import { covers, crossings, edgesNear, encloses, indexLine, indexOutline, type IndexedPath } from './indexed-path';
import { between, type Point } from './point';
import { boxesMeet, boxOf, contains, lineMeets, lineNearsBox, overlap, type Box, type Polygon } from './polygon';

export type AreaKind = Exclude<Feature['kind'], LinearFeature['kind'] | 'building'>;

export interface Area {
  kind: AreaKind;
  outline: IndexedPath;
  /** A hill has an area for each of its levels. Other ground is at 0. */
  level: number;
}

export type Building = FeatureOf<'building'> & { outline: Polygon; box: Box };
export type Crossing = FeatureOf<'bridge' | 'ford'> & { outline: Polygon; area: IndexedPath };

export interface Ground {
  width: number;
  height: number;
  areas: Area[];
  rivers: IndexedPath[];
  roads: { course: Point[]; width: number }[];
  lines: { kind: LinearFeature['kind']; path: IndexedPath }[];
  crossings: Crossing[];
  buildings: Building[];
}

/** A part of a straight line over which the ground does not change. `from` and `to` are shares of the line. */
export interface Stretch {
  from: number;
  to: number;
  areas: Area[];
}

function survey({ width, height, terrain }: Table): Ground {
  const ground: Ground = { width, height, areas: [], rivers: [], roads: [], lines: [], crossings: [], buildings: [] };
  for (const feature of terrain) {
    if (isLinear(feature)) {
      ground.lines.push({ kind: feature.kind, path: indexLine(feature.path) });
    } else if (feature.kind === 'building') {
      const outline = outlineOf(feature);
      ground.buildings.push({ ...feature, outline, box: boxOf(outline) });
    } else if (feature.kind === 'hill') {
      contoursOf(feature).forEach((contour, i) => {
        ground.areas.push({ kind: 'hill', outline: indexOutline(contour), level: i + 1 });
      });
    } else {
      const outline = outlineOf(feature);
      const area = indexOutline(outline);
      ground.areas.push({ kind: feature.kind, outline: area, level: 0 });
      if (feature.kind === 'river') ground.rivers.push(area);
      if (feature.kind === 'road') ground.roads.push({ course: courseOf(feature), width: feature.width });
      if (feature.kind === 'bridge' || feature.kind === 'ford') ground.crossings.push({ ...feature, outline, area });
    }
  }
  return ground;
}

const surveyed = new WeakMap<Table, Ground>();

export function groundOf(table: Table): Ground {
  const ground = surveyed.get(table) ?? survey(table);
  surveyed.set(table, ground);
  return ground;
}

export function areasAt(areas: readonly Area[], point: Point): Area[] {
  const found: Area[] = [];
  for (const area of areas) if (encloses(area.outline, point)) found.push(area);
  return found;
}

export const has = (areas: readonly Area[], kind: AreaKind): boolean => areas.some((area) => area.kind === kind);

/** T2: a road, bridge or ford cancels what it runs through. */
export const isCleared = (areas: readonly Area[]): boolean =>
  areas.some(({ kind }) => kind === 'road' || kind === 'bridge' || kind === 'ford');

export const isWading = (areas: readonly Area[]): boolean => has(areas, 'stream') && !isCleared(areas);

export const levelOf = (areas: readonly Area[]): number => areas.reduce((top, area) => Math.max(top, area.level), 0);

export const levelAt = (ground: Ground, point: Point): number => levelOf(areasAt(ground.areas, point));

export const areasNear = (ground: Ground, box: Box): Area[] =>
  ground.areas.filter((area) => boxesMeet(area.outline.box, box));

export function stretchesOf(ground: Pick<Ground, 'areas'>, a: Point, b: Point): Stretch[] {
  const met: Area[] = [];
  const cuts = [0, 1];
  for (const area of ground.areas) {
    if (!lineNearsBox(area.outline.box, a, b)) continue;
    const shares = crossings(area.outline, a, b);
    if (shares.length > 0 || encloses(area.outline, a)) met.push(area);
    for (const share of shares) cuts.push(share);
  }
  if (cuts.length === 2) return [{ from: 0, to: 1, areas: met }];
  const stretches: Stretch[] = [];
  let from = 0;
  for (const to of cuts.sort((x, y) => x - y)) {
    if (to > from) stretches.push({ from, to, areas: areasAt(met, between(a, b, (from + to) / 2)) });
    from = to;
  }
  return stretches;
}

/** The fences, hedges, walls and works that a line crosses, other than by a road's gap. */
export function obstaclesOn(ground: Ground, a: Point, b: Point): { kind: LinearFeature['kind']; share: number }[] {
  const obstacles = [];
  for (const { kind, path } of ground.lines) {
    if (!lineNearsBox(path.box, a, b)) continue;
    const shares = crossings(path, a, b);
    for (const share of shares.length > 1 ? new Set(shares) : shares) {
      if (share > 0 && !isCleared(areasAt(ground.areas, between(a, b, share)))) obstacles.push({ kind, share });
    }
  }
  return obstacles;
}

export const buildingAt = (ground: Ground, point: Point): Building | undefined =>
  ground.buildings.find(({ box, outline }) => lineNearsBox(box, point, point) && contains(outline, point));

/** The bridge or ford that a unit's centre line lies on. */
export const crossingUnder = (ground: Ground, front: Point, rear: Point): Crossing | undefined =>
  ground.crossings.find(({ outline }) => lineMeets(outline, front, rear));

export const isOnTable = ({ width, height }: Pick<Ground, 'width' | 'height'>, shape: Polygon): boolean =>
  shape.every((at) => at[0] > -0.002 && at[1] > -0.002 && at[0] < width + 0.002 && at[1] < height + 0.002);

export const isInRiver = (ground: Ground, point: Point): boolean =>
  ground.rivers.some((river) => encloses(river, point)) && !ground.crossings.some(({ area }) => encloses(area, point));

/**
 * What impassable ground a shape lies on. A unit on a bridge or ford may overhang the river,
 * so long as `lead`, the point that finds its way, keeps dry.
 */
export function barrierUnder(ground: Ground, shape: Polygon, lead: Point): 'river' | 'building' | null {
  const box = boxOf(shape);
  if (ground.buildings.some((building) => boxesMeet(building.box, box) && overlap(building.outline, shape))) {
    return 'building';
  }
  if (!ground.rivers.some((river) => covers(river, shape, box))) return null;
  return isInRiver(ground, lead) || !ground.crossings.some(({ area }) => covers(area, shape, box)) ? 'river' : null;
}

/** Whether a river, a building or the table's edge may lie in a box. */
export const hasBarriersIn = (ground: Ground, box: Box): boolean =>
  box.left < 0 ||
  box.top < 0 ||
  box.right > ground.width ||
  box.bottom > ground.height ||
  ground.buildings.some((building) => boxesMeet(building.box, box)) ||
  ground.rivers.some((river) => edgesNear(river, box).length > 0 || encloses(river, [box.left, box.top]));
