// A worker's part in a series. It takes the next game for itself, so it never waits on the main thread.
import type { MessagePort } from 'node:worker_threads';
import { systemOf, type SystemModule } from '@main/systems/registry';
import { playGame, seedOfGame, type Fixture } from './game';
import { studyGame } from './study';

/** What may be kept of a game. Each calls `pulse` after every action. */
const KEEPERS = {
  record: (module: SystemModule, fixture: Fixture, pulse: () => void) => playGame(module, fixture, { onMove: pulse }),
  study: studyGame,
};

export type Keeping = keyof typeof KEEPERS;
export type Kept<Kind extends Keeping> = ReturnType<(typeof KEEPERS)[Kind]>;

export interface Shift {
  fixture: Fixture;
  games: number;
  keeping: Keeping;
  /** Shared by all the workers: how many games have been begun. */
  begun: Int32Array;
  /** Shared with the main thread: the game in hand, or 0, and a count of actions. */
  pulse: Int32Array;
  /** Takes `{ game, kept }` as each game ends. */
  port: MessagePort;
}

export function workShift({ fixture, games, keeping, begun, pulse, port }: Shift): void {
  const module = systemOf(fixture.scenario.system);
  const beat = (): void => void Atomics.add(pulse, 1, 1);
  const next = (): number => Atomics.add(begun, 0, 1) + 1;
  for (let game = next(); game <= games; game = next()) {
    Atomics.store(pulse, 0, game);
    const kept = KEEPERS[keeping](module, { ...fixture, seed: seedOfGame(fixture.seed, game) }, beat);
    port.postMessage({ game, kept });
  }
  Atomics.store(pulse, 0, 0);
}
