// G3: routes across the whole table. The system says what the ground costs.
import { isCleared, obstaclesOn, type Area, type Ground } from '@shared/geometry/ground';
import { between, distance, type Point } from '@shared/geometry/point';
import { nearestOnLine } from '@shared/geometry/polygon';
import { nth } from '@shared/lists';
import { CostField, type Tariff } from './cost-field';
import { cellsAround, gridOf, indexAt, WAYS, type Cell, type Grid } from './grid';
import { memo } from '@shared/memo';

/** How a kind of troops gets about, priced in whatever its system spends on moving. */
export interface Gait {
  id: string;
  perInch(areas: readonly Area[], at: Point): number;
  obstacle: number;
  stream: number;
  /** How far it keeps from buildings, rivers and the table's edge. */
  berth: number;
  /** Ground that it cannot enter, and keeps a cell clear of. */
  shuns?(areas: readonly Area[]): boolean;
}

/** Anywhere `within` so many inches of a point, or of the line from `at` to `to`. */
export interface Goal {
  at: Point;
  to?: Point;
  within: number;
}

/** The cheapest way to one goal from everywhere. */
export interface Routes {
  grid: Grid;
  gait: Gait;
  goal: Goal;
  tariff: Tariff;
  field: CostField;
  /** One point is often asked about several times running. */
  last: { at: Point; entry: Entry | null } | null;
}

/** Ground with less room than its berth is dear, not barred: a narrow way is better than none. */
const CRAMPED = 4;
/** With no way there, it makes straight for the goal as far as it can. */
const NO_WAY = 1000;

export const nearestOf = ({ at, to = at }: Goal, point: Point): Point => nearestOnLine(at, to, point);

function priceAt({ cells, links }: Grid, gait: Gait, index: number): number {
  const { areas, at, room } = nth(cells, index);
  if (room < 0) return Infinity;
  let cramped = room < gait.berth;
  for (let way = 0; gait.shuns && !cramped && way < WAYS; way++) {
    const beside = links.to[index * WAYS + way] ?? -1;
    cramped = beside >= 0 && gait.shuns(nth(cells, beside).areas) && !isCleared(areas);
  }
  return gait.perInch(areas, at) * (cramped ? CRAMPED : 1);
}

/** Each cell is priced when it is first asked about. */
class Prices implements Tariff {
  readonly obstacle: number;
  readonly stream: number;
  private readonly prices: Float32Array;

  constructor(
    private readonly grid: Grid,
    private readonly gait: Gait,
  ) {
    ({ obstacle: this.obstacle, stream: this.stream } = gait);
    this.prices = new Float32Array(grid.cells.length);
  }

  priceOf(cell: number): number {
    if (this.prices[cell] === 0) this.prices[cell] = priceAt(this.grid, this.gait, cell);
    return this.prices[cell] ?? Infinity;
  }
}

const tariffs = memo<Tariff>(20);

/** A goal in a building or a river is reached at the nearest ground that can be stood on. */
function cellsIn(grid: Grid, goal: Goal): Cell[] {
  const { at, to = at } = goal;
  for (let within = goal.within; ; within += grid.size) {
    const rings = Math.ceil((distance(at, to) / 2 + within) / grid.size) + 1;
    const near = cellsAround(grid, between(at, to, 0.5), rings);
    const inside = near.filter((cell) => cell.room >= 0 && distance(cell.at, nearestOf(goal, cell.at)) <= within);
    if (inside.length > 0 || near.length === grid.cells.length) return inside;
  }
}

const known = memo<Routes>(150);

export const routesTo = (ground: Ground, gait: Gait, goal: Goal): Routes =>
  known(ground, `${gait.id} ${goal.at[0]} ${goal.at[1]} ${goal.to?.join() ?? ''} ${goal.within}`, () => {
    const grid = gridOf(ground);
    const tariff = tariffs(grid, gait.id, () => new Prices(grid, gait));
    return { grid, gait, goal, tariff, field: new CostField(grid, tariff, cellsIn(grid, goal)), last: null };
  });

/** A garrison's routes begin outside its walls, which may be this many cells from its centre. */
const MOST_RINGS = 11;

interface Entry {
  cell: Cell;
  cost: number;
}

function cheapestWithin({ grid, tariff, field }: Routes, point: Point, rings: number): Entry | null {
  const { columns, rows, cells } = grid;
  const middle = indexAt(grid, point);
  const column = middle % columns;
  const row = (middle - column) / columns;
  let best: Cell | undefined;
  let least = Infinity;
  for (let y = Math.max(0, row - rings); y <= Math.min(rows - 1, row + rings); y++) {
    for (let x = Math.max(0, column - rings); x <= Math.min(columns - 1, column + rings); x++) {
      const index = y * columns + x;
      const cell = cells[index];
      const cost = cell ? field.costOf(index) + distance(point, cell.at) * tariff.priceOf(index) : Infinity;
      if (!(cost < least)) continue;
      best = cell;
      least = cost;
    }
  }
  return best ? { cell: best, cost: least } : null;
}

function entryFrom(routes: Routes, point: Point): Entry | null {
  const { last } = routes;
  if (last?.at[0] === point[0] && last.at[1] === point[1]) return last.entry;
  let entry = null;
  for (let rings = 1; !entry && rings <= MOST_RINGS; rings += 2) entry = cheapestWithin(routes, point, rings);
  routes.last = { at: point, entry };
  return entry;
}

export function costFrom(routes: Routes, point: Point): number {
  const beyond = distance(point, nearestOf(routes.goal, point)) - routes.goal.within;
  return beyond <= 0 ? 0 : (entryFrom(routes, point)?.cost ?? NO_WAY + beyond);
}

/** The cells on the way, until `budget` is spent. Empty if there is no way. */
export function trailFrom(routes: Routes, point: Point, budget = Infinity): Cell[] {
  const entry = entryFrom(routes, point);
  const trail: Cell[] = [];
  for (let index = entry?.cell.index ?? -1; entry && index >= 0; index = routes.field.nextFrom(index)) {
    trail.push(nth(routes.grid.cells, index));
    if (entry.cost - routes.field.costOf(index) > budget) break;
  }
  return trail;
}

function straightCost({ grid, gait, tariff }: Routes, from: Point, to: Point): number {
  const inches = distance(from, to);
  const samples = Math.ceil((inches / grid.size) * 2);
  let cost = 0;
  let wading = nth(grid.cells, indexAt(grid, from)).wading;
  for (let n = 0; n < samples; n++) {
    const cell = nth(grid.cells, indexAt(grid, between(from, to, (n + 0.5) / samples)));
    cost += (tariff.priceOf(cell.index) * inches) / samples + (cell.wading && !wading ? gait.stream : 0);
    wading = cell.wading;
  }
  return cost === Infinity ? cost : cost + obstaclesOn(grid.ground, from, to).length * gait.obstacle;
}

/** A straight leg may cost this much more than the cells it cuts out, since every turn has its price too. */
const LEEWAY = { share: 1.04, cost: 0.6 };

/** The first `budget`'s worth of the way, as a few straight legs. */
export function wayFrom(routes: Routes, point: Point, budget: number): Point[] {
  const trail = trailFrom(routes, point, budget);
  if (trail.length === 0) return [nearestOf(routes.goal, point)];
  const remaining = (n: number): number => routes.field.costOf(nth(trail, n).index);
  const way: Point[] = [];
  let [from, cost] = [point, costFrom(routes, point)];
  for (let done = -1; done < trail.length - 1;) {
    const nearest = Math.min(done + 2, trail.length - 1);
    let end = trail.length - 1;
    const isDear = (n: number): boolean =>
      straightCost(routes, from, nth(trail, n).at) > (cost - remaining(n)) * LEEWAY.share + LEEWAY.cost;
    while (end > nearest && isDear(end)) end = Math.max(nearest, end - 2);
    [from, cost, done] = [nth(trail, end).at, remaining(end), end];
    way.push(from);
  }
  return way;
}
