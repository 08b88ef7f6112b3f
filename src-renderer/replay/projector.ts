// Shows a battle on the table, step by step. It can be paused between any two events.
import { createRef } from 'react';
import { createStore } from 'zustand';
import { clamp } from '@shared/geometry/point';
import { nth } from '@shared/lists';
import type { BattleView } from '@shared/protocol/battle';
import type { Reel } from '@shared/protocol/lab-requests';
import type { Setup } from '@shared/scenario/scenario';
import { showError } from '../app-state';
import { Performer } from '../screens/battle/performer';
import { faceOf } from '../systems/registry';
import type { TableControls } from '../table/scene';
import { turnMarksOf } from './turns';

export interface Film extends Reel {
  setup: Setup;
  viewAt(step: number): Promise<BattleView>;
}

interface Showing<Shown> {
  /** Both are null until the first has come, and they change together. */
  film: Shown | null;
  view: BattleView | null;
  /** The last step that has been shown in full. */
  step: number;
  /** How much of the log has been shown, which may reach into the next step. */
  lines: number;
  /** Where the last jump was to, until it has got there. */
  bound: number | null;
  playing: boolean;
}

/** With animation off, a step is held this long. */
const BARE_STEP_MILLISECONDS = 250;

const lastOf = ({ lines }: Reel): number => lines.length - 1;

export class Projector<Shown extends Film = Film> {
  readonly store = createStore<Showing<Shown>>(() => ({
    film: null,
    view: null,
    step: 0,
    lines: 0,
    bound: null,
    playing: false,
  }));
  readonly table = createRef<TableControls>();
  private readonly performer = new Performer(this.table);
  /** Orders are carried out in turn, and each gives way once there is a newer. */
  private orders = 0;
  private queue = Promise.resolve();

  /** The table and its camera stay as they are. */
  load(film: Shown, step: number, playing = false): void {
    this.order({ playing }, async (isWanted) => {
      await this.show(film, step);
      if (playing) await this.run(film, isWanted);
    });
  }

  /** It plays from the start, if it has reached the end. */
  toggle(): void {
    const { film, playing } = this.store.getState();
    if (playing || !film) {
      this.pause();
      return;
    }
    this.order({ playing: true }, async (isWanted) => {
      if (this.store.getState().step === lastOf(film)) await this.show(film, 0);
      await this.run(film, isWanted);
    });
  }

  pause(): void {
    this.order({ playing: false }, () => Promise.resolve());
  }

  jumpTo(wanted: number): void {
    const { film } = this.store.getState();
    if (!film) return;
    const step = clamp(wanted, 0, lastOf(film));
    this.order({ playing: false, bound: step }, () => this.show(film, step));
  }

  /** Going back from the middle of a step is going to its start. */
  stepBy(count: 1 | -1): void {
    const { film, step, lines, bound } = this.store.getState();
    const begun = film !== null && bound === null && lines > nth(film.lines, step);
    this.jumpTo((bound ?? step) + (count < 0 && begun ? 0 : count));
  }

  /** To the nearest opening of a turn, or failing that to the very start or end. */
  turnBy(count: 1 | -1): void {
    const { film, step, bound } = this.store.getState();
    const from = bound ?? step;
    const openings = film ? turnMarksOf(film).map((mark) => mark.step) : [];
    const to = count > 0 ? openings.find((each) => each > from) : openings.findLast((each) => each < from);
    this.jumpTo(to ?? count * Infinity);
  }

  private order(now: { playing: boolean; bound?: number }, deed: (isWanted: () => boolean) => Promise<void>): void {
    const order = ++this.orders;
    const isWanted = (): boolean => order === this.orders;
    this.store.setState({ bound: null, ...now });
    this.performer.skip();
    this.queue = this.queue
      .then(async () => {
        if (!isWanted()) return;
        this.performer.stopSkipping();
        await deed(isWanted);
      })
      .catch((error: unknown) => {
        if (isWanted()) showError(error);
      })
      .then(() => {
        if (isWanted()) this.store.setState({ bound: null, playing: false });
      });
  }

  private async show(film: Shown, step: number, view?: BattleView): Promise<void> {
    this.store.setState({ film, view: view ?? (await film.viewAt(step)), step, lines: nth(film.lines, step) });
  }

  private async run(film: Shown, isWanted: () => boolean): Promise<void> {
    while (isWanted() && this.store.getState().step < lastOf(film)) await this.playStep(film, isWanted);
  }

  private async playStep(film: Shown, isWanted: () => boolean): Promise<void> {
    const { step, lines } = this.store.getState();
    const final = await film.viewAt(step + 1);
    for (const { event, line } of film.log.slice(lines, nth(film.lines, step + 1))) {
      const { view } = this.store.getState();
      if (!isWanted()) return;
      if (!view || !this.performer.isWanted()) break;
      const staging = faceOf(film.setup.system).stage(event, view, final);
      this.store.setState({ view: staging.before });
      await this.performer.perform(staging, () => this.store.setState({ view: staging.after, lines: line + 1 }));
    }
    await this.show(film, step + 1, final);
    if (isWanted() && !this.performer.isWanted()) {
      await new Promise((resolve) => setTimeout(resolve, BARE_STEP_MILLISECONDS));
    }
  }
}
