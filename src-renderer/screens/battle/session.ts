// A battle as the page shows it. Updates queue up, and each is played out on the table before the next.
import { createRef } from 'react';
import { createStore } from 'zustand';
import type { BattleView, LogEntry, Refusal, Typed } from '@shared/protocol/battle';
import type { BattlePush, Curtain, Update } from '@shared/protocol/pushes';
import { liveryOf } from '@shared/scenario/livery';
import { goHome, showError } from '../../app-state';
import { ask } from '../../main-process';
import { listen } from '../../pushes';
import { faceOf } from '../../systems/registry';
import type { TableControls } from '../../table/scene';
import { Performer } from './performer';

export interface SessionState {
  /** The last one that has been played out. Null behind the curtain, where the page holds nothing secret. */
  update: Update | null;
  /** Runs ahead of `update.view` while the next update plays. */
  view: BattleView | null;
  log: LogEntry[];
  /** The first line of the log that has come since the player last acted. */
  newsFrom: number;
  playing: boolean;
  curtain: Omit<Curtain, 'type' | 'battle'> | null;
  recap: Update['recap'];
  fault: string | null;
}

const BLANK: SessionState = {
  update: null,
  view: null,
  log: [],
  newsFrom: Infinity,
  playing: false,
  curtain: null,
  recap: null,
  fault: null,
};

const SETTLING_MILLISECONDS = 50;

type Command = 'battle.undo' | 'battle.redo' | 'battle.concede' | 'battle.lift-curtain';

export class Session {
  readonly store = createStore(() => BLANK);
  readonly table = createRef<TableControls>();
  private readonly performer = new Performer(this.table);
  private readonly queue: BattlePush[] = [];
  private draining = false;
  private showing: Update | null = null;
  private afterwards: (() => void) | null = null;

  constructor(readonly battle: number) {}

  /** Returns the function that closes it. */
  open(): () => void {
    const { battle } = this;
    const stop = listen((push) => {
      if (push.type === 'menu' || push.battle !== battle) return;
      this.queue.push(push);
      if (!this.draining) this.drain().catch(showError);
    });
    ask({ type: 'battle.open', battle }).catch((error: unknown) => {
      showError(error);
      goHome();
    });
    return () => {
      stop();
      this.queue.length = 0;
      this.skip();
      ask({ type: 'battle.close', battle }).catch(showError);
    };
  }

  /** A second click on a choice already made is not worth a word. */
  async act(decision: number, action: Typed): Promise<Refusal | null> {
    this.store.setState({ newsFrom: Infinity, recap: null });
    const refusal = await ask({ type: 'battle.act', battle: this.battle, decision, action });
    return refusal?.code === 'stale' ? null : refusal;
  }

  send(type: Command): void {
    ask({ type, battle: this.battle }).catch(showError);
  }

  resume(standFast: boolean): void {
    this.store.setState({ fault: null });
    ask({ type: 'battle.resume', battle: this.battle, standFast }).catch(showError);
  }

  closeRecap(): void {
    if (this.store.getState().recap) this.store.setState({ recap: null });
  }

  skip(): void {
    this.performer.skip();
  }

  /** What is playing is the player's own order, and the same card will still be his when it is done. */
  isPlayingOwnOrder(): boolean {
    const { update: last, playing } = this.store.getState();
    const { showing } = this;
    if (!playing || !last || !showing || last.seat === null || showing.seat !== last.seat) return false;
    const [before, after] = [last, showing].map(({ setup, view }) =>
      [view.turn, view.pending[0]?.kind, faceOf(setup.system).momentOf(view)?.detail].join(),
    );
    return before === after;
  }

  /** Cuts his own order's animation short, so that a quick player's next key is not lost. */
  whenShown(deed: () => void): void {
    if (!this.store.getState().playing) deed();
    else if (this.isPlayingOwnOrder()) {
      this.afterwards = deed;
      this.skip();
    }
  }

  dropCurtain(): void {
    const { update } = this.store.getState();
    if (!update?.handOver) return;
    const { setup, view, handOver: side } = update;
    this.store.setState({
      ...BLANK,
      curtain: { title: setup.title, turn: view.turn, livery: liveryOf(setup, side), name: setup.sides[side].name },
    });
    // Where the last player left the camera would tell where he was looking.
    this.table.current?.fit();
  }

  private async drain(): Promise<void> {
    this.draining = true;
    try {
      for (let push = this.queue.shift(); push; push = this.queue.shift()) {
        if (push.type === 'update') await this.show(push);
        else if (push.type === 'curtain') this.store.setState({ ...BLANK, curtain: push });
        else this.store.setState({ fault: push.message });
      }
    } finally {
      this.draining = false;
      this.store.setState({ playing: false });
      // Later, so that the panels have first taken in the new decision.
      if (this.afterwards) setTimeout(this.afterwards, SETTLING_MILLISECONDS);
      this.afterwards = null;
    }
  }

  private async show(update: Update): Promise<void> {
    this.showing = update;
    const { setup, recap } = update;
    const face = faceOf(setup.system);
    const shown = this.store.getState();
    const log = [...shown.log.slice(0, update.log.from), ...update.log.entries];
    const news = log.slice(log.length - update.log.news);
    // A battle that has just been opened has the whole of its present turn for news.
    const opening = log.findLastIndex(({ event }) => event.type === 'turn');
    const first = recap?.from ?? (shown.update || opening < 0 ? log.length - news.length : opening);
    this.store.setState({ newsFrom: update.log.from === 0 ? first : Math.min(first, shown.newsFrom) });
    let { view } = shown;
    for (const { event, line } of news) {
      if (!view || !this.performer.isWanted()) break;
      const staging = face.stage(event, view, update.view);
      this.store.setState({ playing: true, view: staging.before, log: log.slice(0, line) });
      await this.performer.perform(staging, () =>
        this.store.setState({ view: staging.after, log: log.slice(0, line + 1) }),
      );
      view = staging.after;
    }
    this.store.setState({
      update,
      view: update.view,
      log,
      curtain: null,
      recap: recap && (recap.briefing || recap.from < log.length) ? recap : null,
    });
    if (update.seat ?? update.handOver) this.performer.stopSkipping();
    // He keeps the table until he has read any dice that came of his action; the next card's roll can wait.
    const lines = news.map(({ event }) => face.describe(event, setup, update.view));
    if (update.handOver && !lines.some(({ dice, routine }) => dice && !routine)) this.dropCurtain();
  }
}
