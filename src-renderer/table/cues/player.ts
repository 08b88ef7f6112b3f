import type { Pose } from '@shared/geometry/point';
import type { Cue, Stand } from '../scene';
import { Signal } from '../signal';
import { poseAlong } from './glide';

export interface Playing {
  cue: Cue;
  /** From 0 to 1. */
  progress: number;
}

/** The cues that are playing, and what finished cues have left until the scene catches up. */
export interface Performance {
  playing: readonly Playing[];
  arrived: ReadonlyMap<string, Pose>;
  fired: ReadonlySet<string>;
}

interface Run {
  cue: Cue;
  started: number;
  milliseconds: number;
  resolve: () => void;
}

/** In milliseconds: about a frame. */
const TOGETHER = 16;

const samePose = (a: Pose | undefined, b: Pose | undefined): boolean =>
  a?.facing === b?.facing && a?.at[0] === b?.at[0] && a?.at[1] === b?.at[1];

/** A stand as the cues have it now. */
export function performed(stand: Stand, { playing, arrived, fired }: Performance): Stand {
  let pose = arrived.get(stand.id) ?? stand.pose;
  let firing = fired.has(stand.id);
  for (const { cue, progress } of playing) {
    if (cue.kind === 'glide' && cue.stand === stand.id && cue.poses.length > 0)
      pose = poseAlong(cue.poses, progress, stand.frontage / 2);
    if (cue.kind === 'volley' && cue.stand === stand.id) firing = true;
  }
  return pose === stand.pose && !firing ? stand : { ...stand, pose, fired: firing || stand.fired };
}

export class CuePlayer extends Signal {
  private runs: Run[] = [];
  private stands: readonly Stand[] = [];
  private readonly arrived = new Map<string, Pose>();
  private readonly fired = new Set<string>();
  private performance: Performance = { playing: [], arrived: new Map(), fired: new Set() };
  private frame: number | undefined;

  readonly current = (): Performance => this.performance;

  play(cue: Cue, milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      const run = { cue, milliseconds, resolve, started: performance.now() };
      this.runs.push(run);
      // A hidden window draws no frames, and the battle must go on.
      if (milliseconds > 0) setTimeout(() => this.finishWith(run), milliseconds);
      this.finish(milliseconds > 0 ? [] : [run]);
    });
  }

  skip(): void {
    this.finish(this.runs);
  }

  /** Lets go of whatever the new stands have overtaken. */
  follow(stands: readonly Stand[]): void {
    const held = this.arrived.size + this.fired.size;
    const poseIn = (list: readonly Stand[], id: string): Pose | undefined =>
      list.find((stand) => stand.id === id)?.pose;
    for (const id of this.arrived.keys())
      if (!samePose(poseIn(stands, id), poseIn(this.stands, id))) this.arrived.delete(id);
    this.fired.clear();
    this.stands = stands;
    if (held > 0) this.publish();
  }

  /** Cues that were begun together and are as long end together, and the table is drawn once for them all. */
  private finishWith(run: Run): void {
    const endOf = ({ started, milliseconds }: Run): number => started + milliseconds;
    if (this.runs.includes(run)) this.finish(this.runs.filter((other) => endOf(other) < endOf(run) + TOGETHER));
  }

  private finish(runs: readonly Run[]): void {
    for (const { cue, resolve } of runs.filter((run) => this.runs.includes(run))) {
      const last = cue.kind === 'glide' && cue.poses.at(-1);
      if (last) this.arrived.set(cue.stand, last);
      if (cue.kind === 'volley') this.fired.add(cue.stand);
      resolve();
    }
    this.runs = this.runs.filter((run) => !runs.includes(run));
    this.publish();
  }

  private publish(): void {
    const now = performance.now();
    this.performance = {
      playing: this.runs.map(({ cue, started, milliseconds }) => ({
        cue,
        progress: Math.min(1, (now - started) / milliseconds),
      })),
      arrived: new Map(this.arrived),
      fired: new Set(this.fired),
    };
    if (this.runs.length > 0)
      this.frame ??= requestAnimationFrame(() => {
        this.frame = undefined;
        this.publish();
      });
    this.notify();
  }
}
