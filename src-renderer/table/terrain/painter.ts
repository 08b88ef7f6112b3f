import type { Table } from '@shared/scenario/terrain';
import type { Canopy } from './foliage';
import PainterWorker from './painter.worker?worker';
import type { Frame } from './picture';

export type Job =
  | { kind: 'ground'; frame: Frame }
  | { kind: 'canopy'; canopy: Canopy; radiusPixels: number }
  | { kind: 'thumbnail'; widthPixels: number };

export interface Commission {
  job: Job;
  /** Sent only when it changes. */
  table?: Table;
}

export type Delivery = { image: ImageBitmap } | { error: unknown };

/** The window's end of a painting worker, which does its jobs in the order given. */
export class Painter {
  private readonly worker = new PainterWorker();
  private readonly waiting: ((delivery: Delivery) => void)[] = [];
  private table: Table | undefined;
  private breakdown: Delivery | undefined;

  constructor() {
    this.worker.addEventListener('message', ({ data }: MessageEvent<Delivery>) => this.waiting.shift()?.(data));
    this.worker.addEventListener('error', () => {
      this.breakdown = { error: 'its worker would not run' };
      for (const deliver of this.waiting.splice(0)) deliver(this.breakdown);
    });
  }

  get jobsInHand(): number {
    return this.waiting.length;
  }

  async paint(table: Table, job: Job): Promise<ImageBitmap> {
    this.worker.postMessage((table === this.table ? { job } : { job, table }) satisfies Commission);
    this.table = table;
    const delivery = this.breakdown ?? (await new Promise<Delivery>((deliver) => this.waiting.push(deliver)));
    if ('image' in delivery) return delivery.image;
    throw new Error(`Could not paint the terrain: ${String(delivery.error)}`, { cause: delivery.error });
  }

  /** Jobs under way are never answered. */
  dismiss(): void {
    this.worker.terminate();
    this.waiting.length = 0;
  }
}
