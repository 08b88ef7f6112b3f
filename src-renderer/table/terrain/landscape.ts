import type { Point } from '@shared/geometry/point';
import type { Box } from '@shared/geometry/polygon';
import type { Table } from '@shared/scenario/terrain';
import { afterPaint } from '../../after-paint';
import type { Brush } from '../paint/brush';
import { Canopies } from './canopies';
import { paintLamplight } from './lamplight';
import { Painter } from './painter';
import { onScreen } from './screen';
import { siteOf } from './site';
import { Studio } from './studio';
import { Tiles } from './tiles';
import { plantTrees } from './trees';

/**
 * The terrain of one table. In each draw call `g` is scaled, but not turned, so that one unit is one inch;
 * `visible` is in inches; and `pixelsPerInch` is in device pixels.
 */
export class Landscape {
  private table: Box;
  private readonly studio: Studio;
  private readonly tiles: Tiles;
  private readonly canopies: Canopies;
  private readonly lamplight = paintLamplight();

  /** `onPainted` is called when a sharper picture has arrived and the table should be drawn again. */
  constructor(table: Table, onPainted: () => void) {
    this.table = { left: 0, top: 0, right: table.width, bottom: table.height };
    this.studio = new Studio(table, onPainted);
    this.tiles = new Tiles(this.studio, this.table);
    this.canopies = new Canopies(this.studio, plantTrees(siteOf(table)));
  }

  /** Takes up a changed table. Only the ground near a change is painted again. */
  revise(table: Table): void {
    this.table = { left: 0, top: 0, right: table.width, bottom: table.height };
    this.studio.revise(table);
    this.tiles.resize(this.table);
    this.canopies.replant(plantTrees(siteOf(table)));
  }

  /** True when everything last asked for has been painted. */
  get settled(): boolean {
    return this.studio.settled;
  }

  /** Draws the best it has at once, and asks for sharper tiles. */
  drawGround(g: Brush, visible: Box, pixelsPerInch: number): void {
    this.tiles.draw(g, visible, pixelsPerInch);
  }

  /** Solid trees with their shadows, leaving out those over `occupied` points, and then the lamplight. */
  drawCanopies(g: Brush, visible: Box, pixelsPerInch: number, occupied: readonly Point[]): void {
    onScreen(g, this.table, (screen) => {
      this.canopies.drawSolid(g, screen, visible, pixelsPerInch, occupied);
      // The light changes too slowly for its pixels to show, and unsmoothed it draws much faster.
      g.imageSmoothingEnabled = false;
      g.drawImage(
        this.lamplight,
        screen.left,
        screen.top,
        this.table.right * screen.scale,
        this.table.bottom * screen.scale,
      );
    });
  }

  /** The trees that `drawCanopies` left out, as a veil over the men. */
  drawVeil(g: Brush, visible: Box, pixelsPerInch: number, occupied: readonly Point[]): void {
    onScreen(g, this.table, (screen) => this.canopies.drawVeiled(g, screen, visible, pixelsPerInch, occupied));
  }

  /** What must be drawn again when men come to these points, or leave them. */
  treesOver(points: readonly Point[]): Box[] {
    return this.canopies.over(points);
  }

  dispose(): void {
    this.studio.close();
    this.canopies.clear();
  }
}

/** Shared, so that a list of scenarios takes one core and not all of them. */
let thumbnailPainter: Painter | undefined;

let lastThumbnail: Promise<unknown> = Promise.resolve();
const waiting: { inView: () => boolean; paint: () => Promise<unknown> }[] = [];

async function paintNext(): Promise<void> {
  const [next] = waiting.splice(
    Math.max(
      0,
      waiting.findIndex(({ inView }) => inView()),
    ),
    1,
  );
  await next?.paint();
  if (waiting.length > 0) return;
  thumbnailPainter?.dismiss();
  thumbnailPainter = undefined;
}

/**
 * The whole table, trees included. They are painted in turn, those `inView` first, and one that is no longer `wanted`
 * by then is null.
 */
export function paintThumbnail(
  table: Table,
  widthPixels: number,
  wanted: () => boolean = () => true,
  inView: () => boolean = () => true,
): Promise<ImageBitmap | null> {
  const painted = async (): Promise<ImageBitmap | null> =>
    wanted() ? (thumbnailPainter ??= new Painter()).paint(table, { kind: 'thumbnail', widthPixels }) : null;
  return new Promise((resolve, reject) => {
    // The sketches are shown before the painter takes a core.
    if (waiting.length === 0) lastThumbnail = lastThumbnail.then(afterPaint);
    waiting.push({ inView, paint: () => painted().then(resolve, reject) });
    lastThumbnail = lastThumbnail.then(paintNext);
  });
}
