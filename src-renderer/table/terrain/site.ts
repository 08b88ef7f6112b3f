// Where everything lies on one table, in a form the painters can ask about point by point.
import { contoursOf, outlineOf } from '@shared/geometry/feature-shapes';
import { between, distance, type Point } from '@shared/geometry/point';
import { contains } from '@shared/geometry/polygon';
import { nth, upTo } from '@shared/lists';
import type { Feature, FeatureKind, FeatureOf, Table } from '@shared/scenario/terrain';
import { cloud, ease } from '../paint/chance';
import { softCourse, softened } from './paths';
import { Region, type Shape } from './region';

export type Season = Table['season'];

type Ground =
  | 'woods'
  | 'scrub'
  | 'marsh'
  | 'corn'
  | 'wheat'
  | 'rocks'
  | 'timber'
  | 'road'
  | 'stream'
  | 'river'
  | 'bridge'
  | 'ford'
  | 'bank'
  | 'building'
  | 'yard';

export interface Site extends Record<Ground, Region> {
  table: Table;
  /** Each level of the hills, lowest first. */
  levels: Region[];
}

export const featuresOf = <Kind extends FeatureKind>(table: Table, ...kinds: Kind[]): FeatureOf<Kind>[] =>
  table.terrain.filter((feature: Feature): feature is FeatureOf<Kind> => kinds.some((kind) => kind === feature.kind));

type Way = FeatureOf<'road' | 'stream' | 'river'>;

/** A way is painted with round ends but measured with square ones, so an end in the open is drawn back. */
function wayShape(way: Way, table: Table): Shape {
  const halfWidth = way.width / 2;
  const others = featuresOf(table, 'road', 'stream', 'river', 'bridge', 'ford').filter((other) => other !== way);
  const isLoose = (end: Point): boolean =>
    Math.min(end[0], end[1], table.width - end[0], table.height - end[1]) > halfWidth &&
    !others.some(
      (other) => contains(outlineOf(other), end) || endsOf(other).some((at) => distance(at, end) < halfWidth),
    );
  const drawnBack = (course: Point[]): Point[] => {
    const end = nth(course, 0);
    const first = course.findIndex((point) => distance(point, end) > halfWidth);
    if (first < 0 || !isLoose(end)) return course;
    const next = nth(course, first);
    return [between(end, next, (halfWidth * 0.7) / distance(end, next)), ...course.slice(first)];
  };
  return { points: drawnBack(drawnBack(softCourse(way)).reverse()), halfWidth };
}

const endsOf = (way: Way | FeatureOf<'bridge' | 'ford'>): Point[] =>
  'path' in way ? [nth(way.path, 0), nth(way.path, -1)] : [way.from, way.to];

export function siteOf(table: Table): Site {
  const all = <Kind extends FeatureKind>(kind: Kind): FeatureOf<Kind>[] => featuresOf(table, kind);
  const natural = (areas: FeatureOf<'woods' | 'scrub' | 'marsh' | 'rough'>[]): Region =>
    new Region(areas.map((area) => ({ points: softened(outlineOf(area)) })));
  const squared = (areas: FeatureOf<'crops' | 'bridge' | 'ford' | 'building'>[]): Region =>
    new Region(areas.map((area) => ({ points: outlineOf(area) })));
  const ways = (list: Way[]): Region => new Region(list.map((way) => wayShape(way, table)));
  const hills = all('hill').map(contoursOf);
  return {
    table,
    woods: natural(all('woods')),
    scrub: natural(all('scrub')),
    marsh: natural(all('marsh')),
    rocks: natural(all('rough').filter(({ style }) => style === 'rocks')),
    timber: natural(all('rough').filter(({ style }) => style === 'timber')),
    corn: squared(all('crops').filter(({ crop }) => crop === 'corn')),
    wheat: squared(all('crops').filter(({ crop }) => crop === 'wheat')),
    bridge: squared(all('bridge')),
    ford: squared(all('ford')),
    building: squared(all('building')),
    road: ways(all('road')),
    stream: ways(all('stream')),
    river: ways(all('river')),
    bank: new Region(all('works').map(({ path }) => ({ points: path, halfWidth: 0.6 }))),
    yard: new Region(
      table.scenery
        .filter(({ kind }) => kind === 'yard')
        .map(({ at, size }) => ({ points: [at, at], halfWidth: size })),
    ),
    levels: upTo(3).map(
      (level) =>
        new Region(
          hills.flatMap((contours) => contours.slice(level, level + 1)).map((points) => ({ points: softened(points) })),
        ),
    ),
  };
}

/** How far a natural edge strays from the measured one: a quarter inch at the very most. */
export const wobble = (x: number, y: number): number => (cloud(x * 0.7 + 40, y * 0.7) - 0.5) * 0.5;

export function fromWater(site: Site, x: number, y: number): number {
  const inches = Math.min(site.stream.at(x, y), site.river.at(x, y));
  return inches + wobble(x, y);
}

/** Inches from the nearest road, water or building, where nothing grows. */
export const fromBare = (site: Site, x: number, y: number): number =>
  Math.min(
    site.road.at(x, y),
    fromWater(site, x, y),
    site.building.at(x, y),
    site.bank.at(x, y),
    site.ford.at(x, y),
    site.bridge.at(x, y),
  );

/** Standing water shows in a marsh where this passes one half. */
export function wetness(site: Site, x: number, y: number): number {
  const marsh = site.marsh.at(x, y);
  return marsh >= 0 ? 0 : ease(0, -0.7, marsh) * ease(0, 0.6, site.road.at(x, y)) * cloud(x * 0.8, y * 1.15 + 13);
}

/** From 0 in deep water to 1 where it can be waded. */
export function shallowness(site: Site, x: number, y: number): number {
  const byRoad = ease(0.45, -0.25, site.road.at(x, y)) * ease(0, 0.8, site.bridge.at(x, y));
  return Math.max(
    ease(0.35, -0.35, site.ford.at(x, y) + wobble(x * 1.6, y * 1.6)),
    byRoad * ease(0, 0.3, site.river.at(x, y)),
  );
}
