// Many games of one scenario, in this thread or shared among workers.
import { Piscina } from 'piscina';
import { systemOf } from '@main/systems/registry';
import { upTo } from '@shared/lists';
import { playGame, type Fixture, type GameRecord } from './game';
import { summarise, type Summary } from './summary';

export interface Simulation extends Fixture {
  games: number;
  /** Without workers, or with one job, the games are played in this thread. */
  workers?: { file: string; jobs: number };
  /** Told of each game as it ends. `game` counts from 1, and `done` is how many have ended. */
  onGame?: (record: GameRecord, progress: { game: number; done: number }) => void;
}

interface Venue {
  jobs: number;
  play(fixture: Fixture): Promise<GameRecord>;
  close(): Promise<void>;
}

const thisThread: Venue = {
  jobs: 1,
  play: (fixture) => Promise.resolve(playGame(systemOf(fixture.scenario.system), fixture)),
  close: () => Promise.resolve(),
};

async function startPool(file: string, jobs: number): Promise<Venue> {
  const pool = new Piscina({ filename: file, name: 'play', minThreads: jobs, maxThreads: jobs });
  // A worker that cannot start rejects its task too, which is where the error is reported.
  pool.on('error', () => undefined);
  const venue: Venue = {
    jobs,
    play: (fixture) => pool.run(fixture) as Promise<GameRecord>,
    close: () => pool.destroy(),
  };
  try {
    await Promise.all(upTo(jobs).map(() => pool.run(null, { name: 'ready' })));
  } catch (error) {
    await venue.close();
    throw error;
  }
  return venue;
}

export async function simulate({ scenario, players, seed, games, workers, onGame }: Simulation): Promise<Summary> {
  const jobs = Math.min(workers?.jobs ?? 1, games);
  const venue = workers && jobs > 1 ? await startPool(workers.file, jobs) : thisThread;
  const records: GameRecord[] = [];
  let begun = 0;
  let done = 0;
  async function playOn(): Promise<void> {
    while (begun < games) {
      const game = ++begun;
      const record = await venue.play({ scenario, players, seed: `${seed}/${game}` });
      records[game - 1] = record;
      done++;
      onGame?.(record, { game, done });
    }
  }
  try {
    const began = performance.now();
    await Promise.all(upTo(venue.jobs).map(playOn));
    return summarise(records, (performance.now() - began) / 1000);
  } finally {
    await venue.close();
  }
}
