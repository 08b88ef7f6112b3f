// Shows a counted game on the table, action by action. It can be paused between any two events.
import { createRef } from 'react';
import { createStore } from 'zustand';
import { clamp } from '@shared/geometry/point';
import { nth } from '@shared/lists';
import type { BattleView } from '@shared/protocol/battle';
import type { Reel } from '@shared/protocol/lab-requests';
import { showError } from '../app-state';
import { ask } from '../main-process';
import { Performer } from '../screens/battle/performer';
import type { Face } from '../systems/face';
import type { TableControls } from '../table/scene';

interface Showing {
  /** Null until the first has come. */
  view: BattleView | null;
  /** The last step that has been shown in full. */
  step: number;
  /** How much of the log has been shown, which may reach into the next step. */
  lines: number;
  playing: boolean;
}

/** With animation off, a step is held this long. */
const BARE_STEP_MILLISECONDS = 250;

export class Projector {
  readonly store = createStore<Showing>(() => ({ view: null, step: 0, lines: 0, playing: false }));
  readonly table = createRef<TableControls>();
  readonly steps: number;
  private readonly performer = new Performer(this.table);
  /** Orders are carried out in turn, and each gives way once there is a newer. */
  private orders = 0;
  private queue = Promise.resolve();
  /** Where the last jump was to, until it has got there. */
  private bound: number | null = null;

  constructor(
    private readonly face: Face,
    private readonly game: { run: number; game: number },
    private readonly reel: Reel,
  ) {
    this.steps = reel.lines.length - 1;
  }

  /** From the start, if it has reached the end. */
  play(): void {
    this.store.setState({ playing: true });
    this.order(async (isWanted) => {
      const { view, step } = this.store.getState();
      if (!view || step === this.steps) await this.show(0);
      while (isWanted() && this.store.getState().step < this.steps) await this.playStep(isWanted);
      if (isWanted()) this.store.setState({ playing: false });
    });
  }

  pause(): void {
    this.store.setState({ playing: false });
    this.order(() => Promise.resolve());
  }

  jumpTo(wanted: number): void {
    const step = clamp(wanted, 0, this.steps);
    this.store.setState({ playing: false });
    this.order(() => this.show(step));
    this.bound = step;
  }

  /** Going back from the middle of a step is going to its start. */
  stepBy(count: 1 | -1): void {
    const { step, lines } = this.store.getState();
    const begun = this.bound === null && lines > nth(this.reel.lines, step);
    this.jumpTo((this.bound ?? step) + (count < 0 && begun ? 0 : count));
  }

  private order(deed: (isWanted: () => boolean) => Promise<void>): void {
    const order = ++this.orders;
    const isWanted = (): boolean => order === this.orders;
    this.bound = null;
    this.performer.skip();
    this.queue = this.queue
      .then(async () => {
        if (!isWanted()) return;
        this.performer.stopSkipping();
        await deed(isWanted);
        if (isWanted()) this.bound = null;
      })
      .catch((error: unknown) => {
        if (!isWanted()) return;
        this.store.setState({ playing: false });
        showError(error);
      });
  }

  private viewAt(step: number): Promise<BattleView> {
    return ask({ type: 'lab.view', ...this.game, step });
  }

  private async show(step: number, view?: BattleView): Promise<void> {
    this.store.setState({ view: view ?? (await this.viewAt(step)), step, lines: nth(this.reel.lines, step) });
  }

  private async playStep(isWanted: () => boolean): Promise<void> {
    const { step, lines } = this.store.getState();
    const final = await this.viewAt(step + 1);
    for (const { event, line } of this.reel.log.slice(lines, nth(this.reel.lines, step + 1))) {
      const { view } = this.store.getState();
      if (!isWanted()) return;
      if (!view || !this.performer.isWanted()) break;
      const staging = this.face.stage(event, view, final);
      this.store.setState({ view: staging.before });
      await this.performer.perform(staging, () => this.store.setState({ view: staging.after, lines: line + 1 }));
    }
    await this.show(step + 1, final);
    if (isWanted() && !this.performer.isWanted()) {
      await new Promise((resolve) => setTimeout(resolve, BARE_STEP_MILLISECONDS));
    }
  }
}
