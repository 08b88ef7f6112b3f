// Takes the pointer's moves to the tool in hand. Each costs a preview and a repaint, so while a ghost is being carried
// they go only as often as the page can afford: as fast as previews come if no frame is lost, and at once when the pointer rests.
import type { Point } from '@shared/geometry/point';
import type { Gesture } from './gestures';
import { Signal } from './signal';

const FRAME_MILLISECONDS = 17;
/** Moves are this many times as far apart as the time that the last one lost. */
const THRIFT = 6;
const MOST_MILLISECONDS = 250;
const RESTING_FRAMES = 2;

export class Courier extends Signal {
  /** Where the pointer is now, in pixels from the stage's corner. */
  pixel: Point = [0, 0];
  private deliver: ((gesture: Gesture) => void) | undefined;
  private held: Gesture | null = null;
  private frame: number | null = null;
  private still = 0;
  private sent = 0;
  private lost = 0;
  /** The preview of the last move has not come. */
  private awaited = false;
  /** The move before it lost no frame. */
  private cheap = false;

  /** Returns the function that stops it. */
  open(deliver: (gesture: Gesture) => void): () => void {
    this.deliver = deliver;
    // A key acts on the place where the pointer really is.
    window.addEventListener('keydown', this.send, true);
    return () => window.removeEventListener('keydown', this.send, true);
  }

  /** Holds moves back, until the function that it returns is called. */
  pace(): () => void {
    let last: number | undefined;
    const look = (now: number): void => {
      this.frame = requestAnimationFrame(look);
      this.lost += Math.max(0, now - (last ?? now) - FRAME_MILLISECONDS);
      last = now;
      const waited = performance.now() - this.sent;
      const afforded = !this.awaited && waited > THRIFT * this.lost;
      if (this.still++ >= RESTING_FRAMES || afforded || waited > MOST_MILLISECONDS) this.send();
    };
    this.lost = 0;
    this.cheap = false;
    this.frame = requestAnimationFrame(look);
    return () => {
      if (this.frame !== null) cancelAnimationFrame(this.frame);
      this.frame = null;
      this.send();
    };
  }

  /** A preview has come. Its cost is known a frame after it is drawn. */
  answered(): void {
    if (this.cheap) this.awaited = false;
    else requestAnimationFrame(() => requestAnimationFrame(() => (this.awaited = false)));
  }

  take(gesture: Gesture): void {
    this.pixel = gesture.pixel;
    this.notify();
    if (gesture.type === 'move' && this.frame !== null) {
      this.held = gesture;
      this.still = 0;
      return;
    }
    this.send();
    this.deliver?.(gesture);
  }

  private readonly send = (): void => {
    const { held } = this;
    if (!held) return;
    this.held = null;
    this.awaited = true;
    this.cheap = this.lost === 0;
    this.lost = 0;
    this.sent = performance.now();
    this.deliver?.(held);
  };
}
