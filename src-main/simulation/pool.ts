// A series of games shared among worker threads. Each is sent the scenario once.
import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { upTo } from '@shared/lists';
import { effortOf } from '@shared/protocol/players';
import type { Fixture } from './game';
import type { Keeping, Kept, Shift } from './shift';

/** A worker could not start, died or hung. The games that had finished have been handed over. */
export class WorkerFault extends Error {}

export interface Series<Kind extends Keeping> {
  fixture: Fixture;
  games: number;
  keeping: Kind;
  workers: { file: string; jobs: number; watchdogMs?: number };
  /** Stops the workers in mid-game. That is no error. */
  signal?: AbortSignal;
  /** The workers have loaded. */
  onReady?: () => void;
  /** `game` counts from 1. Games end in any order. */
  onGame: (kept: Kept<Kind>, game: number) => void;
}

/** Far more than a decision of the usual effort takes: it catches a hang, and never shapes a choice (G1). */
const WATCHDOG_MS = 120_000;
/** Looks are counted, and not the clock, so that a machine that has slept is not taken for a hang. */
const LOOKS = 10;
/** A game's garbage is short-lived. With room for it, the collector's threads take less from the other workers. */
export const WORKER_LIMITS = { maxYoungGenerationSizeMb: 96 };

const sharedCounts = (length: number): Int32Array =>
  new Int32Array(new SharedArrayBuffer(length * Int32Array.BYTES_PER_ELEMENT));

/** Returns the function that stops watching. */
function watch(pulse: Int32Array, milliseconds: number, onHang: (game: number) => void): () => void {
  let last = '';
  let still = 0;
  const timer = setInterval(() => {
    const now = pulse.join();
    still = now === last ? still + 1 : 0;
    last = now;
    const game = Atomics.load(pulse, 0);
    if (game > 0 && still >= LOOKS) onHang(game);
  }, milliseconds / LOOKS);
  return () => clearInterval(timer);
}

/** Settles once every worker has gone. */
export async function playSeries<Kind extends Keeping>(series: Series<Kind>): Promise<void> {
  const { fixture, games, keeping, workers, signal } = series;
  if (signal?.aborted) return;
  const jobs = Math.min(workers.jobs, games);
  const patience = (workers.watchdogMs ?? WATCHDOG_MS) * Math.max(1, ...Object.values(fixture.players).map(effortOf));
  const pool = new Piscina({
    filename: workers.file,
    minThreads: jobs,
    maxThreads: jobs,
    resourceLimits: WORKER_LIMITS,
  });
  // A worker that cannot start rejects its task too, which is where the error is reported.
  pool.on('error', () => undefined);
  const begun = sharedCounts(1);
  const lines = upTo(jobs).map(() => ({ channel: new MessageChannel(), pulse: sharedCounts(2) }));
  const take = (message: unknown): void => {
    const { kept, game } = message as { kept: Kept<Kind>; game: number };
    series.onGame(kept, game);
  };
  const failed =
    (pulse: Int32Array) =>
    (cause: unknown): never => {
      const game = Atomics.load(pulse, 0);
      const why = cause instanceof Error ? cause.message : String(cause);
      throw new WorkerFault(`A worker ${game > 0 ? `died in game ${game}` : 'could not start'}: ${why}`, { cause });
    };

  async function work(): Promise<void> {
    await Promise.all(lines.map(({ pulse }) => pool.run(null, { name: 'ready' }).catch(failed(pulse))));
    series.onReady?.();
    await Promise.all(
      lines.map(({ channel: { port1, port2: port }, pulse }) => {
        port1.on('message', take);
        const shift: Shift = { fixture, games, keeping, begun, pulse, port };
        return pool.run(shift, { name: 'workShift', transferList: [port] as never }).catch(failed(pulse));
      }),
    );
  }

  const undo: (() => void)[] = [];
  try {
    await new Promise<void>((resolve, reject) => {
      const stop = (): void => resolve();
      const hung = (game: number): void =>
        reject(new WorkerFault(`Game ${game} hung: no one moved for ${patience / 1000} seconds.`));
      signal?.addEventListener('abort', stop);
      undo.push(() => signal?.removeEventListener('abort', stop));
      undo.push(...lines.map(({ pulse }) => watch(pulse, patience, hung)));
      work().then(resolve, reject);
    });
  } finally {
    for (const each of undo) each();
    for (const { port1 } of lines.map(({ channel }) => channel)) {
      // A worker's last games may still be in the post.
      for (let late = receiveMessageOnPort(port1); late; late = receiveMessageOnPort(port1)) take(late.message);
      port1.off('message', take).close();
    }
    await pool.destroy();
  }
}
