// New features, from a pattern and the points that were clicked.
import { clamp, roundTo, step, type Point } from '@shared/geometry/point';
import { rectangle } from '@shared/geometry/polygon';
import { nth, upTo } from '@shared/lists';
import type { Feature, Table } from '@shared/scenario/terrain';
import { nearTable, snapped } from '../board/strokes';
import { seeded } from '../../table/paint/chance';
import type { Pattern } from './kinds';
import { spanAt } from './spanning';

const CORNERS = 10;
/** Inches from the table's edge that count as on it. */
const EDGE = 1;
const RADII = { woods: 5.5, hill: 7, scrub: 4, marsh: 4.2, rough: 3.4, crops: 4 };

/** A large table has larger features. */
const growthOf = ({ width, height }: Table): number => clamp(Math.sqrt(width * height) / 55, 1, 3);

/** It depends on what is on the table and not on where it goes, so that the ghost under the pointer holds still. */
function readyMade(kind: keyof typeof RADII, centre: Point, table: Table): Point[] {
  const chance = seeded(table.seed + table.terrain.length * 31);
  const radius = RADII[kind] * growthOf(table);
  const lie = kind === 'crops' ? chance.spread(10) : chance.spread(90);
  const corners =
    kind === 'crops'
      ? rectangle({ at: step(centre, lie, radius), facing: lie }, radius * 1.4, radius * 2)
      : upTo(CORNERS).map((n) => {
          const [x, y] = step([0, 0], ((n + chance.spread(0.2)) * 360) / CORNERS, radius * chance.range(0.72, 1.18));
          return step(centre, lie, x * 1.15, y * 0.85);
        });
  return corners.map((corner) => nearTable(snapped(corner), table));
}

/** A road or river that ends at the edge runs on past it, so that no gap is left to slip through. */
function runOff(path: readonly Point[], table: Table): Point[] {
  const beyond = (inches: number, side: number): number => {
    if (Math.abs(inches) <= EDGE) return -EDGE;
    return Math.abs(side - inches) <= EDGE ? side + EDGE : inches;
  };
  const carried = (end: Point, next: Point): Point => {
    const isSideways = Math.abs(end[0] - next[0]) > Math.abs(end[1] - next[1]);
    return isSideways ? [beyond(end[0], table.width), end[1]] : [end[0], beyond(end[1], table.height)];
  };
  return [carried(nth(path, 0), nth(path, 1)), ...path.slice(1, -1), carried(nth(path, -1), nth(path, -2))];
}

export function freeId({ terrain }: Table, stem: string): string {
  const taken = new Set(terrain.flatMap((feature) => ('id' in feature ? [feature.id] : [])));
  let number = 1;
  while (taken.has(`${stem}-${number}`)) number++;
  return `${stem}-${number}`;
}

/** Null if the points are too few to make one. */
export function featureFrom(pattern: Pattern, points: readonly Point[], table: Table): Feature | null {
  const [first, last] = [nth(points, 0), nth(points, -1)];
  const widened = (width: number): number => roundTo(width * Math.sqrt(growthOf(table)), 1);
  switch (pattern.kind) {
    case 'building':
      return { ...pattern, id: freeId(table, pattern.style), centre: last, facing: 0 };
    case 'bridge':
    case 'ford': {
      const width = widened(pattern.width);
      const span = points.length > 1 ? { from: first, to: last, width } : spanAt(table, first, width);
      return (
        span && { ...pattern, width: span.width, from: nearTable(span.from, table), to: nearTable(span.to, table) }
      );
    }
    case 'road':
    case 'stream':
    case 'river':
      return points.length > 1 ? { ...pattern, path: runOff(points, table), width: widened(pattern.width) } : null;
    case 'fence':
    case 'hedge':
    case 'wall':
    case 'works':
      return points.length > 1 ? { ...pattern, path: [...points] } : null;
    default:
      if (points.length === 2) return null;
      return { ...pattern, outline: points.length > 2 ? [...points] : readyMade(pattern.kind, first, table) };
  }
}
