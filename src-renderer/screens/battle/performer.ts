// Plays events on the table at the player's chosen speed.
import type { RefObject } from 'react';
import type { BattleView } from '@shared/protocol/battle';
import type { Settings } from '@shared/protocol/requests';
import { useApp } from '../../app-state';
import type { Sounded } from '../../sound/sounds';
import { hush, sound } from '../../sound/speaker';
import type { TimedCue } from '../../systems/face';
import type { TableControls } from '../../table/scene';

const PACE: Record<Settings['speed'], number> = { slow: 1.7, normal: 1, fast: 0.45, off: 0 };

const CAMERA_MILLISECONDS = 350;

const pace = (): number => PACE[useApp.getState().settings.speed];

/** With reduced motion nothing glides, but events still come one at a time, so that they can be followed. */
const motionTime = (milliseconds: number): number =>
  matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : milliseconds * pace();

export const cameraTime = (): number => motionTime(CAMERA_MILLISECONDS);

export class Performer {
  private skipping = false;
  private wake = (): void => undefined;

  constructor(private readonly table: RefObject<TableControls | null>) {}

  isWanted(): boolean {
    return !this.skipping && pace() > 0;
  }

  /** `done` is called when the cues have played and their result should show. */
  async perform({ focus, cues, callouts, pause, sounds = [] }: Sounded<BattleView>, done: () => void): Promise<void> {
    if (focus.length > 0) this.table.current?.reveal(focus, cameraTime());
    sound(sounds);
    await Promise.all(cues.map((timed) => this.play(timed)));
    done();
    if (this.skipping) return;
    // A callout lingers while play goes on.
    for (const timed of callouts) void this.play(timed);
    await new Promise<void>((resolve) => {
      this.wake = resolve;
      setTimeout(resolve, (motionTime(1) > 0 || cues.length === 0 ? pause : pause + CAMERA_MILLISECONDS) * pace());
    });
  }

  /** Everything up to the player's next decision. */
  skip(): void {
    this.skipping = true;
    hush();
    this.table.current?.skip();
    this.wake();
  }

  stopSkipping(): void {
    this.skipping = false;
  }

  private async play({ cue, milliseconds }: TimedCue): Promise<void> {
    await this.table.current?.play(cue, motionTime(milliseconds));
  }
}
