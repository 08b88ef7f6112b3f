// One series of games in the balance lab, from its start until it is forgotten.
import { BadInput } from '@main/bad-input';
import { seedOfGame, type Fixture } from '@main/simulation/game';
import { playSeries, type Series } from '@main/simulation/pool';
import type { Study } from '@main/simulation/study';
import type { LabNews } from '@shared/protocol/lab-requests';
import { rerun, type Rerun } from './rerun';

export class Run {
  private readonly finished: { game: number; study: Study }[] = [];
  private readonly stopper = new AbortController();
  private readonly ended: Promise<void>;
  private status: LabNews['status'] = 'running';
  private fault: string | null = null;
  private began = performance.now();
  private lastGameAt = this.began;
  private watched: { game: number; rerun: Promise<Rerun> } | null = null;

  constructor(
    private readonly fixture: Fixture,
    private readonly games: number,
    workers: Series<'study'>['workers'],
    logError: (error: unknown) => void,
  ) {
    this.ended = playSeries({
      fixture,
      games,
      keeping: 'study',
      workers,
      signal: this.stopper.signal,
      onReady: () => (this.began = this.lastGameAt = performance.now()),
      onGame: (study, game) => {
        this.finished.push({ game, study });
        this.lastGameAt = performance.now();
      },
    }).then(
      () => {
        this.status = this.finished.length < games ? 'cancelled' : 'finished';
      },
      (error: unknown) => {
        logError(error);
        this.status = 'failed';
        this.fault = error instanceof Error ? error.message : String(error);
      },
    );
  }

  news(from: number): LabNews {
    const { status, fault, finished } = this;
    const seconds = (this.lastGameAt - this.began) / 1000;
    return {
      status,
      fault,
      games: finished.slice(from).map(({ game, study }) => ({ game, ...study.result })),
      seconds,
      secondsLeft: finished.length > 0 ? (seconds / finished.length) * (this.games - finished.length) : null,
    };
  }

  /** Settles once the workers have gone. */
  stop(): Promise<void> {
    this.stopper.abort();
    return this.ended;
  }

  watch(game: number): Promise<Rerun> {
    if (this.watched?.game !== game) {
      const study = this.finished.find((each) => each.game === game)?.study;
      if (!study) throw new BadInput(`Game ${game} has not been played.`);
      this.watched = { game, rerun: rerun({ ...this.fixture, seed: seedOfGame(this.fixture.seed, game) }, study) };
    }
    return this.watched.rerun;
  }
}
