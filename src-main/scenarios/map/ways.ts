// Water runs across the line of attack, and roads run along it.
import { bearing, distance, step, type Point } from '@shared/geometry/point';
import { least, nth, upTo } from '@shared/lists';
import { claimCourse, OVERRUN, pacesAlong, type Plot } from './plot';

export interface Water {
  kind: 'stream' | 'river';
  width: number;
  path: Point[];
}

const BEND = 6;
/** Water runs about this far ahead of the attacker. */
const MIDDLE = 11;
/** A river has a crossing for about this much of its length. */
const CROSSING_EVERY = 14;

export function addWater(plot: Plot, kind: Water['kind'], name: string): Water {
  const { luck, height, startLine } = plot;
  const width = kind === 'river' ? luck.between(2.6, 3.4) : luck.between(1.2, 1.7);
  const bends = Math.round(height / BEND) + 1;
  const swing = kind === 'river' ? 1.8 : 2.6;
  const slant = luck.about(kind === 'river' ? 4 : 6);
  const path = upTo(bends + 1).map((bend): Point => {
    const y = -OVERRUN + (bend * (height + 2 * OVERRUN)) / bends;
    const meander = swing * (bend % 2 === 0 ? 1 : -1) * luck.between(0.2, 1);
    return [startLine + MIDDLE + slant * (y / height - 0.5) + luck.noise(y / 25, 7) + meander, y];
  });
  plot.terrain.push({ kind, name, width, path });
  claimCourse(plot, path, width / 2 + 0.9, 'water');
  return { kind, width, path };
}

/** The two ends of a crossing, west bank first, square to the current. */
function crossingAt({ path, width }: Water, y: number): [Point, Point] {
  const course = pacesAlong(path, 0.5);
  const nearest = (wanted: number): Point => least(course, (point) => Math.abs(point[1] - wanted)) ?? nth(path, 0);
  const current = bearing(nearest(y - 1.5), nearest(y + 1.5));
  return [step(nearest(y), current, 0, width / 2 + 1.2), step(nearest(y), current, 0, -width / 2 - 1.2)];
}

function addCrossing(plot: Plot, kind: 'bridge' | 'ford', [from, to]: [Point, Point]): void {
  plot.terrain.push({ kind, from, to, width: kind === 'bridge' ? 2.6 : 5.2 });
  plot.claims.push({ at: from, radius: 3, by: 'road' }, { at: to, radius: 3, by: 'road' });
}

export function addRoad(plot: Plot, path: Point[], width: number): void {
  plot.terrain.push({ kind: 'road', width, path });
  claimCourse(plot, path, width / 2 + 0.7, 'road');
}

/** From edge to edge, passing the sites at `y`. Returns its course. */
export function addHighway(plot: Plot, y: number, water: Water | null): Point[] {
  const { luck, width, startLine, siteLine } = plot;
  const drift = luck.pick([-1, 1]) * luck.between(2, 7);
  let middle: Point[] = [[startLine + MIDDLE, y + drift]];
  if (water) {
    const [from, to] = crossingAt(water, y + drift * 0.6);
    addCrossing(plot, luck.chance(0.5) ? 'bridge' : 'ford', [from, to]);
    middle = [step(from, bearing(to, from), 1.5), step(to, bearing(from, to), 1.5)];
  }
  const path: Point[] = [
    [-OVERRUN, y + drift + luck.about(6)],
    [startLine * 0.55, y + drift + luck.about(2.5)],
    ...middle,
    [siteLine - 2, y + luck.about(0.4)],
    [siteLine + 11, y + luck.about(0.4)],
    [(siteLine + 11 + width) / 2, y + luck.about(2.5)],
    [width + OVERRUN, y + luck.about(6)],
  ];
  addRoad(plot, path, 1.9);
  return pacesAlong(path, 0.5);
}

/** A track that leaves a highway behind the sites, and bears away off the table. */
export function addFork(plot: Plot, highway: Point[]): void {
  const { luck, width, siteLine } = plot;
  const fork = least(highway, ([x]) => Math.abs(x - siteLine - 15)) ?? nth(highway, 0);
  const away = nth(highway, -1)[1] > fork[1] ? -1 : 1;
  const bend: Point = [fork[0] + 3.5, fork[1] + away * luck.between(1.5, 2.5)];
  const end: Point = [width + OVERRUN, bend[1] + away * luck.between(7, 11)];
  addRoad(plot, [fork, bend, end], 1.4);
}

/** Fords between the roads, so that no one crossing decides the battle. */
export function addFords(plot: Plot, river: Water): void {
  const count = Math.ceil(plot.height / CROSSING_EVERY);
  for (const i of upTo(count)) {
    const ends = crossingAt(river, ((i + 0.5) * plot.height) / count + plot.luck.about(1));
    if (plot.terrain.every((other) => !('from' in other) || distance(other.from, ends[0]) > 8)) {
      addCrossing(plot, 'ford', ends);
    }
  }
}
