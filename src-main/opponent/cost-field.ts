// Dijkstra's search outward from a goal, carried only as far as it is asked about.
import FlatQueue from 'flatqueue';
import { WAYS, type Cell, type Grid } from './grid';

/** What an inch of each cell costs, and what crossing a fence or a stream does. */
export interface Tariff {
  priceOf(cell: number): number;
  obstacle: number;
  stream: number;
}

export class CostField {
  private readonly costs: Float64Array;
  private readonly nexts: Int16Array;
  private readonly queue = new FlatQueue<number>();

  constructor(
    private readonly grid: Grid,
    private readonly tariff: Tariff,
    ends: readonly Cell[],
  ) {
    this.costs = new Float64Array(grid.cells.length).fill(Infinity);
    this.nexts = new Int16Array(grid.cells.length).fill(-1);
    for (const { index } of ends) {
      this.costs[index] = 0;
      this.queue.push(index, 0);
    }
  }

  /** Infinity if there is no way. */
  costOf(cell: number): number {
    const { costs, queue } = this;
    // A cell that leads nowhere would have the whole table searched for it.
    if (this.grid.links.to[cell * WAYS] === -1) return costs[cell] ?? Infinity;
    while ((queue.peekValue() ?? Infinity) < (costs[cell] ?? 0)) this.spread();
    return costs[cell] ?? Infinity;
  }

  /** The next cell on the way from one whose cost has been asked for, or −1. */
  nextFrom(cell: number): number {
    return this.nexts[cell] ?? -1;
  }

  private spread(): void {
    const { costs, queue, tariff } = this;
    const { links } = this.grid;
    const cost = queue.peekValue() ?? 0;
    const cell = queue.pop() ?? 0;
    if (cost > (costs[cell] ?? 0)) return;
    const price = tariff.priceOf(cell);
    for (let slot = cell * WAYS; slot < (cell + 1) * WAYS; slot++) {
      const to = links.to[slot] ?? -1;
      if (to < 0) return;
      const known = costs[to] ?? 0;
      if (known <= cost) continue;
      const tolls = (links.obstacles[slot] ?? 0) * tariff.obstacle + (links.ashore[slot] ? tariff.stream : 0);
      const total = cost + ((links.inches[slot] ?? 0) * (price + tariff.priceOf(to))) / 2 + tolls;
      if (total >= known) continue;
      costs[to] = total;
      this.nexts[to] = cell;
      queue.push(to, total);
    }
  }
}
