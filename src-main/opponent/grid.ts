// The table as a grid of cells, for finding routes. Only the opponent uses it: the rules measure freely (T1.1).
import {
  areasAt,
  areasNear,
  buildingAt,
  has,
  isCleared,
  isInRiver,
  obstaclesOn,
  type Area,
  type Ground,
} from '@shared/geometry/ground';
import { edgesNear, type IndexedPath } from '@shared/geometry/indexed-path';
import { bearing, between, clamp, distance, step, type Point } from '@shared/geometry/point';
import { boxesMeet, boxOf, inchesApart, nearestOnLine, type Box } from '@shared/geometry/polygon';
import { neighbours, nth, upTo } from '@shared/lists';
import { memo } from '@shared/memo';

export interface Cell {
  index: number;
  /** Its centre; or, where a road or crossing runs through it, a point on the centre line. */
  at: Point;
  areas: Area[];
  /** Inches to the nearest river, building or table edge. Negative on one. */
  room: number;
  wading: boolean;
}

/** A cell has at most this many neighbours. */
export const WAYS = 8;

/** The steps out of each cell, in `WAYS` slots a cell. Its last is followed by a `to` of −1. */
interface Links {
  to: Int32Array;
  inches: Float64Array;
  obstacles: Uint8Array;
  /** The step is out of a stream. */
  ashore: Uint8Array;
}

export interface Grid {
  ground: Ground;
  size: number;
  columns: number;
  rows: number;
  cells: Cell[];
  links: Links;
}

/** Cells are 1" until there would be more than this. */
const MOST_CELLS = 12_000;
/** More room than any unit needs. */
const AMPLE = 3;
/** A crossing is approached straight from this far off, or a corner of the front would meet the river first. */
const LANE = 3;

type Lattice = Omit<Grid, 'cells' | 'links'>;

export function indexAt({ size, columns, rows }: Lattice, at: Point): number {
  return clamp(Math.floor(at[1] / size), 0, rows - 1) * columns + clamp(Math.floor(at[0] / size), 0, columns - 1);
}

/** The cells up to `rings` away from the one that holds a point. */
export function cellsAround(grid: Omit<Grid, 'links'>, point: Point, rings: number): Cell[] {
  const index = indexAt(grid, point);
  const column = index % grid.columns;
  const row = Math.floor(index / grid.columns);
  const cells: Cell[] = [];
  for (let y = Math.max(0, row - rings); y <= Math.min(grid.rows - 1, row + rings); y++) {
    for (let x = Math.max(0, column - rings); x <= Math.min(grid.columns - 1, column + rings); x++) {
      cells.push(nth(grid.cells, y * grid.columns + x));
    }
  }
  return cells;
}

/** For each cell that the lines run through, their point nearest its centre. */
function pointsOn(grid: Lattice, lines: [Point, Point][]): Map<number, Point> {
  const points = new Map<number, Point>();
  const offCentre = (point: Point): number =>
    Math.hypot(...point.map((inches) => (inches % grid.size) - grid.size / 2));
  for (const [a, b] of lines) {
    const count = Math.ceil((distance(a, b) / grid.size) * 3) + 1;
    for (let n = 0; n <= count; n++) {
      const point = between(a, b, n / count);
      const [x, y] = point;
      if (x < 0 || y < 0 || x >= grid.ground.width || y >= grid.ground.height) continue;
      const held = points.get(indexAt(grid, point));
      if (!held || offCentre(point) < offCentre(held)) points.set(indexAt(grid, point), point);
    }
  }
  return points;
}

/** Marks each cell that may come within `inches` of a box, so that the rest need no measuring. */
function near(grid: Lattice, boxes: readonly Box[], inches: number): Uint8Array {
  const { columns, rows } = grid;
  const marks = new Uint8Array(columns * rows);
  for (const { left, top, right, bottom } of boxes) {
    const first = indexAt(grid, [left - inches, top - inches]);
    const last = indexAt(grid, [right + inches, bottom + inches]);
    const width = (last % columns) - (first % columns) + 1;
    for (let start = first; start <= last; start += columns) marks.fill(1, start, start + width);
  }
  return marks;
}

const boxesAlong = (paths: readonly IndexedPath[]): Box[] => paths.flatMap(({ runs }) => runs.map(({ box }) => box));

const roomOnTable = ({ width, height }: Ground, at: Point): number =>
  Math.min(AMPLE, at[0], at[1], width - at[0], height - at[1]);

function roomAt(ground: Ground, at: Point, inLane: boolean): number {
  const box = boxOf([at], AMPLE);
  const buildings = ground.buildings.filter((building) => boxesMeet(building.box, box));
  if (buildings.length > 0 && buildingAt(ground, at)) return -1;
  const banks = inLane ? [] : ground.rivers.flatMap((river) => edgesNear(river, box));
  return Math.min(
    roomOnTable(ground, at),
    ...buildings.map(({ outline }) => inchesApart([at], outline)),
    ...banks.map(([a, b]) => distance(at, nearestOnLine(a, b, at))),
  );
}

function linksOf(grid: Omit<Grid, 'links'>): Links {
  const { ground, size, cells } = grid;
  const slots = cells.length * WAYS;
  const links = {
    to: new Int32Array(slots).fill(-1),
    inches: new Float64Array(slots),
    obstacles: new Uint8Array(slots),
    ashore: new Uint8Array(slots),
  };
  const counts = new Uint8Array(cells.length);
  function join(from: Cell, to: Cell, obstacles: number): void {
    const count = counts[from.index] ?? 0;
    const slot = from.index * WAYS + count;
    counts[from.index] = count + 1;
    links.to[slot] = to.index;
    links.inches[slot] = distance(from.at, to.at);
    links.obstacles[slot] = obstacles;
    links.ashore[slot] = Number(from.wading && !to.wading);
  }
  const fenced = near(grid, boxesAlong(ground.lines.map(({ path }) => path)), size * 2);
  const byWater = near(grid, boxesAlong(ground.rivers), size * 2);
  const isWet = (from: Cell, to: Cell): boolean =>
    [0.25, 0.5, 0.75].some((share) => isInRiver(ground, between(from.at, to.at, share)));
  for (const cell of cells) {
    if (cell.room < 0) continue;
    for (const to of cellsAround(grid, cell.at, 1)) {
      if (to.index <= cell.index || to.room < 0 || (byWater[cell.index] && isWet(cell, to))) continue;
      const obstacles = fenced[cell.index] ? obstaclesOn(ground, cell.at, to.at).length : 0;
      join(cell, to, obstacles);
      join(to, cell, obstacles);
    }
  }
  return links;
}

function survey(ground: Ground): Grid {
  const { width, height } = ground;
  const size = Math.max(1, Math.sqrt((width * height) / MOST_CELLS));
  const grid = { ground, size, columns: Math.ceil(width / size), rows: Math.ceil(height / size) };
  const roads = pointsOn(
    grid,
    ground.roads.flatMap(({ course }) => neighbours(course)),
  );
  const lanes = pointsOn(
    grid,
    ground.crossings.map(({ from, to }) => [step(from, bearing(to, from), LANE), step(to, bearing(from, to), LANE)]),
  );
  const hemmed = near(grid, [...boxesAlong(ground.rivers), ...ground.buildings.map(({ box }) => box)], AMPLE);
  const byRow = upTo(grid.rows).map((row) =>
    areasNear(ground, { left: -size, top: (row - 1) * size, right: width + size, bottom: (row + 2) * size }),
  );
  const cells = upTo(grid.columns * grid.rows).map((index): Cell => {
    const centre: Point = [((index % grid.columns) + 0.5) * size, (Math.floor(index / grid.columns) + 0.5) * size];
    const at = lanes.get(index) ?? roads.get(index) ?? centre;
    const areas = areasAt(byRow[Math.floor(index / grid.columns)] ?? [], at);
    const wading = has(areas, 'stream') && !isCleared(areas);
    const dry = hemmed[index] ? roomAt(ground, at, lanes.has(index)) : roomOnTable(ground, at);
    return { index, at, areas, room: has(areas, 'river') && isInRiver(ground, at) ? -1 : dry, wading };
  });
  return { ...grid, cells, links: linksOf({ ...grid, cells }) };
}

const grids = memo<Grid>(1);

export const gridOf = (ground: Ground): Grid => grids(ground, '', () => survey(ground));
