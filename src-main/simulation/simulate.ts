// Many games of one scenario, in this thread or shared among workers.
import { setImmediate } from 'node:timers/promises';
import { systemOf } from '@main/systems/registry';
import { playGame, seedOfGame, type Fixture, type GameRecord } from './game';
import { playSeries } from './pool';
import { summarise, type Summary } from './summary';

export interface Simulation extends Fixture {
  games: number;
  /** Without workers the games are played in this thread, and can be stopped only between one and the next. */
  workers?: { file: string; jobs: number };
  /** Stops it early. The summary is then of the games that had finished. */
  signal?: AbortSignal;
  /** Told of each game as it ends. `game` counts from 1, and `done` is how many have ended. */
  onGame?: (record: GameRecord, progress: { game: number; done: number }) => void;
}

export async function simulate({ games, workers, signal, onGame, ...fixture }: Simulation): Promise<Summary> {
  const finished: { game: number; record: GameRecord }[] = [];
  let began = performance.now();
  let ended = began;
  function take(record: GameRecord, game: number): void {
    ended = performance.now();
    finished.push({ game, record });
    onGame?.(record, { game, done: finished.length });
  }
  if (workers) {
    const onReady = (): void => void (began = ended = performance.now());
    await playSeries({ fixture, games, keeping: 'record', workers, signal, onReady, onGame: take });
  } else {
    const module = systemOf(fixture.scenario.system);
    for (let game = 1; game <= games && !signal?.aborted; game++) {
      take(playGame(module, { ...fixture, seed: seedOfGame(fixture.seed, game) }), game);
      await setImmediate();
    }
  }
  const records = finished.sort((one, other) => one.game - other.game).map(({ record }) => record);
  const summary = summarise(records, (ended - began) / 1000);
  return records.length < games ? { ...summary, interrupted: true } : summary;
}
