// A run of the lab as the page holds it. It asks for the finished games a few times a second.
import { createStore } from 'zustand';
import type { LabNews, Trial } from '@shared/protocol/lab-requests';
import { showError } from '../app-state';
import { ask } from '../main-process';

export interface RunShown extends LabNews {
  id: number;
  trial: Trial;
}

const NEWS_MILLISECONDS = 400;

export class Bench {
  readonly store = createStore<{ run: RunShown | null }>(() => ({ run: null }));
  /** Rises with each start and clearing, so that a late reply is dropped. */
  private generation = 0;
  private wake = (): void => undefined;

  start(trial: Trial): void {
    const generation = ++this.generation;
    const isWanted = (): boolean => generation === this.generation;
    this.follow(trial, isWanted).catch((error: unknown) => {
      if (!isWanted()) return;
      this.clear();
      showError(error);
    });
  }

  cancel(): void {
    const { run } = this.store.getState();
    if (run) ask({ type: 'lab.cancel', run: run.id }).then(() => this.wake(), showError);
  }

  /** Stops the workers, and forgets the run. */
  clear(): void {
    this.generation++;
    this.store.setState({ run: null });
    ask({ type: 'lab.close' }).catch(showError);
  }

  private async follow(trial: Trial, isWanted: () => boolean): Promise<void> {
    const id = await ask({ type: 'lab.start', trial });
    let games: LabNews['games'] = [];
    while (isWanted()) {
      const news = await ask({ type: 'lab.news', run: id, from: games.length });
      if (!isWanted()) return;
      if (news.games.length > 0) games = [...games, ...news.games];
      this.store.setState({ run: { ...news, id, trial, games } });
      if (news.status !== 'running') return;
      await new Promise<void>((resolve) => {
        this.wake = resolve;
        setTimeout(resolve, NEWS_MILLISECONDS);
      });
    }
  }
}
