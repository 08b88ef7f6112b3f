// Puts the painters in order.
import { boxesMeet } from '@shared/geometry/polygon';
import type { Table } from '@shared/scenario/terrain';
import { barriers } from './barriers';
import { buildings } from './buildings';
import { fields } from './crops';
import { paintFlock } from './flock';
import { CANOPY_MARGIN, CANOPY_SIDE, paintCanopy } from './foliage';
import { paintGround } from './ground';
import { paintLamplight } from './lamplight';
import type { Patch, Prop } from './patch';
import { scenery } from './scenery';
import { blankSheet } from './sheet';
import { siteOf, type Site } from './site';
import { plantTrees } from './trees';
import { bridges, currentsAndRuts } from './ways';
import { fringes, paintWilds } from './wilds';

/** Part of the table, in whole pixels from its top left corner. */
export interface Frame {
  left: number;
  top: number;
  width: number;
  height: number;
  pixelsPerInch: number;
}

/** Pixels to the inch. The first picture of a table is coarser than this, and need not wait for them. */
const RUTS_SHOW_FROM = 6;
/** Pixels across. A wider picture would take seconds at twice its size. */
const MOST_ENLARGED = 480;

export class Picture {
  private readonly site: Site;
  private flat: Prop[] | undefined;
  private readonly standing: Prop[];

  constructor(table: Table) {
    const site = siteOf(table);
    this.site = site;

    this.standing = [fringes, fields, bridges, barriers, scenery, buildings].flatMap((build) => build(site));
  }

  /** Everything under the troops. */
  ground(frame: Frame): ImageBitmap {
    return this.paint(frame).canvas.transferToImageBitmap();
  }

  /** The whole table, trees and all. */
  thumbnail(widthPixels: number): ImageBitmap {
    const { table } = this.site;
    const width = Math.max(1, Math.round(widthPixels));
    const height = Math.max(1, Math.round((table.height * width) / table.width));
    // A small one is painted larger and shrunk, or it would lose its crops and scrub.
    const enlargement = width / table.width < RUTS_SHOW_FROM && width <= MOST_ENLARGED ? 2 : 1;
    const pixelsPerInch = (width * enlargement) / table.width;
    const g = this.paint({ left: 0, top: 0, width: width * enlargement, height: height * enlargement, pixelsPerInch });
    const canopies = new Map<string, ImageBitmap>();
    g.imageSmoothingQuality = 'medium';
    for (const tree of plantTrees(this.site)) {
      const { at, radius } = tree;
      const key = `${tree.species} ${tree.variant}`;
      const canopy = canopies.get(key) ?? paintCanopy(tree, Math.max(32, pixelsPerInch * 2));
      canopies.set(key, canopy);
      g.drawImage(
        canopy,
        at[0] - radius * CANOPY_MARGIN,
        at[1] - radius * CANOPY_MARGIN,
        radius * CANOPY_SIDE,
        radius * CANOPY_SIDE,
      );
    }
    g.drawImage(paintLamplight(), 0, 0, table.width, g.canvas.height / pixelsPerInch);
    const finished = blankSheet(width, height);
    finished.drawImage(g.canvas, 0, 0, width, height);
    return finished.canvas.transferToImageBitmap();
  }

  private paint({ left, top, width, height, pixelsPerInch }: Frame): OffscreenCanvasRenderingContext2D {
    const g = blankSheet(width, height);
    g.setTransform(pixelsPerInch, 0, 0, pixelsPerInch, -left, -top);
    const box = {
      left: left / pixelsPerInch,
      top: top / pixelsPerInch,
      right: (left + width) / pixelsPerInch,
      bottom: (top + height) / pixelsPerInch,
    };
    const patch: Patch = { g, site: this.site, box, pixelsPerInch };
    const paintAll = (props: readonly Prop[]): void => {
      for (const prop of props) if (boxesMeet(prop.box, box)) prop.paint(patch);
    };
    paintGround(patch);
    if (pixelsPerInch >= RUTS_SHOW_FROM) paintAll((this.flat ??= currentsAndRuts(this.site)));
    paintFlock(patch);
    paintWilds(patch);
    paintAll(this.standing);
    return g;
  }
}
