// Stands over the open database: has it checked and backed up from time to time, and notices other programs' writes.
import { Worker } from 'node:worker_threads';
import type { Db } from './database';
import { StorageFault } from './faults';

/** In milliseconds. */
export interface Rounds {
  firstBackup: number;
  betweenBackups: number;
  betweenLooks: number;
}

export interface Post {
  /** The built `rotation-worker.ts`. */
  workerFile: string;
  onOutsideChange: () => void;
  /** Damage comes as a `StorageFault`. */
  onError: (error: unknown) => void;
  rounds?: Rounds;
}

const USUAL_ROUNDS: Rounds = { firstBackup: 30_000, betweenBackups: 600_000, betweenLooks: 1000 };

/** Returns the function that relieves him, which waits for a backup that is being made. */
export function postSentry(db: Db, post: Post): () => Promise<void> {
  const { workerFile, onOutsideChange, onError, rounds = USUAL_ROUNDS } = post;
  const outsideVersion = (): unknown => db.pragma('data_version', { simple: true });
  let seen = outsideVersion();
  let backedUp: string | null = null;
  let working: Promise<void> | null = null;

  function look(): void {
    const before = seen;
    seen = outsideVersion();
    if (seen !== before) onOutsideChange();
  }

  function backUp(): void {
    const edition = [seen, db.prepare('SELECT total_changes()').pluck().get()].join();
    if (working || edition === backedUp) return;
    const worker = new Worker(workerFile, { workerData: db.name });
    worker.on('message', (message: string) => onError(new StorageFault('damaged', message)));
    worker.on('error', onError);
    working = new Promise((resolve) => {
      worker.on('exit', (code) => {
        if (code === 0) backedUp = edition;
        working = null;
        resolve();
      });
    });
  }

  /** A round that fails is not tried every second, to fill the log. */
  function every(milliseconds: number, round: () => void, first = milliseconds): () => void {
    let timer = setTimeout(go, first).unref();
    function go(): void {
      let wait = milliseconds;
      try {
        round();
      } catch (error) {
        onError(error);
        wait = rounds.betweenBackups;
      }
      timer = setTimeout(go, wait).unref();
    }
    return () => clearTimeout(timer);
  }

  const stops = [every(rounds.betweenLooks, look), every(rounds.betweenBackups, backUp, rounds.firstBackup)];
  return async () => {
    for (const stop of stops) stop();
    await working;
  };
}
