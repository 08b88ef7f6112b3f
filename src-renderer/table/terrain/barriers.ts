// Fences, hedges, walls and works.
import { courseOf, isLinear, type LinearFeature } from '@shared/geometry/feature-shapes';
import { clamp, pathLength, type Point } from '@shared/geometry/point';
import { meeting } from '@shared/geometry/polygon';
import { neighbours, nth } from '@shared/lists';
import { along, angleOf, casting, line, oval, stride, type Station } from '../paint/brush';
import { bushOf } from './foliage';
import { awayFromSun, paintLog, paintSawnLog, paintStone, SHADE } from './materials';
import { chanceAt, prop, type Prop } from './patch';
import { featuresOf, type Site } from './site';

type Run = readonly Point[];

/** The lengths left standing once roads have passed through. One that only runs beside a road is kept whole. */
function standingRuns(path: Run, site: Site): Run[] {
  const roads = featuresOf(site.table, 'road').flatMap((road) => neighbours(courseOf(road)));
  const points = [...neighbours(path).flatMap((side) => along(side, 0.1).map(({ at }) => at)), nth(path, -1)];
  const stretches: { onRoad: boolean; points: Point[] }[] = [];
  for (const point of points) {
    const onRoad = site.road.at(...point) < 0.15;
    const last = stretches.at(-1);
    if (last?.onRoad === onRoad) last.points.push(point);
    else stretches.push({ onRoad, points: [point] });
  }
  const isCrossed = (run: Run): boolean =>
    neighbours(run).some(([a, b]) => roads.some(([c, d]) => meeting(a, b, c, d) !== null));
  const runs: Point[][] = [[]];
  for (const stretch of stretches) {
    if (stretch.onRoad && isCrossed(stretch.points)) runs.push([]);
    else nth(runs, -1).push(...stretch.points);
  }
  return runs.filter((run) => pathLength(run) > 0.25);
}

/** Stations about `gap` apart, with one at each end. */
function spaced(run: Run, gap: number): Station[] {
  const length = pathLength(run);
  return along(run, (length - 0.001) / Math.max(1, Math.round(length / gap)));
}

const placesOf = (stations: readonly Station[]): Point[] => stations.map(({ at }) => at);

const footing = (points: Run, hex: string, width: number, height: number): Prop =>
  prop(points, width + height * 2, ({ g }) =>
    casting(g, height, height * 0.5, 0.72, () => line(g, points, hex, width)),
  );

/** A worm fence: stacked rails zigzag, and overlap at the corners. */
function fence(run: Run): Prop[] {
  const corners = spaced(run, 0.95).map(({ at, angle }, i) => stride(at, angle, 0, i % 2 ? 0.17 : -0.17));
  // A prop's chance comes from its box, so the reach differs a little from tier to tier.
  const rails = [0, 1, 2].flatMap((tier) =>
    neighbours(corners).map(([from, to]) =>
      prop([from, to], 0.35 + tier * 0.01, ({ g, pixelsPerInch }, chance) => {
        const angle = angleOf(from, to);
        const start = stride(from, angle, -0.17, chance.spread(0.06));
        const end = stride(to, angle, 0.17, chance.spread(0.06));
        paintLog(g, start, end, clamp(1.5 / pixelsPerInch, 0.065, 0.2), chance.pick(['#ab9a7b', '#968162', '#bdad8f']));
      }),
    ),
  );
  return [footing(corners, '#3d3122', 0.11, 0.2), ...rails];
}

const HEDGING = [bushOf('oak'), bushOf('oak'), bushOf('elm')];

function hedge(run: Run): Prop[] {
  const stations = spaced(run, 0.3);
  const bushes = stations.map(({ at, angle }) =>
    prop([at], 0.75, (patch, chance) =>
      chance.pick(HEDGING)(patch, ...stride(at, angle, 0, chance.spread(0.06)), chance.range(0.3, 0.43)),
    ),
  );
  return [footing(placesOf(stations), '#16240f', 0.3, 0.26), ...bushes];
}

function wall(run: Run): Prop[] {
  const stations = spaced(run, 0.23);
  const stones = [-0.14, 0.14, 0].flatMap((side) =>
    stations.map(({ at, angle }) => {
      const place = stride(at, angle, chanceAt(...at, side * 100).spread(0.07), side);
      return prop([place], 0.3, ({ g }, chance) =>
        paintStone(g, place, chance.range(0.135, 0.19), chance, chance.pick(['#aba695', '#979283', '#bfb7a0'])),
      );
    }),
  );
  return [footing(placesOf(stations), '#4a483f', 0.46, 0.22), ...stones];
}

/** Logs between posts, bristling on both sides because the rules give works no front. The bank is part of the ground. */
function works(run: Run): Prop[] {
  const stakes = spaced(run, 0.2).map(({ at, angle }, i) =>
    prop([at], 1, ({ g }, chance) => {
      const way = angle + (i % 2 ? 1 : -1) * (Math.PI / 2) + chance.spread(0.35);
      const point = stride(at, way, chance.range(0.48, 0.66));
      line(g, [at, ...awayFromSun([point], 0.13)], SHADE, 0.06);
      paintLog(g, at, point, 0.06, '#7a5c38');
      line(g, [stride(point, way, -0.06), stride(point, way, 0.05)], '#e0c794', 0.04);
    }),
  );
  const posts = spaced(run, 1.5);
  const bays = neighbours(placesOf(posts));
  const logs = [-0.15, 0.15, 0].flatMap((side) =>
    bays.map(([from, to]) =>
      prop([from, to], 0.5 + side / 10, ({ g }, chance) => {
        const angle = angleOf(from, to);
        const start = stride(from, angle, chance.spread(0.1), side + chance.spread(0.025));
        const end = stride(to, angle, chance.spread(0.1), side + chance.spread(0.025));
        paintSawnLog(g, start, end, 0.17, chance.pick(side ? ['#75522f', '#6b4d2e'] : ['#957147', '#8a6a42']));
      }),
    ),
  );
  const uprights = posts.map(({ at, angle }) =>
    prop([at], 0.5, ({ g }) => {
      for (const side of [-0.28, 0.28]) {
        oval(g, ...stride(at, angle, 0, side), 0.095, 0.095, '#3d2c19');
        oval(g, ...stride(at, angle, 0, side), 0.062, 0.062, '#d2b27c');
      }
    }),
  );
  return [...stakes, footing(placesOf(posts), '#2a1f14', 0.42, 0.2), ...logs, ...uprights];
}

const BUILDERS: Record<LinearFeature['kind'], (run: Run) => Prop[]> = { fence, hedge, wall, works };

export const barriers = (site: Site): Prop[] =>
  site.table.terrain.filter(isLinear).flatMap(({ kind, path }) => standingRuns(path, site).flatMap(BUILDERS[kind]));
