import type { Point } from '@shared/geometry/point';
import { boxOf, type Box } from '@shared/geometry/polygon';
import type { Table } from '@shared/scenario/terrain';
import { alike } from './alike';
import { boxAround, toInches, toPixels, type Camera, type Size } from './camera';
import type { View } from './camera-rig';
import type { Brush } from './paint/brush';
import { Signal } from './signal';
import { paintSurround } from './surround';
import { Landscape } from './terrain/landscape';
import { isEmpty, shared } from './terrain/screen';
import { sketchTerrain } from './terrain/sketch';

interface Picture {
  g: CanvasRenderingContext2D;
  /** In device pixels. */
  camera: Camera;
}

/** How long a moving camera may show terrain for which something sharper has arrived. */
const STALE_MILLISECONDS = 400;

/** A tree's picture may be this much larger than its box. */
const TREE_PIXELS = 16;

function notIn(others: readonly Point[], points: readonly Point[]): Point[] {
  const known = new Set(others.map(String));
  return points.filter((point) => !known.has(String(point)));
}

function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const g = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', { alpha: false });
  if (!g) throw new Error('No 2D canvas is available');
  return g;
}

/** The parts of a canvas that lie outside a box. */
function marginsRound({ left, top, right, bottom }: Box, { width, height }: Size): Box[] {
  if (left >= width || top >= height || right <= 0 || bottom <= 0)
    return [{ left: 0, top: 0, right: width, bottom: height }];
  const [upper, lower] = [Math.max(0, top), Math.min(height, bottom)];
  return [
    { left: 0, top: 0, right: width, bottom: upper },
    { left: 0, top: lower, right: width, bottom: height },
    { left: 0, top: upper, right: left, bottom: lower },
    { left: right, top: upper, right: width, bottom: lower },
  ].filter((box) => box.right > box.left && box.bottom > box.top);
}

/**
 * The terrain and its surround. While the camera moves, the last picture is slid or stretched
 * and only the margins that it uncovers are painted.
 */
export class Backdrop extends Signal {
  private landscape: Landscape | null = null;
  private picture: Picture | null = null;
  private spare: CanvasRenderingContext2D | null = null;
  private settled = false;
  /** It is sketched until something comes from the painter, so that play never begins on bare grass. */
  private unpainted: Table | null = null;
  private editions = 0;
  private lastWhole = { time: 0, edition: 0, occupied: [] as readonly Point[] };

  readonly isSettled = (): boolean => this.settled;

  /** Changes whenever more of the terrain has been painted. */
  readonly edition = (): number => this.editions;

  /** After the first, each table is painted over the last, which shows until then. */
  show(table: Table): void {
    const reissue = (): void => {
      this.editions++;
      this.settled = false;
      this.notify();
    };
    if (this.landscape) this.landscape.revise(table);
    else {
      this.unpainted = table;
      this.landscape = new Landscape(table, () => {
        this.unpainted = null;
        reissue();
      });
    }
    reissue();
  }

  close(): void {
    this.landscape?.dispose();
    this.landscape = null;
    // Their pixels would otherwise be kept until they are collected.
    for (const g of [this.picture?.g, this.spare]) if (g) g.canvas.width = 0;
    this.picture = this.spare = null;
  }

  draw(screen: Brush, view: View, occupied: readonly Point[]): void {
    const { viewport, pixelRatio } = view;
    const [width, height] = [Math.ceil(viewport.width * pixelRatio), Math.ceil(viewport.height * pixelRatio)];
    const camera = {
      x: Math.round(view.camera.x * pixelRatio),
      y: Math.round(view.camera.y * pixelRatio),
      scale: view.camera.scale * pixelRatio,
    };
    const { picture } = this;
    const isWhole =
      this.settled && !view.moving && picture?.g.canvas.width === width && picture.g.canvas.height === height;
    if (isWhole && alike(picture.camera, camera)) {
      this.retouch(picture, view, occupied);
      screen.resetTransform();
      screen.drawImage(picture.g.canvas, 0, 0);
      return;
    }
    const g =
      this.spare?.canvas.width === width && this.spare.canvas.height === height
        ? this.spare
        : blankCanvas(width, height);
    const { time, edition } = this.lastWhole;
    const stale =
      occupied !== this.lastWhole.occupied ||
      (edition !== this.editions && performance.now() - time > STALE_MILLISECONDS);
    const before = view.moving && !stale ? this.picture : null;
    if (!before) this.lastWhole = { time: performance.now(), edition: this.editions, occupied };
    const kept = before ? this.carryOver(before, { g, camera }) : boxOf([[0, 0]]);
    for (const margin of marginsRound(kept, g.canvas)) this.paint({ g, camera }, margin, view, occupied);

    // A stretched picture is never stretched again, or it would soon blur.
    const fresh = !before || before.camera.scale === camera.scale;
    this.spare = fresh ? (this.picture?.g ?? null) : g;
    if (fresh) this.picture = { g, camera };
    screen.resetTransform();
    screen.drawImage(g.canvas, 0, 0);

    const settled = !before && this.landscape?.settled === true;
    if (settled === this.settled) return;
    this.settled = settled;
    this.notify();
  }

  /** Only the men have changed, so only the trees over them are painted again. */
  private retouch(picture: Picture, view: View, occupied: readonly Point[]): void {
    const before = this.lastWhole.occupied;
    const trees = this.landscape?.treesOver([...notIn(before, occupied), ...notIn(occupied, before)]) ?? [];
    this.lastWhole.occupied = occupied;
    if (trees.length === 0) return;
    const corners = trees.flatMap(({ left, top, right, bottom }): Point[] => [
      [left, top],
      [right, bottom],
    ]);
    const { left, top, right, bottom } = boxOf(
      corners.map((corner) => toPixels(picture.camera, corner)),
      TREE_PIXELS,
    );
    const whole = { left: Math.floor(left), top: Math.floor(top), right: Math.ceil(right), bottom: Math.ceil(bottom) };
    const part = shared(whole, boxAround(picture.g.canvas));
    if (!isEmpty(part)) this.paint(picture, part, view, occupied);
  }

  /** Returns the box that it filled. */
  private carryOver(from: Picture, to: Picture): Box {
    const growth = to.camera.scale / from.camera.scale;
    const [left, top] = [to.camera.x - from.camera.x * growth, to.camera.y - from.camera.y * growth];
    const [width, height] = [from.g.canvas.width * growth, from.g.canvas.height * growth];
    to.g.drawImage(from.g.canvas, left, top, width, height);
    return {
      left: Math.ceil(left),
      top: Math.ceil(top),
      right: Math.floor(left + width),
      bottom: Math.floor(top + height),
    };
  }

  private paint({ g, camera }: Picture, part: Box, { table }: View, occupied: readonly Point[]): void {
    const visible = boxOf([toInches(camera, [part.left, part.top]), toInches(camera, [part.right, part.bottom])]);
    g.save();
    g.beginPath();
    g.rect(part.left, part.top, part.right - part.left, part.bottom - part.top);
    g.clip();
    g.setTransform(camera.scale, 0, 0, camera.scale, camera.x, camera.y);
    paintSurround(g, table, visible);
    g.beginPath();
    g.rect(
      0,
      0,
      Math.round(table.width * camera.scale) / camera.scale,
      Math.round(table.height * camera.scale) / camera.scale,
    );
    g.clip();
    this.landscape?.drawGround(g, visible, camera.scale);
    if (this.unpainted) sketchTerrain(g, this.unpainted);
    this.landscape?.drawCanopies(g, visible, camera.scale, occupied);
    // The veil goes under the men too: it is parted above each of them anyway, and here it costs nothing to move.
    this.landscape?.drawVeil(g, visible, camera.scale, occupied);
    g.restore();
  }
}
