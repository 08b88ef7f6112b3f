import type { Point } from '@shared/geometry/point';
import { cameraBetween, fitted, panned, revealing, zoomed, type Bounds, type Camera, type Size } from './camera';
import { Signal } from './signal';

/** Everything that decides where an inch lands on the screen. */
export interface View extends Bounds {
  camera: Camera;
  pixelRatio: number;
  moving: boolean;
}

const REST_MILLISECONDS = 140;

/** Holds the camera, and moves it. */
export class CameraRig extends Signal {
  private exact: Camera = { x: 0, y: 0, scale: 1 };
  private view: View;
  /** The fit is made again when the window changes size, until the camera is moved. */
  private shot: ((bounds: Bounds) => Camera) | null = fitted;
  private travel: { frame: number; to: Camera } | null = null;
  private rest: number | undefined;

  constructor(table: Size) {
    super();
    this.view = { table, viewport: { width: 1, height: 1 }, camera: this.exact, pixelRatio: 1, moving: false };
  }

  readonly current = (): View => this.view;

  resize(table: Size, viewport: Size, pixelRatio: number): void {
    const before = this.view;
    if (table.width !== before.table.width || table.height !== before.table.height) this.shot = fitted;
    this.arrive();
    this.view = { ...this.view, table, viewport, pixelRatio };
    const growth: Point = [
      (viewport.width - before.viewport.width) / 2,
      (viewport.height - before.viewport.height) / 2,
    ];
    this.show(this.shot?.(this.view) ?? panned(this.exact, growth, this.view), false);
  }

  fit(): void {
    this.compose(fitted);
  }

  pan(by: Point): void {
    this.release();
    this.show(panned(this.exact, by, this.view), true);
  }

  zoom(factor: number, about?: Point): void {
    const { width, height } = this.view.viewport;
    this.release();
    this.show(zoomed(this.exact, factor, about ?? [width / 2, height / 2], this.view), true);
  }

  reveal(points: readonly Point[], milliseconds: number): void {
    const from = this.exact;
    const to = revealing(from, points, this.view);
    this.halt();
    if (Math.hypot(to.x - from.x, to.y - from.y) < 0.5 && to.scale === from.scale) return;
    this.release();
    if (milliseconds <= 0) {
      this.show(to, false);
      return;
    }
    const started = performance.now();
    const advance = (): void => {
      const share = Math.min(1, (performance.now() - started) / milliseconds);
      this.travel = share < 1 ? { frame: requestAnimationFrame(advance), to } : null;
      this.show(cameraBetween(from, to, share * share * (3 - 2 * share)), true);
    };
    advance();
  }

  /** Cuts a reveal short, at its destination. */
  arrive(): void {
    const to = this.travel?.to;
    this.halt();
    if (to) this.show(to, false);
  }

  private compose(shot: (bounds: Bounds) => Camera): void {
    this.halt();
    this.shot = shot;
    this.show(shot(this.view), false);
  }

  private halt(): void {
    if (this.travel) cancelAnimationFrame(this.travel.frame);
    this.travel = null;
  }

  private release(): void {
    this.halt();
    this.shot = null;
  }

  private show(camera: Camera, moving: boolean): void {
    // Whole device pixels let the painted terrain be slid, rather than resampled.
    const snap = (pixels: number): number => Math.round(pixels * this.view.pixelRatio) / this.view.pixelRatio;
    this.exact = camera;
    this.view = { ...this.view, moving, camera: { x: snap(camera.x), y: snap(camera.y), scale: camera.scale } };
    window.clearTimeout(this.rest);
    const { view } = this;
    const rest = (): void => {
      if (this.view === view) this.show(camera, this.travel !== null);
    };
    // A frame first delivers any input that a slow page has kept waiting.
    if (moving) this.rest = window.setTimeout(() => requestAnimationFrame(rest), REST_MILLISECONDS);
    this.notify();
  }
}
