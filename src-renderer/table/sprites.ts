import { compass, radians, type Pose } from '@shared/geometry/point';
import type { Box } from '@shared/geometry/polygon';
import { deviceScale, placed, type Brush } from './paint/brush';
import { Signal } from './signal';

/** Something slow to paint. It is painted in its own frame, lit as if it had the facing it is stamped with. */
export interface Model {
  /** Models with the same key look the same. */
  key: string;
  extent: Box;
  paint(g: Brush): void;
  /** For things too soft to gain from more pixels to the inch. */
  finest?: number;
}

/** The same, washed pale. */
export const washed = (model: Model, wash: string, key = ''): Model => ({
  ...model,
  key: `ghost ${key} ${wash} ${model.key}`,
  paint(g) {
    const { left, top, right, bottom } = model.extent;
    model.paint(g);
    g.globalCompositeOperation = 'source-atop';
    g.fillStyle = wash;
    g.fillRect(left, top, right - left, bottom - top);
  },
});

interface Sprite {
  image: ImageBitmap;
  density: number;
  facing: number;
}

const PIXEL_BUDGET = 40_000_000;
export const FACING_STEP = 30;
const WAIT_MILLISECONDS = 80;
const SLICE_MILLISECONDS = 10;

function brushOf(canvas: OffscreenCanvas): OffscreenCanvasRenderingContext2D {
  const g = canvas.getContext('2d');
  if (!g) throw new Error('No 2D canvas is available');
  g.lineCap = g.lineJoin = 'round';
  return g;
}

/** Paints an extent at so many pixels to the inch, turned by an angle. The canvas is centred on the extent. */
export function bake(extent: Box, density: number, angle: number, paint: (g: Brush) => void): OffscreenCanvas {
  const width = (extent.right - extent.left) * density;
  const height = (extent.bottom - extent.top) * density;
  const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
  const pixels = (length: number): number => Math.max(1, Math.ceil(length));
  const canvas = new OffscreenCanvas(pixels(width * cos + height * sin), pixels(width * sin + height * cos));
  const g = brushOf(canvas);
  g.translate(canvas.width / 2, canvas.height / 2);
  g.rotate(angle);
  g.scale(density, density);
  g.translate(-(extent.left + extent.right) / 2, -(extent.top + extent.bottom) / 2);
  paint(g);
  return canvas;
}

/** Zoom steps are √2 apart. Small sprites get spare pixels, since turning one softens it. */
function densityFor(pixelsPerInch: number): number {
  const wanted = pixelsPerInch * (pixelsPerInch < 100 ? 1.35 : 1);
  return 2 ** (Math.ceil(Math.log2(wanted) * 2) / 2);
}

const areaOf = ({ image }: Sprite): number => image.width * image.height;

/** After a zoom or a wheel the old sprite serves until there is a quiet moment to paint a new one. */
export class Sprites extends Signal {
  private readonly kept = new Map<string, Sprite>();
  private readonly wanted = new Map<string, { model: Model; density: number; facing: number }>();
  private pixels = 0;
  private timer: number | undefined;
  private held = false;

  readonly isSettled = (): boolean => this.wanted.size === 0;

  stamp(g: Brush, model: Model, pose: Pose): void {
    const density = Math.min(densityFor(deviceScale(g)), model.finest ?? Infinity);
    const facing = compass(Math.round(pose.facing / FACING_STEP) * FACING_STEP);
    const sprite = this.kept.get(model.key) ?? this.paint(model, density, facing);
    this.kept.delete(model.key);
    this.kept.set(model.key, sprite);
    if (sprite.density !== density || sprite.facing !== facing) this.want(model, density, facing);

    const { left, top, right, bottom } = model.extent;
    const width = sprite.image.width / sprite.density;
    const height = sprite.image.height / sprite.density;
    placed(g, pose.at, radians(pose.facing), () => {
      g.translate((left + right) / 2, (top + bottom) / 2);
      g.rotate(-radians(sprite.facing));
      g.drawImage(sprite.image, -width / 2, -height / 2, width, height);
    });
  }

  /** While they are held, none is repainted. */
  hold(held: boolean): void {
    this.held = held;
    if (!held && this.wanted.size > 0) this.catchUpSoon();
  }

  /** Their pixels would otherwise be kept until they are collected. */
  clear(): void {
    window.clearTimeout(this.timer);
    this.wanted.clear();
    for (const key of this.kept.keys()) this.forget(key);
  }

  private want(model: Model, density: number, facing: number): void {
    const asked = this.wanted.get(model.key);
    if (asked?.density === density && asked.facing === facing) return;
    this.wanted.set(model.key, { model, density, facing });
    if (this.wanted.size === 1) this.notify();
    this.catchUpSoon();
  }

  private catchUpSoon(): void {
    window.clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.catchUp(), WAIT_MILLISECONDS);
  }

  private catchUp(): void {
    if (this.held) return;
    const deadline = performance.now() + SLICE_MILLISECONDS;
    for (const [key, { model, density, facing }] of this.wanted) {
      this.wanted.delete(key);
      this.paint(model, density, facing);
      if (performance.now() > deadline) break;
    }
    if (this.wanted.size > 0) this.timer = window.setTimeout(() => this.catchUp());
    this.notify();
  }

  private paint(model: Model, density: number, facing: number): Sprite {
    const image = bake(model.extent, density, radians(facing), (g) => model.paint(g)).transferToImageBitmap();
    const sprite = { image, density, facing };
    this.forget(model.key);
    for (const oldest of this.kept.keys()) if (this.pixels > PIXEL_BUDGET) this.forget(oldest);
    this.kept.set(model.key, sprite);
    this.pixels += areaOf(sprite);
    return sprite;
  }

  private forget(key: string): void {
    const sprite = this.kept.get(key);
    if (sprite) this.pixels -= areaOf(sprite);
    sprite?.image.close();
    this.kept.delete(key);
  }
}
