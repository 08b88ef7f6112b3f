// The computer thinks in a worker thread, so that it can neither freeze the game nor bring it down.
import { Piscina } from 'piscina';
import type { BattleView } from '@shared/protocol/battle';
import { effortOf, type Computer } from '@shared/protocol/players';
import type { Setup } from '@shared/scenario/scenario';
import type { Answer, Mind } from './players';

export interface Question {
  system: string;
  player: Computer;
  setup: Setup;
  view: BattleView;
  mind: Mind;
}

export interface Thinker {
  /** Rejects if the worker throws, dies or hangs. The next question then gets a fresh one. */
  think(question: Question): Promise<Answer>;
  close(): Promise<void>;
}

/** Many times what a decision takes, at an effort of 1: it catches a hang, and never shapes a choice (G1). */
const WATCHDOG_MS = 30_000;

export function startThinker(workerFile: string, watchdogMs = WATCHDOG_MS): Thinker {
  let pool: Piscina | null = null;
  let closed = false;

  function hire(): Piscina {
    const hired = new Piscina({ filename: workerFile, name: 'think', minThreads: 1, maxThreads: 1 });
    // A worker that fails between questions has no question to reject.
    hired.on('error', () => void dismiss(hired));
    return hired;
  }

  async function dismiss(dismissed: Piscina | null): Promise<void> {
    if (pool === dismissed) pool = null;
    await dismissed?.destroy();
  }

  return {
    async think(question) {
      if (closed) throw new Error('The computer player has been shut down.');
      const asked = (pool ??= hire());
      const allowedMs = Math.round(watchdogMs * Math.max(1, effortOf(question.player)));
      const watchdog = AbortSignal.timeout(allowedMs);
      try {
        return (await asked.run(question, { signal: watchdog })) as Answer;
      } catch (cause) {
        const fault = cause instanceof Error ? cause.message : String(cause);
        const why = watchdog.aborted ? `it gave no answer in ${allowedMs / 1000} seconds` : fault;
        void dismiss(asked);
        throw new Error(`The computer player failed: ${why}`, { cause });
      }
    },
    close() {
      closed = true;
      return dismiss(pool);
    },
  };
}
