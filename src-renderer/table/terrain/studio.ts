import { clamp } from '@shared/geometry/point';
import { least, upTo } from '@shared/lists';
import type { Table } from '@shared/scenario/terrain';
import { Painter, type Job } from './painter';
import type { Frame } from './picture';
import { changesBetween } from './revision';
import { Shelf } from './shelf';

export interface Order {
  key: string;
  job: Job;
}

/** Most urgent first. `margin` is ground just out of sight, painted ahead of a pan. */
const QUEUES = ['overview', 'roughCanopies', 'ground', 'canopies', 'margin'] as const;
type Queue = (typeof QUEUES)[number];

/** Enough to keep a worker busy while the window draws, and few enough that a stale one costs little. */
const JOBS_AT_ONCE = 3;
const SHELF_BYTES = 160e6;

/** Gets the pictures that are wanted now painted, and keeps them. */
export class Studio {
  private readonly painters = upTo(clamp(navigator.hardwareConcurrency - 1, 1, 3)).map(() => new Painter());
  private readonly shelf = new Shelf(SHELF_BYTES);
  private readonly queues = new Map<Queue, readonly Order[]>();
  private readonly underWay = new Set<string>();
  private readonly failed = new Set<string>();
  /** The table that each picture of the ground is true to. One that is out of date is shown until it is replaced. */
  private readonly grounds = new Map<string, { frame: Frame; table: Table }>();
  private table: Table;
  private readonly onPainted: () => void;
  private closed = false;

  constructor(table: Table, onPainted: () => void) {
    this.table = table;
    this.onPainted = onPainted;
  }

  get settled(): boolean {
    return this.closed || this.orders(false).every(({ key }) => this.isDone(key));
  }

  get(key: string): ImageBitmap | undefined {
    return this.shelf.get(key);
  }

  /** Replaces a queue, so that whatever it no longer holds is never painted. */
  want(queue: Queue, orders: readonly Order[]): void {
    this.queues.set(queue, orders);
    this.commission();
  }

  revise(table: Table): void {
    const isChanged = changesBetween(this.table, table);
    for (const ground of this.grounds.values())
      if (ground.table === this.table && !isChanged(ground.frame)) ground.table = table;
    this.table = table;
  }

  close(): void {
    this.closed = true;
    for (const painter of this.painters) painter.dismiss();
    this.shelf.clear();
  }

  private orders(withMargin: boolean): Order[] {
    return QUEUES.flatMap((queue) => (queue === 'margin' && !withMargin ? [] : (this.queues.get(queue) ?? [])));
  }

  private isDone(key: string): boolean {
    const isCurrent = (this.grounds.get(key)?.table ?? this.table) === this.table;
    return isCurrent && (this.shelf.has(key) || this.failed.has(key));
  }

  private commission(): void {
    for (const order of this.orders(true)) {
      const painter = least(this.painters, ({ jobsInHand }) => jobsInHand);
      if (this.closed || !painter || painter.jobsInHand >= JOBS_AT_ONCE) return;
      if (!this.isDone(order.key) && !this.underWay.has(order.key)) void this.fulfil(order, painter);
    }
  }

  private async fulfil({ key, job }: Order, painter: Painter): Promise<void> {
    this.underWay.add(key);
    const { table } = this;
    try {
      const image = await painter.paint(table, job);
      const needed = new Set(this.orders(true).map((order) => order.key));
      this.shelf.put(key, image, (other) => needed.has(other));
    } catch (error) {
      if (this.failed.size === 0) reportError(error);
      this.failed.add(key);
    }
    if (job.kind === 'ground') this.grounds.set(key, { frame: job.frame, table });
    this.underWay.delete(key);
    this.commission();
    if (!this.closed && this.orders(false).some((order) => order.key === key)) this.onPainted();
  }
}
